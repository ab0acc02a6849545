package hullwire

import (
	"context"
	"iter"

	"google.golang.org/grpc/codes"

	"hullwire.invalid/hullwire/internal/pb"
)

// WatchOptions is the argument of [Scene.Watch].
type WatchOptions struct {
	// Also follow the bodies and their poses. Without this, a step with no event gives no update.
	IncludeBodies bool
}

// Update is what a watcher learns of one step.
type Update struct {
	Tick uint64
	Time float64
	// It replaces all that the watcher knew: every body is put, and every present pair has entered.
	// The first update is one, and so is the first after a broken connection.
	Snapshot bool
	// Set on the snapshot that follows when the watcher read too slowly and steps were dropped.
	FellBehind bool
	// These four as in [StepResult], with [DetailEvents].
	Collisions, Triggers, Near PairEvents
	Impacts                    Contacts
	// These three as in [StepResult]. In a snapshot, every body that is asleep has slept.
	Slept, Woke, BrokenJoints []uint32

	// With IncludeBodies: as in [StepRequest], with shape ids.
	Removed []uint32
	Put     []Body
	// With IncludeBodies: those that were put or moved, also by a parent, and their world poses.
	Moved []uint32
	Poses Poses
}

// Watch yields a snapshot and then each step, and never slows the scene. It runs until the loop
// breaks, or ends with an error: the context's, [ErrSceneLost], [ErrTicksLost], or a daemon
// that stays away.
func (s *Scene) Watch(ctx context.Context, options WatchOptions) iter.Seq2[*Update, error] {
	message := &pb.WatchRequest{Scene: s.Name(), Instance: s.instance, Epoch: s.epoch, IncludeBodies: options.IncludeBodies}
	return func(yield func(*Update, error) bool) {
		retries := s.route.client.retries()
		for more := true; ; {
			err := follow(ctx, s.route, "SceneService/Watch", message, func(m *pb.WatchResponse) bool {
				retries.reset()
				update, err := decode(m, s.update)
				more = yield(update, err) && err == nil
				return more
			})
			if !more {
				return
			}
			if err == nil {
				err = newError(codes.Unavailable, "the daemon ended the stream")
			}
			if err := retries.pause(ctx, err); err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

func (s *Scene) update(d *decoder, m *pb.WatchResponse) *Update {
	d.expect(m.Instance == s.instance, otherInstance)
	return &Update{
		Tick:         m.Tick,
		Time:         m.Time,
		Snapshot:     m.Snapshot,
		FellBehind:   m.FellBehind,
		Collisions:   d.pairEvents(m.Collisions),
		Triggers:     d.pairEvents(m.Triggers),
		Near:         d.pairEvents(m.Near),
		Impacts:      d.contacts(m.Impacts),
		Slept:        unpack[uint32](d, m.Slept),
		Woke:         unpack[uint32](d, m.Woke),
		BrokenJoints: unpack[uint32](d, m.BrokenJoints),
		Removed:      unpack[uint32](d, m.Removed),
		Put:          decodeEach(d, m.Put, (*decoder).body),
		Moved:        unpack[uint32](d, m.Moved),
		Poses:        d.poses(m.Poses),
	}
}
