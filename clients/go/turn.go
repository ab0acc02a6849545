package hullwire

import "context"

// A turn is a mutex whose wait ends with a context. It has room for one.
type turn chan struct{}

func (t turn) take(ctx context.Context) error {
	if ctx.Err() == nil {
		select {
		case t <- struct{}{}:
			return nil
		case <-ctx.Done():
		}
	}
	return contextError(ctx)
}

func (t turn) release() { <-t }
