package player

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/sixer-emu/sixer/internal/text/plain"
)

// A Notice is a message that is shown for a while.
type Notice struct {
	Text    string
	Problem bool
	Picture *image.RGBA // of the slot that it tells of, or nil
	Until   time.Duration
	stays   bool // when another comes
}

// Notices returns the messages to show now, the oldest first.
func (p *Player) Notices() []Notice { return p.notices }

// Say shows a short message in place of the last.
func (p *Player) Say(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	p.notices = slices.DeleteFunc(p.notices, func(n Notice) bool { return !n.stays })
	p.notices = append(p.notices, Notice{Text: text, Until: p.now + readingTime(text)})
}

// Report shows a problem, and writes it to the log.
func (p *Player) Report(problem error) {
	const most = 3
	text := problem.Error()
	p.log(text)
	p.notices = slices.DeleteFunc(p.notices, func(n Notice) bool { return n.Text == text })
	until := p.now + 2*time.Second + readingTime(text)
	p.notices = append(p.notices, Notice{Text: text, Problem: true, Until: until, stays: true})
	p.notices = p.notices[max(len(p.notices)-most, 0):]
}

// Mention shows a message that the next does not replace, and writes it to the log with any cause.
func (p *Player) Mention(text string, cause error) {
	if cause != nil {
		p.log(fmt.Sprintf("%s (%v)", text, cause))
	} else {
		p.log(text)
	}
	p.notices = append(p.notices, Notice{Text: text, Until: p.now + readingTime(text), stays: true})
}

func (p *Player) log(text string) { _, _ = fmt.Fprintln(p.config.Log, "sixer:", plain.Text(text)) }

func readingTime(text string) time.Duration {
	return min(1200*time.Millisecond+time.Duration(len(text))*40*time.Millisecond, 10*time.Second)
}

// Trouble returns a problem to show over the picture for as long as it lasts, or two empty strings.
func (p *Player) Trouble() (heading, detail string) {
	switch {
	case p.buildError != nil:
		return "The last good build is still running", p.buildError.Error()
	case p.game == nil || p.game.fault == nil:
		return "", ""
	case p.game.console.Err() != nil:
		return "The console has stopped", p.game.fault.Error()
	}
	return "There is no picture", p.game.fault.Error()
}

// inBackground does slow work, such as writing a file, without holding up the game, and then says how it went.
// Jobs run in the order in which they were given.
func (p *Player) inBackground(work func() (said string, err error)) {
	previous, done := p.lastJob, make(chan struct{})
	p.lastJob = done
	go func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		said, err := work()
		p.mail.post(func() {
			if err != nil {
				p.Report(err)
			} else if said != "" {
				p.Say("%s", said)
			}
		})
	}()
}

func (p *Player) finishJobs() {
	if p.lastJob != nil {
		<-p.lastJob
	}
	p.mail.deliver()
}
