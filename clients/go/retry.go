package hullwire

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"google.golang.org/grpc/connectivity"
)

const (
	firstPause   = 10 * time.Millisecond
	longestPause = 500 * time.Millisecond
)

// A request's safety says whether it may be sent again when nobody knows if it arrived.
type safety int

const (
	onlyOnce safety = iota
	// A numbered step, which may be the first of those that are sent again.
	repeatableIfFirst
	// One that the daemon refuses if the one before it failed.
	repeatableWithPrevious
	repeatable
)

// retries paces the attempts of one call.
type retries struct {
	window time.Duration
	giveUp time.Time
	wait   time.Duration
}

func (c *Client) retries() *retries { return &retries{window: c.retryWindow} }

// reset starts a new window, once the daemon has answered.
func (r *retries) reset() { *r = retries{window: r.window} }

// pause waits for the next attempt, or returns the error to give up with.
func (r *retries) pause(ctx context.Context, failure error) error {
	if r.giveUp.IsZero() {
		r.giveUp = time.Now().Add(r.window)
	}
	left := time.Until(r.giveUp)
	if left <= 0 || !errors.Is(failure, ErrUnavailable) {
		return failure
	}
	r.wait = min(max(2*r.wait, firstPause), longestPause)
	select {
	// Spread out, so that a restarted daemon's clients do not all return at once.
	case <-time.After(min(left, r.wait/2+rand.N(r.wait/2))):
		return nil
	case <-ctx.Done():
		ended := contextError(ctx)
		last, _ := errors.AsType[*Error](failure)
		return newError(ended.Code, "%s, after: %s", ended.Message, last.Message).because(ended, failure)
	}
}

// awaitConnection spends the retry window before a request that gets only one attempt.
func (c *Client) awaitConnection(ctx context.Context) {
	state := c.connection.GetState()
	if state == connectivity.Ready {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, c.retryWindow)
	defer cancel()
	for ; state != connectivity.Ready && state != connectivity.Shutdown; state = c.connection.GetState() {
		c.connection.Connect()
		if !c.connection.WaitForStateChange(ctx, state) {
			return
		}
	}
}
