package hullwire_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/internal/testbed"
)

// A world is a daemon with a shape "ball" of radius 0.5, a client, and an empty scene.
type world struct {
	ctx    context.Context
	daemon *testbed.Daemon
	relay  *testbed.Relay
	client *hullwire.Client
	scene  *hullwire.Scene
}

func direct(t *testing.T, options ...hullwire.Option) world {
	t.Parallel()
	w := world{ctx: testbed.Context(t), daemon: testbed.StartDaemon(t)}
	return w.furnished(t, w.daemon.Address, options)
}

func relayed(t *testing.T, options ...hullwire.Option) world {
	t.Parallel()
	w := world{ctx: testbed.Context(t), daemon: testbed.StartDaemon(t)}
	w.relay = testbed.StartRelay(t, w.daemon)
	w = w.furnished(t, w.relay.Address, options)
	w.relay.Calls()
	return w
}

func (w world) furnished(t *testing.T, address string, options []hullwire.Option) world {
	w.client = testbed.Connect(t, address, options...)
	ok(w.client.RegisterShape(w.ctx, "ball", hullwire.Sphere{Radius: 0.5}))(t)
	w.scene = ok(w.client.CreateScene(w.ctx, "arena", hullwire.SceneOptions{}))(t)
	return w
}

func (w world) wantCalls(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, call := range w.relay.Calls() {
		got = append(got, call.Method)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the calls were %v, want %v", got, want)
	}
}

// awaitCall returns once one has reached the relay. gRPC itself repeats a call that got nowhere.
func (w world) awaitCall(t *testing.T) {
	for len(w.relay.Calls()) == 0 {
		succeeds(t, w.ctx.Err())
		time.Sleep(5 * time.Millisecond)
	}
}

// balls asks about so many pairs, whose centres are x apart.
func balls(pairs int, x float64) hullwire.CollideRequest {
	positions := slices.Repeat([]hullwire.Vec3{{}, {x, 0, 0}}, pairs)
	return hullwire.CollideRequest{Bodies: hullwire.Placements{Shapes: []string{"ball"}, Positions: positions}}
}

// putBall adds one at the origin, where it meets all the others.
func putBall(id uint32) hullwire.StepRequest {
	return hullwire.StepRequest{Put: []hullwire.Body{{ID: id, Shape: "ball"}}}
}

func ok[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		succeeds(t, err)
		return value
	}
}

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func fails(t *testing.T, err, kind error, text string) {
	t.Helper()
	if _, ours := errors.AsType[*hullwire.Error](err); !ours || !errors.Is(err, kind) || !strings.Contains(err.Error(), text) {
		t.Fatalf("got %v, want %v with %q", err, kind, text)
	}
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}
