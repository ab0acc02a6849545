package hullwire_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"sync"
	"testing"
	"testing/iotest"

	"hullwire.invalid/hullwire"
)

func watch(t *testing.T, w world, options hullwire.WatchOptions) func() (*hullwire.Update, error) {
	next, stop := iter.Pull2(w.scene.Watch(w.ctx, options))
	t.Cleanup(stop)
	return func() (*hullwire.Update, error) {
		update, err, more := next()
		if !more {
			err = io.EOF
		}
		return update, err
	}
}

// everyCall uses a handle in each way that there is, and deletes its scene last.
func everyCall(ctx context.Context, scene *hullwire.Scene) (results []error) {
	steps, queries := scene.StreamStep(ctx), scene.StreamQuery(ctx)
	defer steps.Close()
	defer queries.Close()
	for _, err := range scene.Watch(ctx, hullwire.WatchOptions{}) {
		results = append(results, err)
		break
	}
	return append(results,
		errorOf(scene.Info(ctx)),
		errorOf(scene.Step(ctx, putBall(1))),
		errorOf(scene.Query(ctx, hullwire.Queries{})),
		errors.Join(steps.Send(ctx, putBall(2)), errorOf(steps.Recv(ctx))),
		errors.Join(queries.Send(ctx, hullwire.Queries{}), errorOf(queries.Recv(ctx))),
		scene.Export(ctx, io.Discard, hullwire.ExportOptions{}),
		scene.Delete(ctx))
}

func TestEveryCallCarriesTheScenesKey(t *testing.T) {
	w := relayed(t)
	const name = "a-b_c.d~ e+f/é%\n"
	var archive bytes.Buffer
	scene := ok(w.client.CreateScene(w.ctx, name, hullwire.SceneOptions{}))(t)
	succeeds(t, scene.Export(w.ctx, &archive, hullwire.ExportOptions{}))
	succeeds(t, errors.Join(everyCall(w.ctx, scene)...))
	ok(w.client.ImportScene(w.ctx, name, &archive))(t)
	methods := map[string]bool{}
	for _, call := range w.relay.Calls() {
		equal(t, call.Metadata["hullwire-scene"], "a-b_c.d~%20e%2Bf%2F%C3%A9%25%0A")
		methods[call.Method] = true
	}
	equal(t, len(methods), 10)
}

func TestAHandleNeverTakesAnotherSceneForItsOwn(t *testing.T) {
	w := direct(t)
	succeeds(t, w.scene.Delete(w.ctx))
	_, err := w.client.OpenScene(w.ctx, "arena")
	fails(t, err, hullwire.ErrNotFound, "arena")
	equal(t, errors.Is(err, hullwire.ErrSceneLost), false)
	for range 2 {
		for _, err := range everyCall(w.ctx, w.scene) {
			fails(t, err, hullwire.ErrSceneLost, `scene "arena" was lost`)
		}
		successor := ok(w.client.CreateScene(w.ctx, "arena", hullwire.SceneOptions{}))(t)
		equal(t, ok(successor.Info(w.ctx))(t).Tick, 0)
	}
}

func TestGoroutinesShareAClientAndAHandle(t *testing.T) {
	w := direct(t)
	const workers, rounds = 8, 20
	ticks := make([]uint64, workers*rounds)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for round := range rounds {
				id := worker*rounds + round
				step, stepError := w.scene.Step(w.ctx, putBall(uint32(id)))
				pairs, collideError := w.client.Collide(w.ctx, balls(id, 0.5))
				if err := errors.Join(stepError, collideError); err != nil || len(pairs.Hits) != id {
					t.Errorf("request %d: %v", id, err)
					return
				}
				ticks[id] = step.Tick
			}
		})
	}
	group.Wait()
	for i, tick := range slices.Sorted(slices.Values(ticks)) {
		equal(t, tick, uint64(i+1))
	}
}

