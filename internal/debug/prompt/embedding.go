package prompt

// This file has what a front end needs if it reads the lines itself, and gives them to Execute.

// Repeat returns the command that an empty line stands for, or "".
func (p *Prompt) Repeat() string { return p.repeat }

// TakeQuit reports whether the user has asked to quit since it was last called.
func (p *Prompt) TakeQuit() bool {
	quit := p.quit
	p.quit = false
	return quit
}
