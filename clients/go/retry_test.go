package hullwire_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"syscall"
	"testing"
	"time"

	"hullwire.invalid/hullwire"
)

func TestWhatIsSafeIsRetried(t *testing.T) {
	w := relayed(t)
	for method, call := range map[string]func() error{
		"GetServerInfo":  func() error { return errorOf(w.client.ServerInfo(w.ctx)) },
		"RegisterShapes": func() error { return errorOf(w.client.RegisterShape(w.ctx, "dot", hullwire.Point{})) },
		"GetShape":       func() error { return errorOf(w.client.GetShape(w.ctx, "ball")) },
		"Collide":        func() error { return errorOf(w.client.Collide(w.ctx, balls(1, 0))) },
		"CreateScene":    func() error { return errorOf(w.client.CreateScene(w.ctx, "new", hullwire.SceneOptions{})) },
		"Query":          func() error { return errorOf(w.scene.Query(w.ctx, hullwire.Queries{})) },
	} {
		w.relay.Tell("refuse " + method)
		w.relay.Tell("drop " + method)
		succeeds(t, call())
		w.wantCalls(t, method, method, method)
	}
}

func TestWhatIsNotSafeIsSentOnce(t *testing.T) {
	w := relayed(t)
	var archive bytes.Buffer
	succeeds(t, w.scene.Export(w.ctx, &archive, hullwire.ExportOptions{}))
	w.relay.Calls()
	for _, c := range []struct {
		method string
		call   func() error
	}{
		{"Step", func() error { return errorOf(w.scene.Step(w.ctx, hullwire.StepRequest{Unnumbered: true})) }},
		{"ImportScene", func() error { return errorOf(w.client.ImportScene(w.ctx, "copy", &archive)) }},
		{"DeleteShapes", func() error { return w.client.DeleteShapes(w.ctx, "ball") }},
		{"DeleteScene", func() error { return w.scene.Delete(w.ctx) }},
	} {
		w.relay.Tell("drop " + c.method)
		err := c.call()
		fails(t, err, hullwire.ErrUnavailable, "dropped")
		equal(t, errors.Is(err, hullwire.ErrNoDaemon), false)
		w.wantCalls(t, c.method)
	}
}

func TestARefusalIsNotRetried(t *testing.T) {
	w := relayed(t)
	fails(t, errorOf(w.client.GetShape(w.ctx, "absent")), hullwire.ErrNotFound, "absent")
	w.wantCalls(t, "GetShape")
}

func TestAStepWhoseResponseIsLostIsAppliedOnce(t *testing.T) {
	w := relayed(t)
	ok(w.scene.Step(w.ctx, putBall(1)))(t)
	w.relay.Tell("drop Step")
	result := ok(w.scene.Step(w.ctx, putBall(2)))(t)
	equal(t, result.Tick, 2)
	equal(t, len(result.Collisions.Entered), 1)
	w.wantCalls(t, "Step", "Step", "Step")
	equal(t, ok(w.scene.Info(w.ctx))(t).Tick, 2)
}

func TestAStepOfUnknownOutcome(t *testing.T) {
	w := relayed(t, hullwire.WithRetryWindow(0))
	ok(w.scene.Step(w.ctx, putBall(1)))(t)

	// Sending it again gives its events.
	w.relay.Tell("drop Step")
	fails(t, errorOf(w.scene.Step(w.ctx, putBall(2))), hullwire.ErrUnavailable, "dropped")
	result := ok(w.scene.Step(w.ctx, putBall(2)))(t)
	equal(t, result.Tick, 2)
	equal(t, len(result.Collisions.Entered), 1)

	// Going on without them is pointed out, once.
	w.relay.Tell("drop Step")
	fails(t, errorOf(w.scene.Step(w.ctx, putBall(3))), hullwire.ErrUnavailable, "dropped")
	fails(t, errorOf(w.scene.Step(w.ctx, putBall(4))), hullwire.ErrAborted, "tick")
	equal(t, ok(w.scene.Step(w.ctx, putBall(4)))(t).Tick, 4)

	// One that never arrived leaves no gap.
	w.relay.Tell("refuse Step")
	fails(t, errorOf(w.scene.Step(w.ctx, putBall(5))), hullwire.ErrUnavailable, "refused")
	equal(t, ok(w.scene.Step(w.ctx, putBall(6)))(t).Tick, 5)
}

func TestACallEndsWithItsContext(t *testing.T) {
	w := relayed(t)
	w.relay.Tell("stall Collide")
	ctx, cancel := context.WithTimeout(w.ctx, 50*time.Millisecond)
	defer cancel()
	fails(t, errorOf(w.client.Collide(ctx, balls(1, 0))), context.DeadlineExceeded, "")

	reason := errors.New("the player left")
	ctx, cancelWith := context.WithCancelCause(w.ctx)
	cancelWith(reason)
	_, err := w.client.Collide(ctx, balls(1, 0))
	fails(t, err, context.Canceled, "the player left")
	fails(t, err, reason, "")
}

func TestADaemonThatStaysAwayIsReported(t *testing.T) {
	w := direct(t, hullwire.WithRetryWindow(time.Second))
	w.daemon.Stop(os.Kill)
	fails(t, errorOf(w.client.ServerInfo(w.ctx)), hullwire.ErrNoDaemon, "has not come back")

	ctx, cancel := context.WithTimeout(w.ctx, 200*time.Millisecond)
	defer cancel()
	_, err := w.client.ServerInfo(ctx)
	fails(t, err, context.DeadlineExceeded, "lost the connection")
	fails(t, err, hullwire.ErrNoDaemon, "")
}

func TestARestartKeepsTheClientAndLosesTheScene(t *testing.T) {
	for _, signal := range []os.Signal{os.Kill, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			w := direct(t, hullwire.WithRetryWindow(30*time.Second))
			stream := w.client.StreamCollide(w.ctx)
			succeeds(t, stream.Send(w.ctx, balls(1, 0)))
			ok(stream.Recv(w.ctx))(t)
			next := watch(t, w, hullwire.WatchOptions{})
			ok(next())(t)

			w.daemon.Stop(signal)
			meanwhile := make(chan error)
			go func() { meanwhile <- errorOf(w.client.Collide(w.ctx, balls(1, 0))) }()
			succeeds(t, stream.Send(w.ctx, balls(1, 0.75)))
			w.daemon.Start()

			succeeds(t, <-meanwhile)
			equal(t, ok(stream.Recv(w.ctx))(t).Contacts.Distances[0], -0.25)
			fails(t, errorOf(w.scene.Step(w.ctx, putBall(1))), hullwire.ErrSceneLost, `scene "arena" was lost`)
			fails(t, errorOf(next()), hullwire.ErrSceneLost, "arena")
		})
	}
}
