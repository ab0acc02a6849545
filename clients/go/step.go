package hullwire

import (
	"context"

	"google.golang.org/grpc/codes"

	"hullwire.invalid/hullwire/internal/pb"
)

// StepRequest is one tick's changes, applied in this order: Remove, Put, Moved. A body that is not
// mentioned stood still.
type StepRequest struct {
	// The client's clock in seconds, which never falls. Nil: the daemon's. A scene's first step
	// decides which of the two it keeps.
	Time   *float64
	Remove []uint32
	// Adds bodies or replaces them. A put teleports.
	Put []Body
	// The ids of the bodies that moved, with one of Poses each.
	Moved  []uint32
	Poses  Poses
	Detail Detail
	// Answered after the step, saving a round trip.
	Queries *Queries

	// These need a [Simulation]. They are applied after Moved, in this order, and wake the bodies
	// that they act on. The simulation then advances by the time since the last step.
	RemoveJoints, RemoveWheels []uint32
	// These two add or replace.
	PutJoints    []Joint
	PutWheels    []Wheel
	JointTargets JointTargets
	WheelInputs  WheelInputs
	Velocities   Velocities
	Forces       []Forces
	Wake         []uint32
	// At the step's end these dynamic bodies stop and sleep, with their whole islands.
	Sleep []uint32
	// The time passes, but the simulation does not advance.
	Paused bool
	// Fills the result's Velocities.
	ReportVelocities bool

	// For a program that counts the ticks itself: the scene's plus one. 0: the handle counts.
	Tick uint64
	// For a scene with several writers: takes whichever tick is next, and is never retried.
	Unnumbered bool
}

// PairEvents is pairs of body ids, the lower as A, in ascending order.
type PairEvents struct {
	Entered []Pair
	// Also when a body is removed.
	Exited []Pair
}

// StepResult is what touches after a step.
type StepResult struct {
	Tick uint64
	Time float64
	// Every pair of solid bodies that is now within the margin.
	Contacts Contacts
	// Touching: a distance of at most 0.
	Collisions PairEvents
	// Overlaps with triggers. A body that is swept right through one both enters and exits.
	Triggers PairEvents
	// Coming within the margin and leaving it; empty where the margin is 0.
	Near PairEvents
	// Where each swept pair first touched.
	Impacts Contacts
	Answers Answers
	// Why the request's Queries have no Answers. The step itself was applied.
	AnswersErr error

	// Of a [Simulation]: the dynamic bodies that were awake while it advanced, in ascending order,
	// with one of Poses each.
	Moved []uint32
	Poses Poses
	// With ReportVelocities: of those in Moved, so its Bodies is empty.
	Velocities Velocities
	// Empty with [DetailFlags] and [DetailEvents].
	Impulses Impulses
	// Bodies that sleep now and did not a step ago, and the reverse.
	Slept, Woke  []uint32
	BrokenJoints []uint32
	// Those of the bodies in Moved.
	Joints JointStates
	Wheels WheelStates
}

// Step applies all of the request or none. Concurrent calls take turns.
//
// The handle numbers each step, so one whose response is lost is retried and never applied twice.
// After an error that leaves the outcome unknown, such as a deadline, send the same request again
// to learn it.
//
// [ErrAborted] means that the scene took a step whose result this handle never saw: another
// writer's, or one of unknown outcome. Nothing was applied, and the next Step catches up.
func (s *Scene) Step(ctx context.Context, request StepRequest) (*StepResult, error) {
	if err := s.stepping.take(ctx); err != nil {
		return nil, err
	}
	defer s.stepping.release()
	message, ticket, err := s.number(ctx, request)
	if err != nil {
		return nil, err
	}
	result, err := call(ctx, s.route, "SceneService/Step", request.safety(), message, s.stepResult)
	s.ticks.settle(ticket, result, err)
	return result, err
}

