package hullwire

import "hullwire.invalid/hullwire/internal/pb"

// Simulation makes a scene move its own dynamic bodies: each step but the first advances them by the
// time since the last. That time is cut into equal intervals, each of which finds contacts, and those
// into substeps. Nil leaves a value to the daemon, and [Scene.Info] tells what it took.
type Simulation struct {
	// Nil: 9.81 along -y.
	Gravity *Vec3
	// Contacts and joints get stiffer with its square.
	SubstepsPerSecond  *uint32
	MaxIntervalSeconds *float32
	// The solver knows of bodies this close.
	ContactOffset *float32
	// Slower impacts do not bounce.
	BounceThreshold *float32
	// Bodies that overlap are moved apart at up to this speed, which they do not keep.
	MaxDepenetrationSpeed *float32
	MaxSpeed              *float32
	// An island sleeps once no point of it has been this fast for so long. With a speed of 0, none
	// does unless it is told to.
	SleepSpeed, SleepSeconds *float32
}

func (s *Simulation) message() *pb.Simulation {
	if s == nil {
		return nil
	}
	return &pb.Simulation{
		Gravity:               s.Gravity.message(),
		SubstepsPerSecond:     s.SubstepsPerSecond,
		MaxIntervalSeconds:    s.MaxIntervalSeconds,
		ContactOffset:         s.ContactOffset,
		BounceThreshold:       s.BounceThreshold,
		MaxDepenetrationSpeed: s.MaxDepenetrationSpeed,
		MaxSpeed:              s.MaxSpeed,
		SleepSpeed:            s.SleepSpeed,
		SleepSeconds:          s.SleepSeconds,
	}
}

func simulationFrom(m *pb.Simulation) Simulation {
	return Simulation{
		Gravity:               optional(m.Gravity, vec3From),
		SubstepsPerSecond:     m.SubstepsPerSecond,
		MaxIntervalSeconds:    m.MaxIntervalSeconds,
		ContactOffset:         m.ContactOffset,
		BounceThreshold:       m.BounceThreshold,
		MaxDepenetrationSpeed: m.MaxDepenetrationSpeed,
		MaxSpeed:              m.MaxSpeed,
		SleepSpeed:            m.SleepSpeed,
		SleepSeconds:          m.SleepSeconds,
	}
}
