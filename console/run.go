package console

// RunFrame runs to the end of the frame; the first call gives frame 0. Of a frame that comes in pieces it keeps only
// the last piece's picture and sound. The errors are those of Advance.
func (c *Console) RunFrame() (*Frame, error) {
	for {
		frame, err := c.Advance()
		if err != nil || frame.Ended && frame.Number >= 0 {
			return frame, err
		}
	}
}

// Advance runs to the end of the frame, for about PieceLines, or for a second of ARM code, whichever is first. So it
// always returns soon, and with what was made. It gives frame -1 too.
// The error is a *JamError, a *NoVSyncError, or the fault that stopped the cartridge.
func (c *Console) Advance() (*Frame, error) {
	c.delivered = false
	if c.Err() == nil {
		c.runPiece()
	}
	if !c.delivered {
		c.endPiece(c.cpu.Cycles)
	}
	return &c.frame, c.frameErr()
}

// runPiece runs until a frame ends, or a piece. The fast interpreter overshoots its limit as far as the next jump, so
// the last part of a long piece is stepped. The piece then ends where it would under Step, and input that is given
// between pieces comes in the same cycle.
func (c *Console) runPiece() {
	const steppedLines = 200
	c.run(c.pieceEnd() - steppedLines*LineCycles)
	if c.cpu.Limit == 0 { // the bus has stopped the processor
		return
	}
	c.cpu.Limit = c.pieceEnd()
	c.stepToLimit()
	c.replayQueue()
}

func (c *Console) stepToLimit() {
	for c.cpu.Cycles < c.cpu.Limit && !c.cpu.Jammed {
		c.stepObserved()
	}
}

// run runs until about a cycle, or until a frame ends or something stops the console.
func (c *Console) run(limit int64) {
	c.cpu.Limit = limit
	if c.observers == nil {
		c.cpu.Run()
	} else {
		c.mayRunAhead = true
		c.stepToLimit()
		c.mayRunAhead = false
	}
	c.replayQueue()
}

// Step runs one instruction, and any WSYNC that it begins. If a frame or a piece ended in it, Step returns that, and
// otherwise nil. The errors are those of Advance.
func (c *Console) Step() (*Frame, error) {
	if err := c.Err(); err != nil {
		return nil, err
	}
	c.delivered = false
	c.cpu.Limit = 0 // so that no timer loop is skipped
	c.stepObserved()
	c.replayQueue()
	return c.endStep()
}

// endStep returns the frame or piece that the last instruction completed, if any.
func (c *Console) endStep() (*Frame, error) {
	if !c.delivered {
		if c.cpu.Cycles < c.pieceEnd() && !c.armFillsPiece() {
			return nil, c.Err()
		}
		c.endPiece(c.cpu.Cycles)
	}
	return &c.frame, c.frameErr()
}
