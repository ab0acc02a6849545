package hullwire

import (
	"iter"

	"hullwire.invalid/hullwire/internal/pb"
)

// Rays is a batch of rays.
type Rays struct {
	Origins []Vec3
	// From each origin to its ray's end.
	Displacements []Vec3f
	View          View
	// Every surface that each ray enters, nearest first, instead of the nearest alone.
	AllHits bool
}

// RayHits holds each field of [RayHit] for all hits at once. [RayHits.All] gives the rows.
type RayHits struct {
	Rays      []uint32
	Bodies    []uint32
	Parts     []uint32
	Fractions []float32
	Points    []Vec3
	Normals   []Vec3f

	// Rays left unanswered, because their time is outside the history.
	Expired []uint32
}

// RayHit is where a ray meets a body. A ray that starts inside a solid hits it at fraction 0.
type RayHit struct {
	// The ray's index, the body's id, and its child or triangle.
	Ray, Body, Part uint32
	// Of the ray's displacement.
	Fraction float32
	Point    Vec3
	// Out of the surface, towards the ray's origin.
	Normal Vec3f
}

// Len is the number of hits.
func (h RayHits) Len() int { return len(h.Rays) }

// All yields the hits in the order of their rays.
func (h RayHits) All() iter.Seq[RayHit] {
	return func(yield func(RayHit) bool) {
		for i, ray := range h.Rays {
			if !yield(RayHit{ray, h.Bodies[i], h.Parts[i], h.Fractions[i], h.Points[i], h.Normals[i]}) {
				return
			}
		}
	}
}

func (r Rays) message() *pb.Rays {
	return &pb.Rays{
		Origins:       pack(r.Origins),
		Displacements: pack(r.Displacements),
		View:          r.View.message(),
		AllHits:       r.AllHits,
	}
}

func (d *decoder) rayHits(m *pb.RayHits) RayHits {
	h := RayHits{
		Rays:      unpack[uint32](d, m.Rays),
		Bodies:    unpack[uint32](d, m.Bodies),
		Parts:     unpack[uint32](d, m.Parts),
		Fractions: unpack[float32](d, m.Fractions),
		Points:    unpack[Vec3](d, m.Points),
		Normals:   unpack[Vec3f](d, m.Normals),
		Expired:   unpack[uint32](d, m.Expired),
	}
	d.expect(allFull(h.Len(), len(h.Bodies), len(h.Parts), len(h.Fractions), len(h.Points), len(h.Normals)),
		"the rays' columns differ in length")
	return h
}
