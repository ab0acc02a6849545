package hullwire

import "hullwire.invalid/hullwire/internal/pb"

// Slides is moves that slide along what they meet, as a character's do.
type Slides struct {
	// Convex shapes, at their starts. They do not turn, nor meet each other.
	Bodies Placements
	// The way that each would go if nothing were there.
	Displacements []Vec3f
	// Triggers stop nothing, so IncludeTriggers is an error.
	View View
	// Nil: +y.
	Up *Vec3
	// Anything steeper is a wall, which is never climbed. Nil: 45.
	MaxSlopeDegrees *float32
	// A move that starts on the ground climbs ledges up to this high.
	StepHeight float32
	// The gap that a move keeps from what it meets. Nil: 0.01.
	Skin *float32
}

// SlideEnds answers [Slides]. Its first four slices have one entry per move.
type SlideEnds struct {
	Positions []Vec3
	// Whether anything stopped, turned or lifted it.
	Blocked []bool
	// Whether it ends within twice the skin of ground that is not too steep.
	Grounded []bool
	// Out of that ground, or zeros.
	GroundNormals []Vec3f
	// What each move met, in order. A is the move's index, B the body's id.
	Contacts Contacts
	// Moves left unanswered, because their time is outside the history. They stay put, blocked.
	Expired []uint32
}

func (s Slides) message() *pb.Slides {
	return &pb.Slides{
		Bodies:          s.Bodies.message(),
		Displacements:   pack(s.Displacements),
		View:            s.View.message(),
		Up:              s.Up.message(),
		MaxSlopeDegrees: s.MaxSlopeDegrees,
		StepHeight:      s.StepHeight,
		Skin:            s.Skin,
	}
}

func (d *decoder) slideEnds(m *pb.SlideEnds) SlideEnds {
	return SlideEnds{
		Positions:     unpack[Vec3](d, m.Positions),
		Blocked:       unpackFlags(d, m.Blocked),
		Grounded:      unpackFlags(d, m.Grounded),
		GroundNormals: unpack[Vec3f](d, m.GroundNormals),
		Contacts:      d.contacts(m.Contacts),
		Expired:       unpack[uint32](d, m.Expired),
	}
}
