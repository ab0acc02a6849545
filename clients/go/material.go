package hullwire

import "hullwire.invalid/hullwire/internal/pb"

// Combine is how two materials' values make a pair's. Of two rules, the higher counts. Its zero value
// means [CombineAverage].
type Combine int32

// The rules, from the lowest.
const (
	CombineAverage  = Combine(pb.Combine_COMBINE_AVERAGE)
	CombineMinimum  = Combine(pb.Combine_COMBINE_MINIMUM)
	CombineMultiply = Combine(pb.Combine_COMBINE_MULTIPLY)
	CombineMaximum  = Combine(pb.Combine_COMBINE_MAXIMUM)
)

// Material is a body's surface in a [Simulation].
type Material struct {
	// Holds a body that is not sliding. Nil: DynamicFriction.
	StaticFriction *float32
	// Nil: 0.6.
	DynamicFriction *float32
	// From 0 to 1: the share of its speed with which an impact rebounds.
	Bounciness                     float32
	FrictionCombine, BounceCombine Combine
	// Two bodies rest this far apart, plus the other's.
	RestOffset float32
	// In the body's frame. Friction acts as if the surface moved so, as a conveyor's belt does.
	SurfaceVelocity Vec3
}

func (m *Material) message() *pb.Material {
	if m == nil {
		return nil
	}
	return &pb.Material{
		StaticFriction:  m.StaticFriction,
		DynamicFriction: m.DynamicFriction,
		Bounciness:      m.Bounciness,
		FrictionCombine: pb.Combine(m.FrictionCombine),
		BounceCombine:   pb.Combine(m.BounceCombine),
		RestOffset:      m.RestOffset,
		SurfaceVelocity: m.SurfaceVelocity.message(),
	}
}

func materialFrom(m *pb.Material) Material {
	return Material{
		StaticFriction:  m.StaticFriction,
		DynamicFriction: m.DynamicFriction,
		Bounciness:      m.Bounciness,
		FrictionCombine: Combine(m.FrictionCombine),
		BounceCombine:   Combine(m.BounceCombine),
		RestOffset:      m.RestOffset,
		SurfaceVelocity: vec3From(m.SurfaceVelocity),
	}
}
