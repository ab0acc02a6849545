package hullwire

import "hullwire.invalid/hullwire/internal/pb"

// Probes is shapes that are tried against a scene without joining it.
type Probes struct {
	Bodies Placements
	// These five as in [CollideRequest].
	Detail          Detail
	Margin          float32
	EndPoses        *Poses
	ClosestApproach bool
	ApproachingOnly bool

	View View
	// Per set, only the contact of least distance, or in a sweep the earliest.
	NearestOnly bool
	// Consecutive probes form sets of this size, such as one robot configuration's links. 0: 1.
	SetSize uint32
	// Indices within a set that are also tried against each other.
	SelfPairs []Pair
}

// ProbeHits answers [Probes].
type ProbeHits struct {
	// One per set.
	Hits []bool
	// A is the probe's index, B the body's id.
	Contacts Contacts
	// A and B are both probe indices.
	SelfContacts Contacts
	// Sets left unanswered, because a time is outside the history. They count as hits.
	Expired []uint32
}

func (p Probes) message() *pb.Probes {
	return &pb.Probes{
		Bodies:          p.Bodies.message(),
		Detail:          pb.Detail(p.Detail),
		Margin:          p.Margin,
		EndPoses:        p.EndPoses.message(),
		ClosestApproach: p.ClosestApproach,
		ApproachingOnly: p.ApproachingOnly,
		View:            p.View.message(),
		NearestOnly:     p.NearestOnly,
		SetSize:         p.SetSize,
		SelfPairs:       pack(p.SelfPairs),
	}
}

func (d *decoder) probeHits(m *pb.ProbeHits) ProbeHits {
	return ProbeHits{
		Hits:         unpackFlags(d, m.Hits),
		Contacts:     d.contacts(m.Contacts),
		SelfContacts: d.contacts(m.SelfContacts),
		Expired:      unpack[uint32](d, m.Expired),
	}
}
