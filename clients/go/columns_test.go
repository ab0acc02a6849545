package hullwire

import (
	"slices"
	"testing"
	"unsafe"

	"hullwire.invalid/hullwire/internal/pb"
)

func TestAColumnIsAlignedWhereverItsBytesLie(t *testing.T) {
	want := []Vec3{{1, 2, 3}, {4, 5, 6}}
	for offset := range 8 {
		var d decoder
		got := unpack[Vec3](&d, append(make([]byte, offset, 64), pack(want)...)[offset:])
		if d.err != nil || !slices.Equal(got, want) || uintptr(unsafe.Pointer(&got[0]))%unsafe.Alignof(got[0]) != 0 {
			t.Errorf("at offset %d: %v at %p, %v", offset, got, got, d.err)
		}
	}
}

func TestAResponseThatDoesNotAddUpIsAnError(t *testing.T) {
	one, pair := pack([]uint32{1}), pack([]Pair{{0, 1}})
	for fault, read := range map[string]func(*decoder){
		"half a pair":     func(d *decoder) { d.contacts(&pb.Contacts{Bodies: one}) },
		"a long column":   func(d *decoder) { d.contacts(&pb.Contacts{Bodies: pair, Distances: pair}) },
		"too many points": func(d *decoder) { d.contacts(&pb.Contacts{Bodies: pair, PointCounts: one, Separations: pair}) },
		"a flag of 2":     func(d *decoder) { d.collideResult(&pb.CollideResponse{Hits: []byte{0, 2}}) },
		"a hit's body":    func(d *decoder) { d.rayHits(&pb.RayHits{Rays: one}) },
		"a push's point":  func(d *decoder) { d.impulses(&pb.Impulses{Bodies: pair}) },
		"a joint's force": func(d *decoder) { d.jointStates(&pb.JointStates{Joints: one, Positions: one}) },
		"a wheel's load":  func(d *decoder) { d.wheelStates(&pb.WheelStates{Loads: one}) },
		"a face's corner": func(d *decoder) { d.polyhedron(&pb.Polyhedron{FaceSizes: one}) },
		"an unknown kind": func(d *decoder) { d.shape(&pb.Shape{}) },
		"another scene":   func(d *decoder) { (&Scene{instance: 1}).queryResult(d, &pb.QueryResponse{Instance: 2}) },
	} {
		var d decoder
		if read(&d); d.err == nil {
			t.Errorf("%s goes unnoticed", fault)
		}
	}
}
