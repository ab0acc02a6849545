package hullwire

import "hullwire.invalid/hullwire/internal/pb"

// Vec3 is x, y and z in doubles, as world positions are.
type Vec3 [3]float64

// Vec3f is x, y and z in floats, as local points and directions are.
type Vec3f [3]float32

// Quat is a rotation. The daemon normalises it, and refuses one that is all zeros.
type Quat struct{ X, Y, Z, W float32 }

// Pair is two indices or ids.
type Pair struct{ A, B uint32 }

// Pose places a shape. Its zero value is the origin.
type Pose struct {
	Position Vec3
	// Nil means no rotation.
	Rotation *Quat
}

// At is the pose at a position, with no rotation.
func At(x, y, z float64) Pose { return Pose{Position: Vec3{x, y, z}} }

// Poses is many poses.
type Poses struct {
	Positions []Vec3
	// One per position, or none: a body that already has a rotation then keeps it.
	Rotations []Quat
}

// Placements is shapes at poses. A body's index is its place in Positions.
type Placements struct {
	// Ids or names.
	Shapes []string
	// An index into Shapes per body, or none: Shapes then repeats, a whole number of times.
	ShapeIndices []uint32
	Positions    []Vec3
	// One per body, or none.
	Rotations []Quat
}

// Detail is how much to say about each pair that hits. Its zero value means [DetailManifold].
type Detail int32

const (
	// DetailFlags says only whether a pair hits.
	DetailFlags = Detail(pb.Detail_DETAIL_FLAGS)
	// DetailDeepest gives one contact per pair of bodies, of one point: the deepest or closest.
	DetailDeepest = Detail(pb.Detail_DETAIL_DEEPEST)
	// DetailManifold gives up to four points that span the contact area.
	DetailManifold = Detail(pb.Detail_DETAIL_MANIFOLD)
	// DetailPolygon gives every corner of the contact area, in winding order.
	DetailPolygon = Detail(pb.Detail_DETAIL_POLYGON)
	// DetailEvents is for a step alone: its events, with no contacts.
	DetailEvents = Detail(pb.Detail_DETAIL_EVENTS)
)

func (v *Vec3) message() *pb.Vec3 {
	if v == nil {
		return nil
	}
	return &pb.Vec3{X: v[0], Y: v[1], Z: v[2]}
}

func vec3From(m *pb.Vec3) Vec3 { return Vec3{m.GetX(), m.GetY(), m.GetZ()} }

func (q *Quat) message() *pb.Quat {
	if q == nil {
		return nil
	}
	return &pb.Quat{X: q.X, Y: q.Y, Z: q.Z, W: q.W}
}

func quatFrom(m *pb.Quat) Quat { return Quat{m.X, m.Y, m.Z, m.W} }

func (p Pose) message() *pb.Pose {
	return &pb.Pose{Position: p.Position.message(), Rotation: p.Rotation.message()}
}

func poseFrom(m *pb.Pose) Pose {
	return Pose{vec3From(m.GetPosition()), optional(m.GetRotation(), quatFrom)}
}

func (p *Poses) message() *pb.Poses {
	if p == nil {
		return nil
	}
	return &pb.Poses{Positions: pack(p.Positions), Rotations: pack(p.Rotations)}
}

func (d *decoder) poses(m *pb.Poses) Poses {
	return Poses{unpack[Vec3](d, m.GetPositions()), unpack[Quat](d, m.GetRotations())}
}

func (p Placements) message() *pb.Placements {
	poses := Poses{p.Positions, p.Rotations}
	return &pb.Placements{Shapes: p.Shapes, ShapeIndices: pack(p.ShapeIndices), Poses: poses.message()}
}
