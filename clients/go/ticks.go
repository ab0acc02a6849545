package hullwire

import (
	"errors"
	"sync"
)

// ticks numbers a handle's steps, several of which may be unanswered.
type ticks struct {
	mutex sync.Mutex
	// The last that the scene is known to have applied, and the last that was handed out.
	applied, issued uint64
	// A failed step uses no tick, so the numbers behind it are void too. Each failure starts a
	// round, which the failures of those steps leave alone.
	round uint64
	// The scene's tick is not what the handle thought.
	stale bool
}

// A ticket is a number that was handed out. Its zero value is none.
type ticket struct{ tick, round uint64 }

func (t ticket) follows(other ticket) bool {
	return other.tick != 0 && t == ticket{other.tick + 1, other.round}
}

func (t *ticks) isStale() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.stale
}

func (t *ticks) catchUp(tick uint64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.applied, t.issued, t.stale = tick, tick, false
}

func (t *ticks) issue() ticket {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.issued++
	return ticket{t.issued, t.round}
}

// withdraw takes back the number of a step that was never sent.
func (t *ticks) withdraw(unused ticket) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if unused.tick != 0 && unused == (ticket{t.issued, t.round}) {
		t.issued--
	}
}

// settle takes note of a step's outcome. Where that is unknown, the next step gets the same tick:
// the daemon then knows a repeat of it, and refuses anything else if the first did arrive.
func (t *ticks) settle(used ticket, result *StepResult, err error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch {
	case err == nil:
		t.applied = max(t.applied, result.Tick)
		t.issued = max(t.issued, t.applied)
	case used.tick != 0 && used.round == t.round:
		t.round++
		t.issued, t.stale = t.applied, errors.Is(err, ErrAborted)
	}
}
