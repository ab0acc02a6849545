package hullwire_test

import (
	"io"
	"os"
	"syscall"
	"testing"
	"time"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/internal/testbed"
)

// durable has a scene at tick 1, of which a crash loses every step.
func durable(t *testing.T) world {
	t.Parallel()
	w := world{ctx: testbed.Context(t), daemon: testbed.StartDaemon(t, "--checkpoint-seconds", "3600")}
	w = w.furnished(t, w.daemon.Address, []hullwire.Option{hullwire.WithRetryWindow(time.Minute)})
	w.scene = ok(w.client.CreateScene(w.ctx, "lasting", hullwire.SceneOptions{Durable: true}))(t)
	ok(w.scene.Step(w.ctx, putBall(1)))(t)
	return w
}

func TestACleanRestartShowsOnlyAsANewSnapshot(t *testing.T) {
	w := durable(t)
	next := watch(t, w, hullwire.WatchOptions{})
	ok(next())(t)
	stream := w.scene.StreamStep(w.ctx)

	w.daemon.Stop(syscall.SIGTERM)
	sent := make(chan error, 2)
	go func() {
		sent <- stream.Send(w.ctx, putBall(2))
		sent <- stream.Send(w.ctx, putBall(3))
	}()
	succeeds(t, <-sent)
	w.daemon.Start()
	succeeds(t, <-sent)

	equal(t, len(ok(stream.Recv(w.ctx))(t).Collisions.Entered), 1)
	equal(t, len(ok(stream.Recv(w.ctx))(t).Collisions.Entered), 2)
	equal(t, ok(next())(t).Snapshot, true)
	equal(t, ok(w.scene.Step(w.ctx, hullwire.StepRequest{}))(t).Tick, 4)
	equal(t, ok(w.scene.Info(w.ctx))(t).Epoch, 1)
}

func TestACrashFailsEveryCallUntilTheSceneIsOpenedAgain(t *testing.T) {
	w := durable(t)
	next := watch(t, w, hullwire.WatchOptions{})
	ok(next())(t)
	steps, queries := w.scene.StreamStep(w.ctx), w.scene.StreamQuery(w.ctx)

	w.daemon.Stop(os.Kill)
	succeeds(t, steps.Send(w.ctx, putBall(2)))
	succeeds(t, queries.Send(w.ctx, hullwire.Queries{}))
	w.daemon.Start()
	for _, err := range []error{
		errorOf(steps.Recv(w.ctx)),
		errorOf(queries.Recv(w.ctx)),
		errorOf(next()),
		errorOf(w.scene.Step(w.ctx, putBall(2))),
		errorOf(w.scene.Step(w.ctx, hullwire.StepRequest{Unnumbered: true})),
		errorOf(w.scene.Query(w.ctx, hullwire.Queries{})),
		errorOf(w.scene.Info(w.ctx)),
		w.scene.Export(w.ctx, io.Discard, hullwire.ExportOptions{}),
	} {
		fails(t, err, hullwire.ErrTicksLost, `lost: scene "lasting"`)
	}

	again := ok(w.client.OpenScene(w.ctx, "lasting"))(t)
	info := ok(again.Info(w.ctx))(t)
	equal(t, info.Tick, 0)
	equal(t, info.Epoch > 1, true)
	equal(t, ok(again.Step(w.ctx, putBall(1)))(t).Tick, 1)
	// Its tick would fit now, and must not be taken.
	fails(t, errorOf(w.scene.Step(w.ctx, putBall(2))), hullwire.ErrTicksLost, "")
}

func TestNoStepInFlightLandsOnAnotherWriters(t *testing.T) {
	w := direct(t)
	ok(ok(w.client.OpenScene(w.ctx, "arena"))(t).Step(w.ctx, hullwire.StepRequest{}))(t)
	stream := w.scene.StreamStep(w.ctx)
	succeeds(t, stream.Send(w.ctx, putBall(1)))
	succeeds(t, stream.Send(w.ctx, putBall(2)))
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrAborted, "")
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrAborted, "")
	equal(t, ok(w.scene.Info(w.ctx))(t).BodyCount, 0)
}
