package hullwire

import (
	"iter"

	"hullwire.invalid/hullwire/internal/pb"
)

// Velocities are of centres of mass, in world axes.
type Velocities struct {
	Bodies []uint32
	// One per body. In a request each may be empty, and the bodies then keep what they have.
	Linear, Angular []Vec3f
}

// ForceMode is how [Forces] act. Its zero value means [ForceModeForce].
type ForceMode int32

const (
	// ForceModeForce acts throughout the step.
	ForceModeForce = ForceMode(pb.ForceMode_FORCE_MODE_FORCE)
	// ForceModeAcceleration acts throughout the step, whatever the mass and inertia.
	ForceModeAcceleration = ForceMode(pb.ForceMode_FORCE_MODE_ACCELERATION)
	// ForceModeImpulse acts at the step's start.
	ForceModeImpulse = ForceMode(pb.ForceMode_FORCE_MODE_IMPULSE)
	// ForceModeVelocityChange acts at the step's start, whatever the mass and inertia.
	ForceModeVelocityChange = ForceMode(pb.ForceMode_FORCE_MODE_VELOCITY_CHANGE)
)

// Forces act on dynamic bodies, in world axes. Each column has one entry per body, or none.
type Forces struct {
	Mode ForceMode
	// A body may come many times.
	Bodies []uint32
	Forces []Vec3f
	// Where in the world each force acts at the step's start. None: at the centre of mass.
	Points  []Vec3
	Torques []Vec3f
}

// Impulses holds each field of [Impulse] for all impulses at once. [Impulses.All] gives the rows.
type Impulses struct {
	Bodies   []Pair
	Parts    []Pair
	PointIDs []uint32
	Points   []Vec3
	Normals  []Vec3f
	Impulses []Vec3f
}

// Impulse is a contact point at which a [Simulation] pushed during a step.
type Impulse struct {
	// These three as in [Contact].
	Bodies, Parts Pair
	PointID       uint32
	// Where it was at the start of the last interval in which it pushed.
	Point Vec3
	// From A towards B.
	Normal Vec3f
	// All that B got there, friction included. A got the opposite.
	Impulse Vec3f
}

// Len is the number of impulses.
func (p Impulses) Len() int { return len(p.Bodies) }

// All yields the impulses by body A, then B.
func (p Impulses) All() iter.Seq[Impulse] {
	return rowsOf(p.Len(), func(i int) Impulse {
		return Impulse{
			Bodies:  p.Bodies[i],
			Parts:   p.Parts[i],
			PointID: p.PointIDs[i],
			Point:   p.Points[i],
			Normal:  p.Normals[i],
			Impulse: p.Impulses[i],
		}
	})
}

func (d *decoder) impulses(m *pb.Impulses) Impulses {
	p := Impulses{
		Bodies:   unpack[Pair](d, m.GetBodies()),
		Parts:    unpack[Pair](d, m.GetParts()),
		PointIDs: unpack[uint32](d, m.GetPointIds()),
		Points:   unpack[Vec3](d, m.GetPoints()),
		Normals:  unpack[Vec3f](d, m.GetNormals()),
		Impulses: unpack[Vec3f](d, m.GetImpulses()),
	}
	d.expect(allFull(p.Len(), len(p.Parts), len(p.PointIDs), len(p.Points), len(p.Normals), len(p.Impulses)),
		"the impulses' columns differ in length")
	return p
}

func (v Velocities) message() *pb.Velocities {
	if len(v.Bodies)+len(v.Linear)+len(v.Angular) == 0 {
		return nil
	}
	return &pb.Velocities{
		Bodies:  pack(v.Bodies),
		Linear:  pack(v.Linear),
		Angular: pack(v.Angular),
	}
}

func (d *decoder) velocities(m *pb.Velocities) Velocities {
	return Velocities{
		Bodies:  unpack[uint32](d, m.GetBodies()),
		Linear:  unpack[Vec3f](d, m.GetLinear()),
		Angular: unpack[Vec3f](d, m.GetAngular()),
	}
}

func (f Forces) message() *pb.Forces {
	return &pb.Forces{
		Mode:    pb.ForceMode(f.Mode),
		Bodies:  pack(f.Bodies),
		Forces:  pack(f.Forces),
		Points:  pack(f.Points),
		Torques: pack(f.Torques),
	}
}
