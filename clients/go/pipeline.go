package hullwire

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/mem"
)

// A flight is one request on its way, and then its response.
type flight struct {
	// Freed when it lands, so whoever is sending it holds a reference of its own.
	request mem.Buffer
	safety  safety
	// It was one of several that were sent a second time.
	repeatedAmongOthers bool
	// Closed once the response is there.
	landed   chan struct{}
	response mem.BufferSlice
}

// A pipeline carries requests over a two-way call, and over another when that one breaks. It always
// reads, so a sender that is far ahead cannot deadlock on flow control.
type pipeline struct {
	route  route
	method string
	cancel context.CancelCauseFunc
	// Unbuffered, so a sender waits while the connection is full. Closed after the last request.
	outbox chan *flight
	// Closed once nothing more will land; err then says why, and is io.EOF after a clean end.
	ended chan struct{}
	err   error

	mutex      sync.Mutex
	unanswered []*flight
}

func startPipeline(ctx context.Context, r route, method string) *pipeline {
	p := &pipeline{route: r, method: method, outbox: make(chan *flight), ended: make(chan struct{})}
	ctx, p.cancel = context.WithCancelCause(ctx)
	go func() {
		defer p.cancel(nil)
		p.err = p.run(ctx)
		close(p.ended)
	}()
	return p
}

func (p *pipeline) run(ctx context.Context) error {
	retries := p.route.client.retries()
	for {
		if len(p.unanswered) == 0 {
			select {
			case first, open := <-p.outbox:
				if !open {
					return io.EOF
				}
				p.unanswered = append(p.unanswered, first)
			case <-ctx.Done():
				return contextError(ctx)
			}
			retries.reset()
			if p.unanswered[0].safety == onlyOnce {
				p.route.client.awaitConnection(ctx)
			}
		}
		err := p.carry(ctx, retries)
		if len(p.unanswered) == 0 && errors.Is(err, ErrUnavailable) {
			continue
		}
		if !p.canRepeat() {
			return err
		}
		if err := retries.pause(ctx, err); err != nil {
			return err
		}
		for _, f := range p.unanswered {
			f.repeatedAmongOthers = f.repeatedAmongOthers || len(p.unanswered) > 1
		}
	}
}

func (p *pipeline) canRepeat() bool {
	return !slices.ContainsFunc(p.unanswered, func(f *flight) bool {
		return f.safety == onlyOnce || f.safety == repeatableIfFirst && f != p.unanswered[0]
	})
}

// carry runs one call to its end.
func (p *pipeline) carry(ctx context.Context, retries *retries) error {
	attempt, cancel := context.WithCancel(ctx)
	var writer sync.WaitGroup
	defer writer.Wait()
	defer cancel()
	stream, err := p.route.open(attempt, p.method)
	if err != nil {
		return err
	}
	var backlog mem.BufferSlice
	for _, f := range p.unanswered {
		backlog = append(backlog, f.request)
	}
	backlog.Ref()
	writer.Go(func() { p.write(attempt, stream, backlog) })
	for {
		var response mem.BufferSlice
		if err := stream.RecvMsg(&response); err == io.EOF {
			return newError(codes.Unavailable, "the daemon ended the stream")
		} else if err != nil {
			return p.route.translate(ctx, err)
		}
		if !p.land(response) {
			return newError(codes.Internal, "the daemon sent a response to no request")
		}
		retries.reset()
	}
}

// write leaves a failure for the reader to report, which learns its cause.
func (p *pipeline) write(ctx context.Context, stream grpc.ClientStream, backlog mem.BufferSlice) {
	send := func(request mem.Buffer) bool {
		defer request.Free()
		return stream.SendMsg(request) == nil
	}
	for _, request := range backlog {
		if !send(request) {
			return
		}
	}
	for {
		select {
		case f, open := <-p.outbox:
			if !open {
				_ = stream.CloseSend()
				return
			}
			f.request.Ref()
			p.mutex.Lock()
			p.unanswered = append(p.unanswered, f)
			p.mutex.Unlock()
			if !send(f.request) {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

func (p *pipeline) land(response mem.BufferSlice) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.unanswered) == 0 {
		return false
	}
	f := p.unanswered[0]
	p.unanswered[0], p.unanswered = nil, p.unanswered[1:]
	f.request.Free()
	f.response = response
	close(f.landed)
	return true
}
