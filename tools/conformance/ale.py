"""Prints ALE's frames per CPU second for a ROM, the frames to hold each move, and the moves."""
import sys
import time

import ale_py

rom, hold, moves = sys.argv[1], int(sys.argv[2]), sys.argv[3:]
ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
console = ale_py.ALEInterface()
console.setFloat("repeat_action_probability", 0)
console.loadROM(rom)
actions = [getattr(ale_py.Action, move.replace(" ", "").upper() or "NOOP") for move in moves]
began = time.process_time()
for frame in range(hold * len(actions)):
    console.act(actions[frame // hold])
print(console.getEpisodeFrameNumber() / (time.process_time() - began))
