package hullwire

import (
	"context"
	"errors"
	"io"
	"iter"
	"sync"

	"google.golang.org/grpc/codes"
)

// Stream sends requests ahead of their results, which come in the same order. Each request that
// Send took gets exactly one result or error from Recv. Results wait in memory until then.
//
// It is safe for concurrent use, and one goroutine can just as well do both halves. When the
// connection breaks, it sends the unanswered requests again if that is safe, and otherwise ends.
type Stream[Request, Result any] struct {
	pipeline *pipeline
	prepare  func(ctx context.Context, request Request, tag uint64) (exchange[Result], error)

	sending    turn
	sent       uint64
	sendClosed bool

	receiving turn
	// Wakes a Recv that began before its request was sent.
	arrival chan struct{}

	mutex   sync.Mutex
	pending []awaited[Result]
}

type awaited[Result any] struct {
	*flight
	exchange[Result]
}

func openStream[Request, Result any](ctx context.Context, r route, method string,
	prepare func(context.Context, Request, uint64) (exchange[Result], error)) *Stream[Request, Result] {
	return &Stream[Request, Result]{
		pipeline:  startPipeline(ctx, r, method),
		prepare:   prepare,
		sending:   make(turn, 1),
		receiving: make(turn, 1),
		arrival:   make(chan struct{}, 1),
	}
}

// Send encodes a request and waits only for room on the connection. After an error the request was
// not sent, and has no result.
func (s *Stream[Request, Result]) Send(ctx context.Context, request Request) error {
	if err := s.sending.take(ctx); err != nil {
		return err
	}
	defer s.sending.release()
	if s.sendClosed {
		return newError(codes.Canceled, "the stream is closed for sending").because(ErrClosed)
	}
	if err := s.Err(); err != nil {
		return err
	}
	e, err := s.prepare(ctx, request, s.sent+1)
	if err != nil {
		return err
	}
	f, err := s.launch(ctx, e)
	if err != nil {
		if e.withdraw != nil {
			e.withdraw()
		}
		return err
	}
	s.sent++
	s.mutex.Lock()
	s.pending = append(s.pending, awaited[Result]{f, e})
	s.mutex.Unlock()
	select {
	case s.arrival <- struct{}{}:
	default:
	}
	return nil
}

func (s *Stream[Request, Result]) launch(ctx context.Context, e exchange[Result]) (*flight, error) {
	request, err := encode(e.request)
	if err != nil {
		return nil, err
	}
	f := &flight{request: request, safety: e.safety, landed: make(chan struct{})}
	select {
	case s.pipeline.outbox <- f:
		return f, nil
	case <-s.pipeline.ended:
		return nil, s.pipeline.err
	case <-ctx.Done():
		return nil, contextError(ctx)
	}
}

// Recv returns the result of the oldest pending request, and waits for one to be sent if there is
// none. If the daemon refused that request, the stream goes on. If ctx ends first, the request stays
// pending. With nothing left, it returns [io.EOF] after CloseSend, or what ended the stream.
func (s *Stream[Request, Result]) Recv(ctx context.Context) (Result, error) {
	result, _, err := s.next(ctx)
	return result, err
}

// All yields what Recv returns, until the results run out after CloseSend. It also stops, after
// yielding the error, when ctx ends, or when the stream has ended and nothing is pending.
func (s *Stream[Request, Result]) All(ctx context.Context) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		var last error
		for {
			result, ofRequest, err := s.next(ctx)
			if !ofRequest && (err == io.EOF || err == last) || !yield(result, err) || !ofRequest {
				return
			}
			last = err
		}
	}
}

func (s *Stream[Request, Result]) next(ctx context.Context) (result Result, ofRequest bool, err error) {
	if err := s.receiving.take(ctx); err != nil {
		return result, false, err
	}
	defer s.receiving.release()
	oldest, err := s.awaitRequest(ctx)
	if err != nil {
		return result, false, err
	}
	select {
	case <-oldest.landed:
	case <-s.pipeline.ended:
	case <-ctx.Done():
		return result, false, contextError(ctx)
	}
	select {
	case <-oldest.landed:
		result, err = oldest.convert(oldest.response)
		oldest.response.Free()
	default:
		err = s.pipeline.err
	}
	if oldest.settle != nil {
		oldest.settle(result, err)
	}
	// The daemon remembers the answer to its last step alone, and refuses an older one's repeat.
	if errors.Is(err, ErrAborted) && oldest.repeatedAmongOthers {
		err = newError(codes.Unavailable, "the connection broke with several steps unanswered; this one may have been applied")
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.pending[0], s.pending = awaited[Result]{}, s.pending[1:]
	return result, true, err
}

func (s *Stream[Request, Result]) awaitRequest(ctx context.Context) (none awaited[Result], err error) {
	for s.Pending() == 0 {
		select {
		case <-s.arrival:
		case <-ctx.Done():
			return none, contextError(ctx)
		case <-s.pipeline.ended:
			// A Send that is under way may have handed over one more.
			if err := s.sending.take(ctx); err != nil {
				return none, err
			}
			s.sending.release()
			if s.Pending() == 0 {
				return none, s.pipeline.err
			}
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.pending[0], nil
}

// Pending is the number of requests that were sent and whose results Recv has not returned.
func (s *Stream[Request, Result]) Pending() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.pending)
}

// Err is nil while the stream works, and after it has answered all that preceded CloseSend.
// Otherwise it is what ended the stream.
func (s *Stream[Request, Result]) Err() error {
	select {
	case <-s.pipeline.ended:
		if s.pipeline.err != io.EOF {
			return s.pipeline.err
		}
	default:
	}
	return nil
}

// CloseSend says that no more requests follow. Those that are pending are still answered.
func (s *Stream[Request, Result]) CloseSend() {
	s.sending <- struct{}{}
	defer s.sending.release()
	if !s.sendClosed {
		s.sendClosed = true
		close(s.pipeline.outbox)
	}
}

// Close ends the stream at once. A step that is still unanswered may or may not be applied.
func (s *Stream[Request, Result]) Close() error {
	s.pipeline.cancel(newError(codes.Canceled, "the stream is closed").because(ErrClosed))
	<-s.pipeline.ended
	return nil
}
