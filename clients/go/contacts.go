package hullwire

import (
	"iter"

	"hullwire.invalid/hullwire/internal/pb"
)

// Contacts holds each field of [Contact] for all contacts at once. [Contacts.All] gives the rows.
// With [DetailFlags] or [DetailEvents], at most Bodies is filled.
type Contacts struct {
	// One per contact.
	Bodies      []Pair
	Parts       []Pair
	Distances   []float32
	Normals     []Vec3f
	PointCounts []uint32
	// One per contact of a sweep.
	Fractions []float32
	// One per contact, where the request has a [PairList].
	Pairs []uint32

	// One per point, contact after contact.
	Points      []Vec3
	Separations []float32
	PointIDs    []uint32

	// The pairs of bodies with over 256 contacts, of which the least distant are kept.
	Truncated []Pair
}

// Contact is where two convex parts hit. A field that the request did not ask for is zero.
type Contact struct {
	// Body indices, or body ids in a scene.
	Bodies Pair
	// Of each body: a compound's child, else a triangle; 0 for a convex shape.
	Parts Pair
	// The gap if positive, minus the penetration depth if negative.
	Distance float32
	// From A towards B. Moving B by -Distance * Normal leaves the two just touching.
	Normal Vec3f
	// In a sweep: the share of the motion, 0 to 1, at which the contact occurs.
	Fraction float32
	// Its index in the request's [PairList].
	Pair uint32

	// On A's surface. A point's partner on B is point + separation * Normal.
	Points      []Vec3
	Separations []float32
	// Each stays the same while the same two features touch.
	PointIDs []uint32
}

// Len is the number of contacts.
func (c Contacts) Len() int { return len(c.Bodies) }

// All yields the contacts in order. Their points share the memory of c.
func (c Contacts) All() iter.Seq[Contact] {
	return func(yield func(Contact) bool) {
		end := 0
		for i, bodies := range c.Bodies {
			start := end
			end += int(rowOrZero(c.PointCounts, i))
			contact := Contact{
				Bodies:      bodies,
				Parts:       rowOrZero(c.Parts, i),
				Distance:    rowOrZero(c.Distances, i),
				Normal:      rowOrZero(c.Normals, i),
				Fraction:    rowOrZero(c.Fractions, i),
				Pair:        rowOrZero(c.Pairs, i),
				Points:      rowsOrNone(c.Points, start, end),
				Separations: rowsOrNone(c.Separations, start, end),
				PointIDs:    rowsOrNone(c.PointIDs, start, end),
			}
			if !yield(contact) {
				return
			}
		}
	}
}

func rowOrZero[T any](column []T, i int) (row T) {
	if len(column) > 0 {
		row = column[i]
	}
	return row
}

// The capacity ends with the rows, so that appending to them cannot overwrite the next contact's.
func rowsOrNone[T any](column []T, start, end int) []T {
	if len(column) == 0 {
		return nil
	}
	return column[start:end:end]
}

func fullOrEmpty(rows int, lengths ...int) bool {
	for _, length := range lengths {
		if length != 0 && length != rows {
			return false
		}
	}
	return true
}

func (d *decoder) contacts(m *pb.Contacts) Contacts {
	c := Contacts{
		Bodies:      unpack[Pair](d, m.GetBodies()),
		Parts:       unpack[Pair](d, m.GetParts()),
		Distances:   unpack[float32](d, m.GetDistances()),
		Normals:     unpack[Vec3f](d, m.GetNormals()),
		PointCounts: unpack[uint32](d, m.GetPointCounts()),
		Fractions:   unpack[float32](d, m.GetFractions()),
		Pairs:       unpack[uint32](d, m.GetPairs()),
		Points:      unpack[Vec3](d, m.GetPoints()),
		Separations: unpack[float32](d, m.GetSeparations()),
		PointIDs:    unpack[uint32](d, m.GetPointIds()),
		Truncated:   unpack[Pair](d, m.GetTruncated()),
	}
	points := 0
	for _, count := range c.PointCounts {
		points += int(count)
	}
	d.expect(fullOrEmpty(c.Len(), len(c.Parts), len(c.Distances), len(c.Normals), len(c.PointCounts),
		len(c.Fractions), len(c.Pairs)), "the contacts' columns differ in length")
	d.expect(fullOrEmpty(points, len(c.Points), len(c.Separations), len(c.PointIDs)),
		"the contacts' points differ from their counts")
	return c
}
