package player

import "sync"

// A mailbox carries work from other goroutines to the one that runs the player.
type mailbox struct {
	mu      sync.Mutex
	waiting []func()
}

func (m *mailbox) post(work func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.waiting = append(m.waiting, work)
}

func (m *mailbox) deliver() {
	m.mu.Lock()
	waiting := m.waiting
	m.waiting = nil
	m.mu.Unlock()
	for _, work := range waiting {
		work()
	}
}
