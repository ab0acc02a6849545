package hullwire_test

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/internal/testbed"
)

func TestOneGoroutineMaySendFarAhead(t *testing.T) {
	w := direct(t)
	stream := w.client.StreamCollide(w.ctx)
	defer stream.Close()
	// Far more than the flow windows hold, from one request that is changed after each Send.
	const batches, pairs = 32, 40_000
	request := balls(pairs, 0)
	for batch := range batches {
		request.Bodies.Positions[1][0] = float64(batch) / batches
		succeeds(t, stream.Send(w.ctx, request))
	}
	equal(t, stream.Pending(), batches)
	stream.CloseSend()
	var results []*hullwire.CollideResult
	for result, err := range stream.All(w.ctx) {
		results = append(results, ok(result, err)(t))
	}
	equal(t, len(results), batches)
	for batch, result := range results {
		equal(t, result.Contacts.Len(), pairs)
		equal(t, result.Contacts.Distances[0], float32(batch)/batches-1)
	}
	equal(t, errorOf(stream.Recv(w.ctx)), io.EOF)
	equal(t, stream.Err(), nil)
	fails(t, stream.Send(w.ctx, request), hullwire.ErrClosed, "closed for sending")
}

func TestEveryRequestIsAnsweredInOrderThroughBrokenConnections(t *testing.T) {
	w := relayed(t)
	stream := w.client.StreamCollide(w.ctx)
	defer stream.Close()
	const requests = 256
	go func() {
		defer stream.CloseSend()
		for i := range requests {
			if err := stream.Send(w.ctx, balls(1, float64(i)/requests)); err != nil {
				t.Error(err)
			}
			if i%32 == 0 {
				w.relay.Tell([]string{"cut", "drop StreamCollide"}[i/32%2])
			}
		}
	}()
	received := 0
	for result, err := range stream.All(w.ctx) {
		equal(t, ok(result, err)(t).Contacts.Distances[0], float32(received)/requests-1)
		received++
	}
	equal(t, received, requests)
	if len(w.relay.Calls()) < 2 {
		t.Fatal("the stream never broke")
	}
}

func TestARecvThatTimesOutLosesNothing(t *testing.T) {
	w := relayed(t)
	w.relay.Tell("stall StreamCollide")
	stream := w.client.StreamCollide(w.ctx)
	succeeds(t, stream.Send(w.ctx, balls(1, 0.75)))
	w.awaitCall(t)
	ctx, cancel := context.WithTimeout(w.ctx, 50*time.Millisecond)
	defer cancel()
	fails(t, errorOf(stream.Recv(ctx)), context.DeadlineExceeded, "")
	equal(t, stream.Pending(), 1)
	w.relay.Tell("cut")
	equal(t, ok(stream.Recv(w.ctx))(t).Contacts.Distances[0], -0.25)
}

func TestAFailedStepTakesOnlyThoseSentBehindIt(t *testing.T) {
	w := direct(t)
	stream := w.scene.StreamStep(w.ctx)
	for _, step := range []hullwire.StepRequest{putBall(1), {Remove: []uint32{99}}, putBall(2), putBall(3)} {
		succeeds(t, stream.Send(w.ctx, step))
	}
	equal(t, ok(stream.Recv(w.ctx))(t).Tick, 1)
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrNotFound, "99")
	succeeds(t, stream.Send(w.ctx, putBall(4)))
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrAborted, "tick")
	// One that is never sent uses no tick.
	fails(t, stream.Send(w.ctx, hullwire.StepRequest{Put: []hullwire.Body{{Shape: "\xff"}}}),
		hullwire.ErrInvalidArgument, "put[0].shape is not UTF-8")
	succeeds(t, stream.Send(w.ctx, putBall(5)))
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrAborted, "tick")
	equal(t, ok(stream.Recv(w.ctx))(t).Tick, 2)
	equal(t, ok(stream.Recv(w.ctx))(t).Tick, 3)
	equal(t, ok(w.scene.Info(w.ctx))(t).BodyCount, 3)
}

func TestAStreamRepeatsOnlyNumberedSteps(t *testing.T) {
	w := relayed(t)
	stream := w.scene.StreamStep(w.ctx)
	w.relay.Tell("reset StreamStep")
	succeeds(t, stream.Send(w.ctx, putBall(1)))
	equal(t, ok(stream.Recv(w.ctx))(t).Tick, 1)
	w.wantCalls(t, "StreamStep", "StreamStep")

	w.relay.Tell("drop StreamStep")
	succeeds(t, stream.Send(w.ctx, hullwire.StepRequest{Unnumbered: true}))
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrUnavailable, "dropped")
	fails(t, stream.Err(), hullwire.ErrUnavailable, "dropped")
	fails(t, stream.Send(w.ctx, putBall(2)), hullwire.ErrUnavailable, "dropped")
	w.wantCalls(t)

	stream = w.stalledWithTwoSteps(t)
	w.relay.Tell("cut")
	// The handle never saw the unnumbered step, which took the first one's tick.
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrUnavailable, "may have been applied")
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrUnavailable, "may have been applied")
	equal(t, ok(w.scene.Step(w.ctx, hullwire.StepRequest{}))(t).Tick, 3)

	stream = w.stalledWithTwoSteps(t)
	w.relay.Tell("cut")
	equal(t, ok(stream.Recv(w.ctx))(t).Tick, 4)
	equal(t, ok(stream.Recv(w.ctx))(t).Tick, 5)
}

// stalledWithTwoSteps has sent them to the relay, which keeps them.
func (w world) stalledWithTwoSteps(t *testing.T) *hullwire.Stream[hullwire.StepRequest, *hullwire.StepResult] {
	w.relay.Calls()
	w.relay.Tell("stall StreamStep")
	stream := w.scene.StreamStep(w.ctx)
	succeeds(t, errors.Join(stream.Send(w.ctx, putBall(2)), stream.Send(w.ctx, putBall(3))))
	w.awaitCall(t)
	return stream
}

func TestAStreamLeavesNoGoroutineBehind(t *testing.T) {
	ctx, client := testbed.Context(t), testbed.Connect(t, testbed.StartDaemon(t).Address)
	pipelines := func() int {
		stacks := make([]byte, 1<<20)
		return strings.Count(string(stacks[:runtime.Stack(stacks, true)]), "hullwire.(*pipeline).")
	}
	own, cancel := context.WithCancel(ctx)
	closed, cancelled, unused := client.StreamCollide(ctx), client.StreamCollide(own), client.StreamCollide(ctx)
	succeeds(t, errors.Join(closed.Send(ctx, balls(0, 0)), cancelled.Send(ctx, balls(0, 0))))
	_, _ = errorOf(closed.Recv(ctx)), errorOf(cancelled.Recv(ctx))
	if pipelines() == 0 {
		t.Fatal("the open streams do not show")
	}
	cancel()
	succeeds(t, errors.Join(closed.Close(), unused.Close()))
	fails(t, errorOf(closed.Recv(ctx)), hullwire.ErrClosed, "stream is closed")
	fails(t, errorOf(cancelled.Recv(ctx)), context.Canceled, "")
	for pipelines() > 0 {
		succeeds(t, ctx.Err())
		time.Sleep(time.Millisecond)
	}
}
