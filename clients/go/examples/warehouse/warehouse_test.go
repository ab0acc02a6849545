// Package warehouse tests the example's two programs.
package warehouse

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/examples/warehouse/site"
	"hullwire.invalid/hullwire/internal/testbed"
)

const (
	ticks = 60
	// The contract's, for a vehicle of size 1.6 against a zone of size 10.2. A pair this close to
	// its threshold may go either way.
	tolerance = 2e-5*1.6 + 1e-6*10.2
)

// A relation is a set of pairs, kept from the monitor's lines alone.
type relation struct {
	entered, exited string
	threshold       float64
	pairs           map[hullwire.Pair]bool
	entries         int
}

type event struct {
	verb string
	pair hullwire.Pair
}

func TestTheMonitorsEventsAgreeWithBruteForce(t *testing.T) {
	events, summary := runBoth(t)
	near := &relation{"nearly hits vehicle", "is clear of vehicle", site.NearMiss, map[hullwire.Pair]bool{}, 0}
	touching := &relation{"hits vehicle", "lets go of vehicle", 0, map[hullwire.Pair]bool{}, 0}
	inZone := &relation{"enters zone", "leaves zone", 0, map[hullwire.Pair]bool{}, 0}

	routes := site.Routes()
	for tick := range ticks + 2 {
		var vehicles []site.Place
		// The last step removes them.
		for i := 0; i < len(routes) && tick <= ticks; i++ {
			vehicles = append(vehicles, routes[i].At(tick))
		}
		ofVehicles, ofZones := distances(vehicles, site.NearMiss+tolerance)
		// The step that puts the vehicles is the scene's tick 1.
		seen := events[tick+1]
		if err := errors.Join(near.advance(seen, ofVehicles), touching.advance(seen, ofVehicles), inZone.advance(seen, ofZones)); err != nil {
			t.Fatalf("tick %d: %v", tick+1, err)
		}
		if tick == 0 {
			near.entries, touching.entries, inZone.entries = 0, 0, 0
		}
	}
	if want := fmt.Sprintf("5000 vehicles drove for %d ticks, with %d near misses\n", ticks, near.entries); summary != want {
		t.Errorf("the fleet says %q, want %q", summary, want)
	}
	t.Logf("%d near misses, %d collisions, %d entries to zones", near.entries, touching.entries, inZone.entries)
	if min(near.entries, touching.entries, inZone.entries) < 50 {
		t.Error("too little happens for the test to mean much")
	}
}

func (r *relation) advance(events []event, distances map[hullwire.Pair]float64) error {
	for _, e := range events {
		switch {
		case e.verb == r.entered && !r.pairs[e.pair]:
			r.pairs[e.pair] = true
			r.entries++
		case e.verb == r.exited && r.pairs[e.pair]:
			delete(r.pairs, e.pair)
		case e.verb == r.entered || e.verb == r.exited:
			return fmt.Errorf("%v changes nothing", e)
		}
	}
	for pair, distance := range distances {
		if distance < r.threshold-tolerance && !r.pairs[pair] {
			return fmt.Errorf("%v at %v lacks %q", pair, distance, r.entered)
		}
	}
	for pair := range r.pairs {
		if distance, close := distances[pair]; !close || distance > r.threshold+tolerance {
			return fmt.Errorf("%v lacks %q", pair, r.exited)
		}
	}
	return nil
}

// runBoth returns the monitor's events by tick, and what the fleet printed.
func runBoth(t *testing.T) (map[int][]event, string) {
	folder := t.TempDir()
	if output, err := exec.Command("go", "build", "-o", folder, "./fleet", "./monitor").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	ctx, daemon := testbed.Context(t), testbed.StartDaemon(t)
	t.Setenv("HULLWIRE_ADDRESS", daemon.Address)
	monitor := exec.CommandContext(ctx, filepath.Join(folder, "monitor"))
	fleet := exec.CommandContext(ctx, filepath.Join(folder, "fleet"), "-hurry", "-ticks", strconv.Itoa(ticks))
	var summary strings.Builder
	monitor.Stderr, fleet.Stderr, fleet.Stdout = os.Stderr, os.Stderr, &summary
	output, err := monitor.StdoutPipe()
	if err := errors.Join(err, monitor.Start()); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(output)
	if !lines.Scan() || !strings.HasPrefix(lines.Text(), "tick 0: starting afresh") {
		t.Fatalf("the monitor began with %q", lines.Text())
	}
	if err := fleet.Start(); err != nil {
		t.Fatal(err)
	}

	events := map[int][]event{}
	form := regexp.MustCompile(`^tick (\d+): vehicle (\d+) (.+) (\d+)$`)
	for lines.Scan() {
		words := form.FindStringSubmatch(lines.Text())
		if words == nil {
			t.Fatalf("the monitor said %q", lines.Text())
		}
		var tick int
		e := event{verb: words[3]}
		fmt.Sscan(words[1]+" "+words[2]+" "+words[4], &tick, &e.pair.A, &e.pair.B)
		if tick == ticks+2 && events[tick] == nil {
			// It finishes the update that it is printing.
			_ = monitor.Process.Signal(os.Interrupt)
		}
		events[tick] = append(events[tick], e)
	}
	if err := errors.Join(fleet.Wait(), monitor.Wait()); err != nil {
		t.Fatal(err)
	}
	return events, summary.String()
}
