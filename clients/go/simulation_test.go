package hullwire_test

import (
	"reflect"
	"slices"
	"testing"

	"hullwire.invalid/hullwire"
)

func TestWhatIsReadCanBePutInAnotherSceneWhichGoesOnAlike(t *testing.T) {
	w := direct(t)
	scene := ok(w.client.CreateScene(w.ctx, "first", hullwire.SceneOptions{Simulation: &hullwire.Simulation{}}))(t)
	ok(scene.Step(w.ctx, hullwire.StepRequest{
		Time: new(0.0),
		Put: []hullwire.Body{
			{ID: 0, Shape: "ball", Pose: hullwire.At(-9, 0, 0), Type: hullwire.BodyStatic},
			{ID: 1, Shape: "ball", Pose: hullwire.At(2, 0, 0), Type: hullwire.BodyDynamic},
			{ID: 2, Shape: "ball", Pose: hullwire.At(4, 0, 0), Type: hullwire.BodyDynamic},
		},
		PutJoints: []hullwire.Joint{
			{Type: hullwire.JointTypeHinge, Body: 1, Anchor: hullwire.Vec3{-1, 0, 0}, Axis: &hullwire.Vec3{0, 0, 1}},
		},
		PutWheels: []hullwire.Wheel{{Body: 2}},
	}))(t)
	read := ok(scene.Contents(w.ctx))(t)
	equal(t, read.Bodies[0].Rigid, nil)
	equal(t, read.Joints[0].Motor, nil)
	equal(t, read.Joints[0].Connected, nil)

	other := ok(w.client.CreateScene(w.ctx, "second", read.Info.Options))(t)
	ok(other.Step(w.ctx, hullwire.StepRequest{
		Time: new(0.0), Put: read.Bodies, PutJoints: read.Joints, PutWheels: read.Wheels,
	}))(t)
	later := hullwire.StepRequest{Time: new(0.25)}
	ours, theirs := ok(scene.Step(w.ctx, later))(t), ok(other.Step(w.ctx, later))(t)
	equal(t, ours.Joints.Positions[0] < -0.2, true)
	same(t, theirs.Poses, ours.Poses)
}

func TestASceneWithoutASimulationIsNotReadAsHavingOne(t *testing.T) {
	w := direct(t)
	ok(w.scene.Step(w.ctx, hullwire.StepRequest{Put: []hullwire.Body{{Shape: "ball", Type: hullwire.BodyDynamic}}}))(t)
	read := ok(w.scene.Contents(w.ctx))(t)
	equal(t, read.Info.Options, hullwire.SceneOptions{})
	equal(t, len(ok(w.scene.Step(w.ctx, hullwire.StepRequest{Put: read.Bodies}))(t).Moved), 0)
}

func TestEachRowHasItsOwnCellOfEachColumn(t *testing.T) {
	impulses := hullwire.Impulses{
		Bodies: []hullwire.Pair{{}, {A: 1}}, Parts: []hullwire.Pair{{}, {A: 2}}, PointIDs: []uint32{0, 3},
		Points: []hullwire.Vec3{{}, {4}}, Normals: []hullwire.Vec3f{{}, {5}}, Impulses: []hullwire.Vec3f{{}, {6}},
	}
	same(t, slices.Collect(impulses.All()), []hullwire.Impulse{{}, {
		Bodies: hullwire.Pair{A: 1}, Parts: hullwire.Pair{A: 2}, PointID: 3,
		Point: hullwire.Vec3{4}, Normal: hullwire.Vec3f{5}, Impulse: hullwire.Vec3f{6},
	}})

	joints := hullwire.JointStates{
		Joints: []uint32{0, 1}, Positions: []float32{0, 2},
		Forces: []hullwire.Vec3f{{}, {3}}, Torques: []hullwire.Vec3f{{}, {4}},
	}
	same(t, slices.Collect(joints.All()), []hullwire.JointState{
		{}, {Joint: 1, Position: 2, Force: hullwire.Vec3f{3}, Torque: hullwire.Vec3f{4}},
	})

	wheels := hullwire.WheelStates{
		Wheels: []uint32{0, 1}, Extensions: []float32{0, 2}, SpinAngles: []float32{0, 3},
		SpinSpeeds: []float32{0, 4}, Grounded: []bool{false, true}, GroundBodies: []uint32{0, 5},
		Points: []hullwire.Vec3{{}, {6}}, Normals: []hullwire.Vec3f{{}, {7}}, Loads: []float32{0, 8},
		LongitudinalSlips: []float32{0, 9}, LateralSlips: []float32{0, 10},
	}
	same(t, slices.Collect(wheels.All()), []hullwire.WheelState{{}, {
		Wheel: 1, Extension: 2, SpinAngle: 3, SpinSpeed: 4, Grounded: true, GroundBody: 5,
		Point: hullwire.Vec3{6}, Normal: hullwire.Vec3f{7}, Load: 8, LongitudinalSlip: 9, LateralSlip: 10,
	}})
	for first := range wheels.All() {
		equal(t, first, hullwire.WheelState{})
		break
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}
