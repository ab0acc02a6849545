// hullwire through its Go client and a running daemon, with the settings and the rounds of wire/.
package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"hullwire.invalid/hullwire"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

type invocation map[string]string

func (settings invocation) take(name string, otherwise ...string) string {
	defer delete(settings, name)
	if value, given := settings[name]; given {
		return value
	}
	if len(otherwise) == 0 {
		log.Fatalf("%s=... is missing", name)
	}
	return otherwise[0]
}

func (settings invocation) takeCount(name string) int {
	text := settings.take(name, "1")
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 {
		log.Fatalf("%s=%s is not a positive whole number", name, text)
	}
	return count
}

type filePair struct {
	Shapes [2]uint32
	Poses  [2]struct {
		Position hullwire.Vec3f
		Rotation hullwire.Quat
	}
	// The exact answers, which only the judge sees.
	_ [4]float32
}

type answer struct {
	Hit   uint32
	Value float32
}

func read[T any](file *bytes.Reader) (value T) {
	check(binary.Read(file, binary.LittleEndian, &value))
	return value
}

func readList[T any](file *bytes.Reader) []T {
	list := make([]T, read[uint32](file))
	check(binary.Read(file, binary.LittleEndian, list))
	return list
}

func readShapes(path string) (entries []hullwire.ShapeEntry) {
	if !strings.HasSuffix(path, ".hulls") {
		log.Fatal("this adapter takes only a .hulls file")
	}
	file := bytes.NewReader(must(os.ReadFile(path)))
	for range read[uint32](file) {
		points := readList[hullwire.Vec3f](file)
		var shape hullwire.Shape = hullwire.Hull{Points: points}
		if strings.HasSuffix(path, "box.hulls") {
			half := func(axis int) float64 { return math.Abs(float64(points[0][axis])) }
			shape = hullwire.Box{HalfExtents: hullwire.Vec3{half(0), half(1), half(2)}}
		}
		entries = append(entries, hullwire.ShapeEntry{Shape: shape})
	}
	return entries
}

func writeBodies(pairs []filePair, bodies hullwire.Placements) {
	for i := range pairs {
		for side := range 2 {
			pose, body := &pairs[i].Poses[side], 2*i+side
			bodies.ShapeIndices[body] = pairs[i].Shapes[side]
			for axis := range pose.Position {
				bodies.Positions[body][axis] = float64(pose.Position[axis])
			}
			bodies.Rotations[body] = pose.Rotation
		}
	}
}

func toAnswers(detail hullwire.Detail, hits []bool, distances []float32) []answer {
	answers := make([]answer, len(hits))
	for i, hit := range hits {
		if hit {
			answers[i].Hit = 1
		}
		if hit && detail != hullwire.DetailFlags {
			answers[i].Value, distances = distances[0], distances[1:]
		}
	}
	if len(distances) > 0 {
		log.Fatal("the flags and the contacts disagree")
	}
	return answers
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("error: ")
	settings := invocation{}
	for _, word := range os.Args[1:] {
		name, value, ok := strings.Cut(word, "=")
		if !ok {
			log.Fatalf("%q is not NAME=VALUE", word)
		}
		settings[name] = value
	}
	details := map[string]hullwire.Detail{"manifolds": hullwire.DetailManifold, "flags": hullwire.DetailFlags}
	detail, known := details[settings.take("job")]
	if !known || settings.take("clock", "wall") != "wall" {
		log.Fatal("this adapter answers only manifolds and flags, by the wall clock")
	}
	entries := readShapes(settings.take("shapes"))
	pairs := readList[filePair](bytes.NewReader(must(os.ReadFile(settings.take("pairs")))))
	pairs = slices.Repeat(pairs, settings.takeCount("copies"))
	batches, inFlight := settings.takeCount("batches"), settings.takeCount("in_flight")
	address, answerPath := settings.take("address"), settings.take("answers", "")
	for name := range settings {
		log.Fatalf("%s is not a setting of this adapter", name)
	}

	ctx := context.Background()
	client := must(hullwire.Connect(ctx, address))
	request := hullwire.CollideRequest{Detail: detail, Bodies: hullwire.Placements{
		ShapeIndices: make([]uint32, 2*len(pairs)),
		Positions:    make([]hullwire.Vec3, 2*len(pairs)),
		Rotations:    make([]hullwire.Quat, 2*len(pairs)),
	}}
	for _, shape := range must(client.RegisterShapes(ctx, hullwire.RegisterShapesRequest{Entries: entries})) {
		request.Bodies.Shapes = append(request.Bodies.Shapes, shape.ID)
	}
	stream := client.StreamCollide(ctx)

	var hits []bool
	var distances []float32
	receive := func() {
		result := must(stream.Recv(ctx))
		hits, distances = append(hits, result.Hits...), append(distances, result.Contacts.Distances...)
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		start := time.Now()
		hits, distances = hits[:0], distances[:0]
		for range batches {
			writeBodies(pairs, request.Bodies)
			check(stream.Send(ctx, request))
			if stream.Pending() == inFlight {
				receive()
			}
		}
		for stream.Pending() > 0 {
			receive()
		}
		seconds := time.Since(start).Seconds()
		if answerPath != "" {
			encoded := must(binary.Append(nil, binary.LittleEndian, toAnswers(detail, hits, distances)))
			check(os.WriteFile(answerPath, encoded, 0o666))
		}
		fmt.Println(seconds)
	}
}
