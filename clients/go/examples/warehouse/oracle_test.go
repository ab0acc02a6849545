package warehouse

import (
	"math"
	"testing"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/examples/warehouse/site"
)

// A footprint is a box's corners on the floor, counter-clockwise. Every box stands on the floor and
// is taller than any overlap that matters here, so footprints decide each event.
type footprint [4]complex128

func footprintOf(place site.Place, size hullwire.Vec3) (f footprint) {
	turn := complex(math.Cos(place.Heading), math.Sin(place.Heading))
	for i, signs := range [4][2]float64{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		f[i] = complex(place.X, place.Y) + turn*complex(signs[0]*size[0], signs[1]*size[1])
	}
	return f
}

// signedDistance is the gap between two footprints, or minus the depth of their overlap.
func signedDistance(a, b footprint) float64 {
	separation, gap := math.Inf(-1), math.Inf(1)
	for _, both := range [2][2]footprint{{a, b}, {b, a}} {
		for i, start := range both[0] {
			side := both[0][(i+1)%4] - start
			length := math.Hypot(real(side), imag(side))
			outside := math.Inf(1)
			for _, corner := range both[1] {
				// Along the side, and into the footprint.
				local := (corner - start) / side * complex(length, 0)
				outside = min(outside, -imag(local))
				gap = min(gap, math.Hypot(real(local)-min(max(real(local), 0), length), imag(local)))
			}
			separation = max(separation, outside)
		}
	}
	if separation <= 0 {
		return separation
	}
	return gap
}

// distances tries every pair, and leaves out only those whose circles are farther apart than reach.
func distances(vehicles []site.Place, reach float64) (ofVehicles, ofZones map[hullwire.Pair]float64) {
	ofVehicles, ofZones = map[hullwire.Pair]float64{}, map[hullwire.Pair]float64{}
	circles := 2*math.Hypot(site.VehicleSize[0], site.VehicleSize[1]) + reach
	withZone := circles + math.Hypot(site.ZoneSize[0], site.ZoneSize[1])
	for a, place := range vehicles {
		own := footprintOf(place, site.VehicleSize)
		within := func(other site.Place, radius float64) bool {
			x, y := other.X-place.X, other.Y-place.Y
			return x*x+y*y <= radius*radius
		}
		for b := a + 1; b < len(vehicles); b++ {
			if within(vehicles[b], circles) {
				pair := hullwire.Pair{A: uint32(a), B: uint32(b)}
				ofVehicles[pair] = signedDistance(own, footprintOf(vehicles[b], site.VehicleSize))
			}
		}
		for index := range site.Zones {
			if zone := site.Zone(index); within(zone, withZone) {
				pair := hullwire.Pair{A: uint32(a), B: uint32(site.Vehicles + index)}
				ofZones[pair] = signedDistance(own, footprintOf(zone, site.ZoneSize))
			}
		}
	}
	return ofVehicles, ofZones
}

func TestTheOracleOnPlainCases(t *testing.T) {
	size := hullwire.Vec3{2, 1, 1}
	for place, want := range map[site.Place]float64{
		{X: 5}: 1, {X: 7, Y: 6}: 5, {X: 3.5}: -0.5, {X: 4}: 0, {}: -2,
		{X: 4, Heading: math.Pi / 2}: 1, {Heading: math.Pi / 2}: -3,
	} {
		if got := signedDistance(footprintOf(site.Place{}, size), footprintOf(place, size)); math.Abs(got-want) > 1e-12 {
			t.Errorf("%v is %v away, want %v", place, got, want)
		}
	}
}
