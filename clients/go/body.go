package hullwire

import "hullwire.invalid/hullwire/internal/pb"

// BodyType says what moves a body. Two bodies meet unless both are static. Its zero value means
// [BodyKinematic].
type BodyType int32

const (
	// BodyStatic is scenery.
	BodyStatic = BodyType(pb.BodyType_BODY_TYPE_STATIC)
	// BodyKinematic goes where the client says.
	BodyKinematic = BodyType(pb.BodyType_BODY_TYPE_KINEMATIC)
	// BodyDynamic is moved by physics: the scene's [Simulation], or else the client's own.
	BodyDynamic = BodyType(pb.BodyType_BODY_TYPE_DYNAMIC)
)

// Detection is how a body's motion between two steps is checked. A pair is swept if either body
// asks. Its zero value means [DetectionDiscrete].
type Detection int32

const (
	// DetectionDiscrete looks at the new pose only.
	DetectionDiscrete = Detection(pb.Detection_DETECTION_DISCRETE)
	// DetectionContinuous sweeps against static bodies.
	DetectionContinuous = Detection(pb.Detection_DETECTION_CONTINUOUS)
	// DetectionContinuousDynamic sweeps against every body, each along its own motion.
	DetectionContinuousDynamic = Detection(pb.Detection_DETECTION_CONTINUOUS_DYNAMIC)
	// DetectionSpeculative grows the margin by how far the last step's motion would go on.
	DetectionSpeculative = Detection(pb.Detection_DETECTION_SPECULATIVE)
)

// Body is a shape in a scene.
type Body struct {
	// Chosen by the client.
	ID uint32
	// An id or a name.
	Shape   string
	Pose    Pose
	Type    BodyType
	Trigger bool
	// Two bodies meet if each one's Layers shares a bit with the other's Mask. If nil, Layers is
	// bit 0 and Mask is every bit.
	Layers, Mask *uint32
	// Bodies of one group other than 0 never meet.
	Group     uint32
	Detection Detection
	// Ids of bodies that it never meets.
	Ignore []uint32
	// A pair's margin is the scene's plus both bodies'.
	Margin float32
	// The id of a body that it moves with. Its poses are then in that body's frame.
	Parent *uint32

	// These two need a [Simulation]. Nil: the defaults. Rigid is for a dynamic body alone.
	Rigid    *RigidBody
	Material *Material
}

func (b Body) message() *pb.Body {
	return &pb.Body{
		Id:        b.ID,
		Shape:     b.Shape,
		Pose:      b.Pose.message(),
		Type:      pb.BodyType(b.Type),
		Trigger:   b.Trigger,
		Layers:    b.Layers,
		Mask:      b.Mask,
		Group:     b.Group,
		Detection: pb.Detection(b.Detection),
		Ignore:    pack(b.Ignore),
		Margin:    b.Margin,
		Parent:    b.Parent,
		Rigid:     b.Rigid.message(),
		Material:  b.Material.message(),
	}
}

func (d *decoder) body(m *pb.Body) Body {
	return Body{
		ID:        m.Id,
		Shape:     m.Shape,
		Pose:      poseFrom(m.Pose),
		Type:      BodyType(m.Type),
		Trigger:   m.Trigger,
		Layers:    m.Layers,
		Mask:      m.Mask,
		Group:     m.Group,
		Detection: Detection(m.Detection),
		Ignore:    unpack[uint32](d, m.Ignore),
		Margin:    m.Margin,
		Parent:    m.Parent,
		Rigid:     optional(m.Rigid, rigidBodyFrom),
		Material:  optional(m.Material, materialFrom),
	}
}