func TestTwoWriters(t *testing.T) {
	w := direct(t)
	other := ok(w.client.OpenScene(w.ctx, "arena"))(t)
	ok(other.Step(w.ctx, putBall(1)))(t)
	fails(t, errorOf(w.scene.Step(w.ctx, putBall(2))), hullwire.ErrAborted, "tick")
	equal(t, ok(w.scene.Step(w.ctx, putBall(2)))(t).Tick, 2)
	equal(t, ok(other.Step(w.ctx, hullwire.StepRequest{Unnumbered: true}))(t).Tick, 3)
	equal(t, ok(other.Step(w.ctx, hullwire.StepRequest{Tick: 4}))(t).Tick, 4)
	equal(t, ok(other.Step(w.ctx, putBall(3)))(t).Tick, 5)
	fails(t, errorOf(other.Step(w.ctx, hullwire.StepRequest{Tick: 6, Unnumbered: true})), hullwire.ErrInvalidArgument, "Unnumbered")
}

func TestAWatchThatReconnectsGivesASnapshot(t *testing.T) {
	w := relayed(t)
	ok(w.scene.Step(w.ctx, putBall(1)))(t)
	next := watch(t, w, hullwire.WatchOptions{IncludeBodies: true})
	equal(t, ok(next())(t).Snapshot, true)
	ok(w.scene.Step(w.ctx, putBall(2)))(t)
	equal(t, ok(next())(t).Snapshot, false)

	w.relay.Tell("cut")
	ok(w.scene.Step(w.ctx, putBall(3)))(t)
	update := ok(next())(t)
	equal(t, update.Snapshot, true)
	equal(t, len(update.Put), 3)
	equal(t, len(update.Collisions.Entered), 3)

	succeeds(t, w.scene.Delete(w.ctx))
	fails(t, errorOf(next()), hullwire.ErrSceneLost, "arena")
	equal(t, errorOf(next()), io.EOF)
}

func TestALargeArchiveCrossesWholeOrNotAtAll(t *testing.T) {
	w := relayed(t)
	terrain := hullwire.HeightField{Rows: 700, Columns: 700, RowSpacing: 1, ColumnSpacing: 1}
	for i := range terrain.Rows * terrain.Columns {
		terrain.Heights = append(terrain.Heights, float32(i*2654435761>>8)/(1<<24))
	}
	id := ok(w.client.RegisterShape(w.ctx, "", terrain))(t).ID
	ok(w.scene.Step(w.ctx, hullwire.StepRequest{Put: []hullwire.Body{{ID: 7, Shape: id}}}))(t)
	var archive bytes.Buffer
	w.relay.Tell("drop ExportScene")
	succeeds(t, w.scene.Export(w.ctx, &archive, hullwire.ExportOptions{}))
	if archive.Len() <= 1<<20 {
		t.Fatalf("%d bytes fit in one message", archive.Len())
	}

	fault := errors.New("the disk is gone")
	reader, writer := io.Pipe()
	reader.CloseWithError(fault)
	fails(t, w.scene.Export(w.ctx, writer, hullwire.ExportOptions{}), fault, "cannot be written")
	half := archive.Bytes()[:archive.Len()/2]
	broken := io.MultiReader(bytes.NewReader(half), iotest.ErrReader(fault))
	fails(t, errorOf(w.client.ImportScene(w.ctx, "copy", broken)), fault, "cannot be read")
	fails(t, errorOf(w.client.ImportScene(w.ctx, "copy", bytes.NewReader(half))), hullwire.ErrInvalidArgument, "")
	fails(t, errorOf(w.client.OpenScene(w.ctx, "copy")), hullwire.ErrNotFound, "copy")

	imported := ok(w.client.ImportScene(w.ctx, "copy", iotest.HalfReader(&archive)))(t)
	bodies, info, err := imported.Bodies(w.ctx)
	succeeds(t, err)
	equal(t, bodies[0].Shape, id)
	equal(t, ok(imported.Step(w.ctx, putBall(1)))(t).Tick, info.Tick+1)
}
