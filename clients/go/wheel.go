package hullwire

import (
	"iter"

	"hullwire.invalid/hullwire/internal/pb"
)

// Wheel is a ray that carries a dynamic body of a [Simulation] on a spring, and grips the first solid
// body that it meets. It is removed with its body. Angles are radians.
type Wheel struct {
	// Chosen by the client.
	ID   uint32
	Body uint32
	// In the body's frame: the hub when the suspension is fully compressed.
	Mount Vec3
	// In the body's frame. Nil: +y and +z.
	Up, Forward *Vec3
	// Nil: 0.35.
	Radius *float32
	// It gives the wheel a disc's inertia, and adds nothing to the body. Nil: 20.
	Mass *float32
	// How far the hub can drop from Mount. Nil: 0.3.
	Travel *float32
	// Of the suspension. Nil: to suit the body's mass and its number of wheels.
	Stiffness, Damping *float32
	// Nil: a grip of 1 at a slip of 0.15, and of 0.8 from 0.6.
	Longitudinal, Lateral *SlipCurve
	// Positive drives forwards.
	MotorTorque float32
	BrakeTorque float32
	// About Up.
	SteerAngle float32
}

// SlipCurve is a tyre's grip, as a share of its load. It rises from 0 to the peak, goes on to the
// slide, and stays there.
type SlipCurve struct{ PeakSlip, PeakGrip, SlideSlip, SlideGrip float32 }

// WheelInputs last until they are set again.
type WheelInputs struct {
	Wheels []uint32
	// One per wheel, or none.
	MotorTorques, BrakeTorques, SteerAngles []float32
}

// WheelStates holds each field of [WheelState] for all wheels at once. [WheelStates.All] gives the rows.
type WheelStates struct {
	Wheels            []uint32
	Extensions        []float32
	SpinAngles        []float32
	SpinSpeeds        []float32
	Grounded          []bool
	GroundBodies      []uint32
	Points            []Vec3
	Normals           []Vec3f
	Loads             []float32
	LongitudinalSlips []float32
	LateralSlips      []float32
}

// WheelState is a wheel after a step.
type WheelState struct {
	Wheel uint32
	// How far the hub is below its mount.
	Extension float32
	// Positive rolls forwards.
	SpinAngle, SpinSpeed float32
	// Where this is false, the rest is 0.
	Grounded   bool
	GroundBody uint32
	Point      Vec3
	// Out of the ground.
	Normal Vec3f
	// The force with which it presses on the ground.
	Load                          float32
	LongitudinalSlip, LateralSlip float32
}

// Len is the number of wheels.
func (w WheelStates) Len() int { return len(w.Wheels) }

// All yields the wheels in the order of their ids.
func (w WheelStates) All() iter.Seq[WheelState] {
	return rowsOf(w.Len(), func(i int) WheelState {
		return WheelState{
			Wheel:            w.Wheels[i],
			Extension:        w.Extensions[i],
			SpinAngle:        w.SpinAngles[i],
			SpinSpeed:        w.SpinSpeeds[i],
			Grounded:         w.Grounded[i],
			GroundBody:       w.GroundBodies[i],
			Point:            w.Points[i],
			Normal:           w.Normals[i],
			Load:             w.Loads[i],
			LongitudinalSlip: w.LongitudinalSlips[i],
			LateralSlip:      w.LateralSlips[i],
		}
	})
}

func (d *decoder) wheelStates(m *pb.WheelStates) WheelStates {
	w := WheelStates{
		Wheels:            unpack[uint32](d, m.GetWheels()),
		Extensions:        unpack[float32](d, m.GetExtensions()),
		SpinAngles:        unpack[float32](d, m.GetSpinAngles()),
		SpinSpeeds:        unpack[float32](d, m.GetSpinSpeeds()),
		Grounded:          unpackFlags(d, m.GetGrounded()),
		GroundBodies:      unpack[uint32](d, m.GetGroundBodies()),
		Points:            unpack[Vec3](d, m.GetPoints()),
		Normals:           unpack[Vec3f](d, m.GetNormals()),
		Loads:             unpack[float32](d, m.GetLoads()),
		LongitudinalSlips: unpack[float32](d, m.GetLongitudinalSlips()),
		LateralSlips:      unpack[float32](d, m.GetLateralSlips()),
	}
	d.expect(allFull(w.Len(), len(w.Extensions), len(w.SpinAngles), len(w.SpinSpeeds), len(w.Grounded),
		len(w.GroundBodies), len(w.Points), len(w.Normals), len(w.Loads),
		len(w.LongitudinalSlips), len(w.LateralSlips)),
		"the wheels' columns differ in length")
	return w
}

func (w Wheel) message() *pb.Wheel {
	return &pb.Wheel{
		Id:           w.ID,
		Body:         w.Body,
		Mount:        w.Mount.message(),
		Up:           w.Up.message(),
		Forward:      w.Forward.message(),
		Radius:       w.Radius,
		Mass:         w.Mass,
		Travel:       w.Travel,
		Stiffness:    w.Stiffness,
		Damping:      w.Damping,
		Longitudinal: w.Longitudinal.message(),
		Lateral:      w.Lateral.message(),
		MotorTorque:  w.MotorTorque,
		BrakeTorque:  w.BrakeTorque,
		SteerAngle:   w.SteerAngle,
	}
}

func (*decoder) wheel(m *pb.Wheel) Wheel {
	return Wheel{
		ID:           m.Id,
		Body:         m.Body,
		Mount:        vec3From(m.Mount),
		Up:           optional(m.Up, vec3From),
		Forward:      optional(m.Forward, vec3From),
		Radius:       m.Radius,
		Mass:         m.Mass,
		Travel:       m.Travel,
		Stiffness:    m.Stiffness,
		Damping:      m.Damping,
		Longitudinal: optional(m.Longitudinal, slipCurveFrom),
		Lateral:      optional(m.Lateral, slipCurveFrom),
		MotorTorque:  m.MotorTorque,
		BrakeTorque:  m.BrakeTorque,
		SteerAngle:   m.SteerAngle,
	}
}

func (c *SlipCurve) message() *pb.SlipCurve {
	if c == nil {
		return nil
	}
	return &pb.SlipCurve{PeakSlip: c.PeakSlip, PeakGrip: c.PeakGrip, SlideSlip: c.SlideSlip, SlideGrip: c.SlideGrip}
}

func slipCurveFrom(m *pb.SlipCurve) SlipCurve {
	return SlipCurve{m.PeakSlip, m.PeakGrip, m.SlideSlip, m.SlideGrip}
}

func (w WheelInputs) message() *pb.WheelInputs {
	if len(w.Wheels)+len(w.MotorTorques)+len(w.BrakeTorques)+len(w.SteerAngles) == 0 {
		return nil
	}
	return &pb.WheelInputs{
		Wheels:       pack(w.Wheels),
		MotorTorques: pack(w.MotorTorques),
		BrakeTorques: pack(w.BrakeTorques),
		SteerAngles:  pack(w.SteerAngles),
	}
}
