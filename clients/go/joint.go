package hullwire

import (
	"iter"

	"hullwire.invalid/hullwire/internal/pb"
)

// JointType is what a joint allows. Each but the first has a position, on which its limits, spring
// and motor act. Its zero value means [JointTypeFixed].
type JointType int32

const (
	// JointTypeFixed allows nothing.
	JointTypeFixed = JointType(pb.JointType_JOINT_TYPE_FIXED)
	// JointTypeHinge turns about the axis. Its position is that angle, from -pi to pi.
	JointTypeHinge = JointType(pb.JointType_JOINT_TYPE_HINGE)
	// JointTypeSlider moves along the axis. Its position is how far its anchor is past the other.
	JointTypeSlider = JointType(pb.JointType_JOINT_TYPE_SLIDER)
	// JointTypeBall keeps the anchors together. Its position is the twist about the axis.
	JointTypeBall = JointType(pb.JointType_JOINT_TYPE_BALL)
	// JointTypeSpring has the distance between the anchors as its position. With limits alone it is a
	// rope or a rod.
	JointTypeSpring = JointType(pb.JointType_JOINT_TYPE_SPRING)
)

// Joint ties two bodies of a [Simulation], and is removed with either. Angles are radians.
type Joint struct {
	// Chosen by the client.
	ID   uint32
	Type JointType
	Body uint32
	// Nil: the world.
	Connected *uint32
	// In the frame of Body.
	Anchor Vec3
	// In the frame of Body. Nil: +x.
	Axis *Vec3
	// In the frame of Connected. Nil: where Anchor is at the step's start.
	ConnectedAnchor *Vec3
	// Of Body in the frame of Connected, where the joint is not turned. Nil: as at the step's start.
	RestRotation *Quat
	// Limits on the position.
	Lower, Upper *float32
	// Of a ball joint: how far the axis may swing from where it rests.
	MaxSwing *float32
	Spring   *JointSpring
	Motor    *JointMotor
	// Past either, it breaks and is removed.
	BreakForce, BreakTorque *float32
	// Without this its two bodies do not push each other, though they still make events.
	Collide bool
}

// JointSpring pulls by Stiffness * (Target - position) - Damping * speed.
type JointSpring struct{ Stiffness, Damping, Target float32 }

// JointMotor holds a speed. With a speed of 0 it is friction.
type JointMotor struct {
	Speed float32
	// A torque, where the position is an angle. Nil: any.
	MaxForce *float32
}

// JointTargets last until they are set again.
type JointTargets struct {
	Joints []uint32
	// One per joint, or none.
	SpringTargets, MotorSpeeds []float32
}

// JointStates holds each field of [JointState] for all joints at once. [JointStates.All] gives the rows.
type JointStates struct {
	Joints    []uint32
	Positions []float32
	Forces    []Vec3f
	Torques   []Vec3f
}

// JointState is a joint after a step.
type JointState struct {
	Joint uint32
	// 0 for a fixed joint.
	Position float32
	// The mean on the joint's Body in the last interval, in world axes, about its anchor.
	Force, Torque Vec3f
}

// Len is the number of joints.
func (j JointStates) Len() int { return len(j.Joints) }

// All yields the joints in the order of their ids.
func (j JointStates) All() iter.Seq[JointState] {
	return rowsOf(j.Len(), func(i int) JointState {
		return JointState{
			Joint:    j.Joints[i],
			Position: j.Positions[i],
			Force:    j.Forces[i],
			Torque:   j.Torques[i],
		}
	})
}

func (d *decoder) jointStates(m *pb.JointStates) JointStates {
	j := JointStates{
		Joints:    unpack[uint32](d, m.GetJoints()),
		Positions: unpack[float32](d, m.GetPositions()),
		Forces:    unpack[Vec3f](d, m.GetForces()),
		Torques:   unpack[Vec3f](d, m.GetTorques()),
	}
	d.expect(allFull(j.Len(), len(j.Positions), len(j.Forces), len(j.Torques)),
		"the joints' columns differ in length")
	return j
}

func (j Joint) message() *pb.Joint {
	return &pb.Joint{
		Id:              j.ID,
		Type:            pb.JointType(j.Type),
		Body:            j.Body,
		Connected:       j.Connected,
		Anchor:          j.Anchor.message(),
		Axis:            j.Axis.message(),
		ConnectedAnchor: j.ConnectedAnchor.message(),
		RestRotation:    j.RestRotation.message(),
		Lower:           j.Lower,
		Upper:           j.Upper,
		MaxSwing:        j.MaxSwing,
		Spring:          j.Spring.message(),
		Motor:           j.Motor.message(),
		BreakForce:      j.BreakForce,
		BreakTorque:     j.BreakTorque,
		Collide:         j.Collide,
	}
}

func (*decoder) joint(m *pb.Joint) Joint {
	return Joint{
		ID:              m.Id,
		Type:            JointType(m.Type),
		Body:            m.Body,
		Connected:       m.Connected,
		Anchor:          vec3From(m.Anchor),
		Axis:            optional(m.Axis, vec3From),
		ConnectedAnchor: optional(m.ConnectedAnchor, vec3From),
		RestRotation:    optional(m.RestRotation, quatFrom),
		Lower:           m.Lower,
		Upper:           m.Upper,
		MaxSwing:        m.MaxSwing,
		Spring:          optional(m.Spring, jointSpringFrom),
		Motor:           optional(m.Motor, jointMotorFrom),
		BreakForce:      m.BreakForce,
		BreakTorque:     m.BreakTorque,
		Collide:         m.Collide,
	}
}

func (s *JointSpring) message() *pb.JointSpring {
	if s == nil {
		return nil
	}
	return &pb.JointSpring{Stiffness: s.Stiffness, Damping: s.Damping, Target: s.Target}
}

func jointSpringFrom(m *pb.JointSpring) JointSpring {
	return JointSpring{m.Stiffness, m.Damping, m.Target}
}

func (m *JointMotor) message() *pb.JointMotor {
	if m == nil {
		return nil
	}
	return &pb.JointMotor{Speed: m.Speed, MaxForce: m.MaxForce}
}

func jointMotorFrom(m *pb.JointMotor) JointMotor { return JointMotor{m.Speed, m.MaxForce} }

func (j JointTargets) message() *pb.JointTargets {
	if len(j.Joints)+len(j.SpringTargets)+len(j.MotorSpeeds) == 0 {
		return nil
	}
	return &pb.JointTargets{
		Joints:        pack(j.Joints),
		SpringTargets: pack(j.SpringTargets),
		MotorSpeeds:   pack(j.MotorSpeeds),
	}
}
