package check

import (
	"hash/crc32"
	"math"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/tia"
)

// A record is what a play made.
type record struct {
	first        int // the number of its first frame
	frames       []signature
	stopped      bool           // the program has crashed or stopped making frames
	neverStarted bool           // it did so before its first frame
	ram          [ramCells]byte // at the end

	checkpointInterval int // in frames; 0 for no checkpoints
	checkpoints        []*checkpoint
}

// A checkpoint is a console at the start of a frame.
type checkpoint struct {
	frame    int
	snapshot console.Snapshot
}

// A signature stands for one frame.
type signature struct {
	appearance
	ram uint32 // the checksum of the console's RAM, and of the cartridge's if that is left to chance
}

// An appearance is what a player sees and hears of a frame.
type appearance struct {
	lines, sound uint16
	video        uint32
}

// appearanceOf takes the sound from the registers. The samples would not do, since their phase depends on how long
// start-up took.
func appearanceOf(c *console.Console, frame *console.Frame) (s appearance) {
	s.lines = uint16(min(frame.Lines, math.MaxUint16))
	s.video = frame.VideoChecksum
	written := c.TIA().Written
	for channel := range 2 {
		volume := uint16(written[tia.AUDV0+channel] & 0x0F)
		pitch := uint16(written[tia.AUDF0+channel] & 0x1F)
		waveform := uint16(written[tia.AUDC0+channel] & 0x0F)
		if volume != 0 {
			s.sound ^= (waveform<<9 | pitch<<4 | volume) << (3 * channel)
		}
	}
	return s
}

// add adds the frame that has just ended to a record.
func (p *play) add(r *record, frame *console.Frame) {
	s := signature{appearanceOf(p.console, frame), crc32.ChecksumIEEE(frame.RAM[:])}
	if p.ramIsChance {
		s.ram = crc32.Update(s.ram, crc32.IEEETable, p.console.Cart().RAM())
	}
	r.frames = append(r.frames, s)
	r.ram = frame.RAM
	if r.checkpointInterval > 0 && len(r.frames)%r.checkpointInterval == 0 {
		c := &checkpoint{frame: r.end()}
		p.console.Save(&c.snapshot)
		r.checkpoints = append(r.checkpoints, c)
	}
}

// end returns the number of the frame after the last.
func (r *record) end() int { return r.first + len(r.frames) }

// lengths returns the lines of each frame as a television counts them.
func (r *record) lengths() (lengths []int) {
	lines := 0
	for _, frame := range r.frames {
		lines += int(frame.lines)
		if lines > drive.SecondVSyncLines {
			lengths = append(lengths, lines)
			lines = 0
		}
	}
	return lengths
}

// usualLines returns the length that the frames are meant to have.
func (r *record) usualLines() int {
	lengths := r.lengths()
	usual := commonest(lengths)
	if usual < fewestLines && len(lengths) > 1 {
		// Perhaps each frame has a second VSYNC in its middle.
		pairs := make([]int, len(lengths)-1)
		for i := range pairs {
			pairs[i] = lengths[i] + lengths[i+1]
		}
		if whole := commonest(pairs); whole != 2*usual && isUsable(whole) {
			return whole
		}
	}
	if isStandard(usual) {
		return usual
	}
	for _, standard := range standardLines {
		// A fault far more often adds lines than takes them away, so a few right frames outweigh many that are
		// slightly longer, or that no television could show.
		const mostAdded = 8
		looksFaulty := standard < usual && usual <= standard+mostAdded || !isUsable(usual)
		afterStartUp := lengths[min(startUpFrames, len(lengths)):]
		if countOf(lengths, standard) > len(lengths)/10 || looksFaulty && countOf(afterStartUp, standard) > 1 {
			return standard
		}
	}
	return usual
}

// commonest returns the value that occurs most often, or 0 if there are none.
func commonest(values []int) (best int) {
	counts := make(map[int]int)
	for _, value := range values {
		counts[value]++
		if counts[value] > counts[best] {
			best = value
		}
	}
	return best
}

func countOf(values []int, wanted int) (count int) {
	for _, value := range values {
		if value == wanted {
			count++
		}
	}
	return count
}

// showsPicture tells real frames from those of a program that has lost its way and writes to VSYNC by chance.
func (r *record) showsPicture() bool {
	const shortest, longest = 100, 500
	lines := r.usualLines()
	return shortest <= lines && lines <= longest
}
