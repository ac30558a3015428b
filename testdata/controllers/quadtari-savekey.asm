; Uses a SaveKey in a QuadTari's second socket.
KEYS = 1
        include "sockets.h"
