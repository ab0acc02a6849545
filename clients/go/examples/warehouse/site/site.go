// Package site is the made-up warehouse that the fleet and the monitor share. Z is up, in metres.
package site

import (
	"context"
	"math"
	"math/rand/v2"

	"hullwire.invalid/hullwire"
)

const (
	// Vehicles have the ids from 0, and the zones those after them.
	Vehicles = 5000
	Zones    = 60
	// NearMiss is the gap at which two vehicles are too close.
	NearMiss = 0.5
	// TickSeconds is how far the vehicles drive in one step.
	TickSeconds = 0.1

	length, width = 400.0, 300.0
)

// The half extents of the two boxes.
var (
	VehicleSize = hullwire.Vec3{0.6, 0.4, 0.3}
	ZoneSize    = hullwire.Vec3{4, 3, 1}
)

// Join creates the scene or finds it there, so either process may start first.
func Join(ctx context.Context, client *hullwire.Client) (*hullwire.Scene, error) {
	return client.CreateScene(ctx, "warehouse", hullwire.SceneOptions{Margin: NearMiss})
}

// A Place is a position on the floor, and a heading in radians.
type Place struct{ X, Y, Heading float64 }

// Pose is where a box of the given half extents stands at p.
func (p Place) Pose(size hullwire.Vec3) (hullwire.Vec3, hullwire.Quat) {
	sine, cosine := math.Sincos(p.Heading / 2)
	return hullwire.Vec3{p.X, p.Y, size[2]}, hullwire.Quat{Z: float32(sine), W: float32(cosine)}
}

// Zone is the place of a safety zone. They lie in a grid.
func Zone(index int) Place {
	return Place{X: (float64(index%10) + 0.5) * length / 10, Y: (float64(index/10) + 0.5) * width / (Zones / 10)}
}

// A Route runs up one side of an aisle, turns, and comes back down the other.
type Route struct {
	middle                      Place
	aisle, radius, speed, start float64
}

// Routes gives each vehicle's, the same every time. Nobody gives way, so there is much to report.
func Routes() []Route {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	routes := make([]Route, Vehicles)
	for i := range routes {
		middle := Place{between(0, length), between(0, width), float64(i%2) * math.Pi / 2}
		routes[i] = Route{middle, between(5, 30), between(1, 2), between(0.5, 2.5), between(0, 100)}
	}
	return routes
}

// At is where the route's vehicle is at a tick.
func (r Route) At(tick int) Place {
	halfLap := r.aisle + math.Pi*r.radius
	laps, driven := math.Modf((r.start + r.speed*TickSeconds*float64(tick)) / halfLap)
	driven *= halfLap
	turned := max(driven-r.aisle, 0) / r.radius
	along := min(driven, r.aisle) - r.aisle/2 + r.radius*math.Sin(turned)
	across := -r.radius * math.Cos(turned)

	heading := r.middle.Heading + laps*math.Pi
	sine, cosine := math.Sincos(heading)
	return Place{r.middle.X + along*cosine - across*sine, r.middle.Y + along*sine + across*cosine, heading + turned}
}
