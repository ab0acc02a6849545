package hullwire_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/internal/testbed"
)

func TestEachContactHasItsOwnPoints(t *testing.T) {
	w := direct(t)
	ok(w.client.RegisterShape(w.ctx, "cube", hullwire.Box{HalfExtents: hullwire.Vec3{0.5, 0.5, 0.5}}))(t)
	request := hullwire.CollideRequest{
		Bodies: hullwire.Placements{
			Shapes:       []string{"cube", "ball"},
			ShapeIndices: []uint32{0, 0, 1},
			Positions:    []hullwire.Vec3{{}, {0, 0.75, 0}, {0.875, -0.25, 0}},
		},
		Pairs: hullwire.PairList{{A: 1, B: 2}, {A: 0, B: 1}, {A: 0, B: 2}},
	}
	columns := ok(w.client.Collide(w.ctx, request))(t).Contacts
	rows := slices.Collect(columns.All())
	want := []hullwire.Contact{
		{Bodies: hullwire.Pair{A: 0, B: 1}, Distance: -0.25, Normal: hullwire.Vec3f{0, 1, 0}, Pair: 1,
			Points: columns.Points[:4], Separations: []float32{-0.25, -0.25, -0.25, -0.25}, PointIDs: columns.PointIDs[:4]},
		{Bodies: hullwire.Pair{A: 0, B: 2}, Distance: -0.125, Normal: hullwire.Vec3f{1, 0, 0}, Pair: 2,
			Points: []hullwire.Vec3{{0.5, -0.25, 0}}, Separations: []float32{-0.125}, PointIDs: columns.PointIDs[4:]},
	}
	_ = append(rows[0].Points, hullwire.Vec3{9, 9, 9})
	if !reflect.DeepEqual(rows, want) {
		t.Fatalf("got %v, want %v", rows, want)
	}

	request.Pairs, request.Detail = hullwire.AllPairs{}, hullwire.DetailFlags
	rows = slices.Collect(ok(w.client.Collide(w.ctx, request))(t).Contacts.All())
	if !reflect.DeepEqual(rows, []hullwire.Contact{{Bodies: want[0].Bodies}, {Bodies: want[1].Bodies}}) {
		t.Fatal(rows)
	}
}

func TestRowsTakeEachFieldFromItsOwnColumn(t *testing.T) {
	contacts := hullwire.Contacts{Bodies: make([]hullwire.Pair, 2), Parts: []hullwire.Pair{{}, {A: 1, B: 2}}, Fractions: []float32{0, 0.5}}
	if last := slices.Collect(contacts.All())[1]; last.Parts != contacts.Parts[1] || last.Fraction != 0.5 {
		t.Fatal(last)
	}
	hits := hullwire.RayHits{
		Rays: []uint32{0, 1}, Bodies: []uint32{0, 2}, Parts: []uint32{0, 3}, Fractions: []float32{0, 4},
		Points: []hullwire.Vec3{{}, {5}}, Normals: []hullwire.Vec3f{{}, {6}},
	}
	equal(t, slices.Collect(hits.All())[1],
		hullwire.RayHit{Ray: 1, Body: 2, Part: 3, Fraction: 4, Point: hullwire.Vec3{5}, Normal: hullwire.Vec3f{6}})
}

func TestBetweenTurnsOnlyThePoseThatHasARotation(t *testing.T) {
	w := direct(t)
	ok(w.client.RegisterShape(w.ctx, "rod", hullwire.Capsule{Radius: 0.25, HalfHeight: 2, Axis: hullwire.AxisX}))(t)
	upright := hullwire.Pose{Position: hullwire.Vec3{1, 5, 0}, Rotation: &hullwire.Quat{Z: 1, W: 1}}
	request := hullwire.Between("rod", hullwire.Pose{}, "rod", upright)
	request.Margin = float32(math.Inf(1))
	if distance := ok(w.client.Collide(w.ctx, request))(t).Contacts.Distances[0]; math.Abs(float64(distance)-2.5) > 1e-4 {
		t.Fatal(distance)
	}
}

func TestANilPairListAsksAboutNoPair(t *testing.T) {
	w := direct(t)
	request := balls(3, 0)
	request.Pairs = hullwire.PairList(nil)
	equal(t, len(ok(w.client.Collide(w.ctx, request))(t).Hits), 0)
}

func TestBadInputNamesTheField(t *testing.T) {
	w := direct(t)
	for field, spoil := range map[string]func(*hullwire.CollideRequest){
		"rotations":        func(r *hullwire.CollideRequest) { r.Bodies.Rotations = []hullwire.Quat{{W: 1}} },
		"poses.rotations":  func(r *hullwire.CollideRequest) { r.Bodies.Rotations = make([]hullwire.Quat, 2) },
		"positions":        func(r *hullwire.CollideRequest) { r.Bodies.Positions[1][2] = math.NaN() },
		"shape_indices":    func(r *hullwire.CollideRequest) { r.Bodies.ShapeIndices = []uint32{0, 1} },
		"pairs":            func(r *hullwire.CollideRequest) { r.Pairs = hullwire.PairList{{A: 0, B: 2}} },
		"end_poses":        func(r *hullwire.CollideRequest) { r.EndPoses = &hullwire.Poses{} },
		"detail":           func(r *hullwire.CollideRequest) { r.Detail = 99 },
		"bodies.shapes[1]": func(r *hullwire.CollideRequest) { r.Bodies.Shapes = []string{"ball", "\xff"} },
	} {
		request := balls(1, 0)
		spoil(&request)
		_, err := w.client.Collide(w.ctx, request)
		fails(t, err, hullwire.ErrInvalidArgument, field)
		equal(t, status.Code(err), codes.InvalidArgument)
	}
	fails(t, errorOf(w.client.RegisterShape(w.ctx, "none", nil)), hullwire.ErrInvalidArgument, "entries[0].shape")
	for _, err := range w.client.ListShapes(w.ctx, -1) {
		fails(t, err, hullwire.ErrInvalidArgument, "page_size")
		return
	}
	t.Fatal("a negative page size was taken")
}

func TestOnlyTheDaemonLimitsARequestsSize(t *testing.T) {
	t.Parallel()
	ctx, client := testbed.Context(t), testbed.Connect(t, testbed.StartDaemon(t, "--max-message-bytes", "6000000").Address)
	ok(client.RegisterShape(ctx, "ball", hullwire.Sphere{Radius: 0.5}))(t)
	equal(t, len(ok(client.Collide(ctx, balls(100_000, 2)))(t).Hits), 100_000)
	fails(t, errorOf(client.Collide(ctx, balls(200_000, 2))), hullwire.ErrResourceExhausted, "6000000")

	stream := client.StreamCollide(ctx)
	succeeds(t, stream.Send(ctx, balls(200_000, 2)))
	fails(t, errorOf(stream.Recv(ctx)), hullwire.ErrResourceExhausted, "6000000")
}
