// Command fleet is a warehouse's twin: it tells the daemon where 5,000 vehicles are, tick by tick.
// Run monitor beside it to see what happens to them.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"time"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/examples/warehouse/site"
)

func main() {
	ticks := flag.Int("ticks", 300, "how many ticks to drive for")
	hurry := flag.Bool("hurry", false, "do not wait for the clock")
	flag.Parse()
	log.SetFlags(0)
	if err := run(context.Background(), *ticks, *hurry); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, ticks int, hurry bool) error {
	client, err := hullwire.Connect(ctx, "")
	if err != nil {
		return err
	}
	defer client.Close()
	scene, err := site.Join(ctx, client)
	if err != nil {
		return err
	}
	routes := site.Routes()
	if err := populate(ctx, client, scene, routes); err != nil {
		return err
	}

	// One request serves every tick: only its poses change.
	step := hullwire.StepRequest{Detail: hullwire.DetailEvents}
	for id := range routes {
		step.Moved = append(step.Moved, uint32(id))
	}
	positions, rotations := make([]hullwire.Vec3, len(routes)), make([]hullwire.Quat, len(routes))
	step.Poses = hullwire.Poses{Positions: positions, Rotations: rotations}

	clock := time.Tick(time.Duration(site.TickSeconds * float64(time.Second)))
	nearMisses := 0
	for tick := 1; tick <= ticks; tick++ {
		if !hurry {
			<-clock
		}
		for id, route := range routes {
			positions[id], rotations[id] = route.At(tick).Pose(site.VehicleSize)
		}
		result, err := scene.Step(ctx, step)
		if err != nil {
			return err
		}
		nearMisses += len(result.Near.Entered)
	}
	fmt.Printf("%d vehicles drove for %d ticks, with %d near misses\n", len(routes), ticks, nearMisses)
	_, err = scene.Step(ctx, hullwire.StepRequest{Remove: step.Moved})
	return err
}

func populate(ctx context.Context, client *hullwire.Client, scene *hullwire.Scene, routes []site.Route) error {
	shapes, err := client.RegisterShapes(ctx, hullwire.RegisterShapesRequest{Entries: []hullwire.ShapeEntry{
		{Shape: hullwire.Box{HalfExtents: site.VehicleSize}},
		{Shape: hullwire.Box{HalfExtents: site.ZoneSize}},
	}})
	if err != nil {
		return err
	}
	var bodies []hullwire.Body
	add := func(body hullwire.Body, place site.Place, size hullwire.Vec3) {
		position, rotation := place.Pose(size)
		body.ID, body.Pose = uint32(len(bodies)), hullwire.Pose{Position: position, Rotation: &rotation}
		bodies = append(bodies, body)
	}
	for _, route := range routes {
		add(hullwire.Body{Shape: shapes[0].ID}, route.At(0), site.VehicleSize)
	}
	for zone := range site.Zones {
		add(hullwire.Body{Shape: shapes[1].ID, Type: hullwire.BodyStatic, Trigger: true}, site.Zone(zone), site.ZoneSize)
	}
	_, err = scene.Step(ctx, hullwire.StepRequest{Put: bodies, Detail: hullwire.DetailEvents})
	return err
}
