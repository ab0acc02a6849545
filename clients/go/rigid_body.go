package hullwire

import "hullwire.invalid/hullwire/internal/pb"

// RigidBody is a dynamic body's mass and motion in a [Simulation].
type RigidBody struct {
	// At most one of these two. Neither: a density of 1,000.
	Mass, Density *float32
	// In the body's frame. Nil: the shape's centroid.
	CenterOfMass *Vec3
	// The three principal moments. Nil: the shape's. One with no volume needs this and Mass.
	Inertia *Vec3
	// Turns the body's axes into those of Inertia, which it needs.
	InertiaRotation *Quat
	// Of the centre of mass, in world axes.
	Velocity, AngularVelocity Vec3
	// A speed falls by the factor e in 1 / damping seconds.
	LinearDamping float32
	// Nil: 0.05.
	AngularDamping *float32
	// Nil: 1.
	GravityScale *float32
	// Nil: 50.
	MaxAngularSpeed *float32
	// A 2D world locks position Z, and rotation X and Y.
	LockPosition, LockRotation AxisLocks
	// It keeps its island awake.
	NeverSleep bool
}

// AxisLocks are axes of the world.
type AxisLocks struct{ X, Y, Z bool }

func (r *RigidBody) message() *pb.RigidBody {
	if r == nil {
		return nil
	}
	return &pb.RigidBody{
		Mass:            r.Mass,
		Density:         r.Density,
		CenterOfMass:    r.CenterOfMass.message(),
		Inertia:         r.Inertia.message(),
		InertiaRotation: r.InertiaRotation.message(),
		Velocity:        r.Velocity.message(),
		AngularVelocity: r.AngularVelocity.message(),
		LinearDamping:   r.LinearDamping,
		AngularDamping:  r.AngularDamping,
		GravityScale:    r.GravityScale,
		MaxAngularSpeed: r.MaxAngularSpeed,
		LockPosition:    r.LockPosition.message(),
		LockRotation:    r.LockRotation.message(),
		NeverSleep:      r.NeverSleep,
	}
}

func rigidBodyFrom(m *pb.RigidBody) RigidBody {
	return RigidBody{
		Mass:            m.Mass,
		Density:         m.Density,
		CenterOfMass:    optional(m.CenterOfMass, vec3From),
		Inertia:         optional(m.Inertia, vec3From),
		InertiaRotation: optional(m.InertiaRotation, quatFrom),
		Velocity:        vec3From(m.Velocity),
		AngularVelocity: vec3From(m.AngularVelocity),
		LinearDamping:   m.LinearDamping,
		AngularDamping:  m.AngularDamping,
		GravityScale:    m.GravityScale,
		MaxAngularSpeed: m.MaxAngularSpeed,
		LockPosition:    axisLocksFrom(m.LockPosition),
		LockRotation:    axisLocksFrom(m.LockRotation),
		NeverSleep:      m.NeverSleep,
	}
}

func (l AxisLocks) message() *pb.AxisLocks { return &pb.AxisLocks{X: l.X, Y: l.Y, Z: l.Z} }

func axisLocksFrom(m *pb.AxisLocks) AxisLocks { return AxisLocks{m.GetX(), m.GetY(), m.GetZ()} }