// StreamStep opens a stream of steps, which lasts until ctx ends or it is closed. A step that fails
// takes those already sent behind it with it, as [ErrAborted]; the ones sent after Recv has returned
// that failure are good again. After a broken connection the unanswered are sent again; if several
// of them had been applied, they fail with [ErrUnavailable]. Do not step the same handle in another
// way while steps are pending.
func (s *Scene) StreamStep(ctx context.Context) *Stream[StepRequest, *StepResult] {
	var stream *Stream[StepRequest, *StepResult]
	// Of the last step that was sent. Sends take turns.
	var last ticket
	stream = openStream(ctx, s.route, "SceneService/StreamStep",
		func(ctx context.Context, request StepRequest, _ uint64) (exchange[*StepResult], error) {
			message, ticket, err := s.number(ctx, request)
			if err != nil {
				return exchange[*StepResult]{}, err
			}
			e := newExchange(s.route, request.safety(), message, s.stepResult)
			if stream.Pending() > 0 && ticket.follows(last) {
				message.FollowsPrevious, e.safety = true, repeatableWithPrevious
			}
			before := last
			last = ticket
			e.withdraw = func() { s.ticks.withdraw(ticket); last = before }
			e.settle = func(result *StepResult, err error) { s.ticks.settle(ticket, result, err) }
			return e, nil
		})
	return stream
}

func (r StepRequest) safety() safety {
	if r.Unnumbered {
		return onlyOnce
	}
	return repeatableIfFirst
}

func (s *Scene) number(ctx context.Context, r StepRequest) (*pb.StepRequest, ticket, error) {
	m := &pb.StepRequest{
		Scene:    s.Name(),
		Instance: s.instance,
		Epoch:    s.epoch,
		Tick:     r.Tick,
		Time:     r.Time,
		Remove:   pack(r.Remove),
		Put:      encodeEach(r.Put, Body.message),
		Moved:    pack(r.Moved),
		Poses:    r.Poses.message(),
		Detail:   pb.Detail(r.Detail),
		Queries:  r.Queries.message(),

		RemoveJoints:     pack(r.RemoveJoints),
		RemoveWheels:     pack(r.RemoveWheels),
		PutJoints:        encodeEach(r.PutJoints, Joint.message),
		PutWheels:        encodeEach(r.PutWheels, Wheel.message),
		JointTargets:     r.JointTargets.message(),
		WheelInputs:      r.WheelInputs.message(),
		Velocities:       r.Velocities.message(),
		Forces:           encodeEach(r.Forces, Forces.message),
		Wake:             pack(r.Wake),
		Sleep:            pack(r.Sleep),
		Paused:           r.Paused,
		ReportVelocities: r.ReportVelocities,
	}
	if r.Unnumbered && r.Tick != 0 {
		return nil, ticket{}, newError(codes.InvalidArgument, "tick is %d, but the step is Unnumbered", r.Tick)
	}
	if r.Unnumbered || r.Tick != 0 {
		return m, ticket{}, nil
	}
	if s.ticks.isStale() {
		info, err := s.Info(ctx)
		if err != nil {
			return nil, ticket{}, err
		}
		s.ticks.catchUp(info.Tick)
	}
	issued := s.ticks.issue()
	m.Tick = issued.tick
	return m, issued, nil
}

func (s *Scene) stepResult(d *decoder, m *pb.StepResponse) *StepResult {
	d.expect(m.Instance == s.instance, otherInstance)
	return &StepResult{
		Tick:       m.Tick,
		Time:       m.Time,
		Contacts:   d.contacts(m.Contacts),
		Collisions: d.pairEvents(m.Collisions),
		Triggers:   d.pairEvents(m.Triggers),
		Near:       d.pairEvents(m.Near),
		Impacts:    d.contacts(m.Impacts),
		Answers:    d.answers(m.Answers),
		AnswersErr: s.route.refusalIn(m.Answers.GetError()),

		Moved:        unpack[uint32](d, m.Moved),
		Poses:        d.poses(m.Poses),
		Velocities:   d.velocities(m.Velocities),
		Impulses:     d.impulses(m.Impulses),
		Slept:        unpack[uint32](d, m.Slept),
		Woke:         unpack[uint32](d, m.Woke),
		BrokenJoints: unpack[uint32](d, m.BrokenJoints),
		Joints:       d.jointStates(m.Joints),
		Wheels:       d.wheelStates(m.Wheels),
	}
}

const otherInstance = "it is of another instance of the scene"

func (d *decoder) pairEvents(m *pb.PairEvents) PairEvents {
	return PairEvents{unpack[Pair](d, m.GetEntered()), unpack[Pair](d, m.GetExited())}
}
