// Command monitor watches the warehouse that fleet drives, and prints its near misses, collisions
// and visits to safety zones until it is interrupted.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/examples/warehouse/site"
)

func main() {
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := run(ctx); !errors.Is(err, context.Canceled) {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	client, err := hullwire.Connect(ctx, "")
	if err != nil {
		return err
	}
	defer client.Close()
	scene, err := site.Join(ctx, client)
	if err != nil {
		return err
	}
	for update, err := range scene.Watch(ctx, hullwire.WatchOptions{}) {
		if err != nil {
			return err
		}
		if update.Snapshot {
			fmt.Printf("tick %d: starting afresh with what is so now\n", update.Tick)
		}
		report(update.Tick, update.Near, "nearly hits vehicle", "is clear of vehicle")
		report(update.Tick, update.Collisions, "hits vehicle", "lets go of vehicle")
		// A pair has its lower id first, so the zone is B.
		report(update.Tick, update.Triggers, "enters zone", "leaves zone")
	}
	return nil
}

func report(tick uint64, events hullwire.PairEvents, entered, exited string) {
	for _, pair := range events.Entered {
		fmt.Printf("tick %d: vehicle %d %s %d\n", tick, pair.A, entered, pair.B)
	}
	for _, pair := range events.Exited {
		fmt.Printf("tick %d: vehicle %d %s %d\n", tick, pair.A, exited, pair.B)
	}
}
