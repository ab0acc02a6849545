package hullwire

import (
	"context"

	"hullwire.invalid/hullwire/internal/pb"
)

// Selection says which pairs of bodies to test: a [PairList] or [AllPairs].
type Selection interface{ selectIn(*pb.CollideRequest) }

// PairList is pairs of body indices. An empty or nil list asks about no pair.
type PairList []Pair

// AllPairs finds every pair that hits, with the lower index as A.
type AllPairs struct{}

// CollideRequest is a batch of questions that needs no scene.
type CollideRequest struct {
	Bodies Placements
	// If left out: bodies (0, 1), (2, 3) and so on.
	Pairs  Selection
	Detail Detail
	// A pair hits when its signed distance is at most this. 0 asks for touching, a clearance for
	// near misses too, infinity for every pair's distance.
	Margin float32
	// One per pair, in place of Margin. Not with AllPairs.
	Margins []float32
	// Makes it a sweep: the bodies move and turn steadily to these poses, and each pair reports
	// when it first hits.
	EndPoses *Poses
	// In a sweep: reports the moment when each pair that hits is closest.
	ClosestApproach bool
	// In a sweep: passes over parts that hit at the start but are not being moved into.
	ApproachingOnly bool
}

// CollideResult answers a [CollideRequest].
type CollideResult struct {
	// One per pair; none with AllPairs.
	Hits     []bool
	Contacts Contacts
}

// Between is the request for one pair: two shapes, by id or name, as bodies 0 and 1.
func Between(shapeA string, poseA Pose, shapeB string, poseB Pose) CollideRequest {
	bodies := Placements{Shapes: []string{shapeA, shapeB}}
	for _, pose := range []Pose{poseA, poseB} {
		rotation := Quat{W: 1}
		if pose.Rotation != nil {
			rotation = *pose.Rotation
		}
		bodies.Positions = append(bodies.Positions, pose.Position)
		bodies.Rotations = append(bodies.Rotations, rotation)
	}
	return CollideRequest{Bodies: bodies}
}

// Collide tests a batch of pairs.
func (c *Client) Collide(ctx context.Context, request CollideRequest) (*CollideResult, error) {
	return call(ctx, c.route(), "CollisionService/Collide", repeatable, request.message(),
		(*decoder).collideResult)
}

// StreamCollide opens a stream of batches, which lasts until ctx ends or it is closed.
func (c *Client) StreamCollide(ctx context.Context) *Stream[CollideRequest, *CollideResult] {
	return openStream(ctx, c.route(), "CollisionService/StreamCollide",
		func(_ context.Context, request CollideRequest, tag uint64) (exchange[*CollideResult], error) {
			message := request.message()
			message.Tag = tag
			return newExchange(c.route(), repeatable, message, (*decoder).collideResult), nil
		})
}

func (pairs PairList) selectIn(m *pb.CollideRequest) {
	m.Selection = &pb.CollideRequest_Pairs{Pairs: &pb.PairList{Bodies: pack(pairs)}}
}

func (AllPairs) selectIn(m *pb.CollideRequest) {
	m.Selection = &pb.CollideRequest_AllPairs{AllPairs: true}
}

func (r CollideRequest) message() *pb.CollideRequest {
	m := &pb.CollideRequest{
		Bodies:          r.Bodies.message(),
		Detail:          pb.Detail(r.Detail),
		Margin:          r.Margin,
		Margins:         pack(r.Margins),
		EndPoses:        r.EndPoses.message(),
		ClosestApproach: r.ClosestApproach,
		ApproachingOnly: r.ApproachingOnly,
	}
	if r.Pairs != nil {
		r.Pairs.selectIn(m)
	}
	return m
}

func (d *decoder) collideResult(m *pb.CollideResponse) *CollideResult {
	return &CollideResult{unpackFlags(d, m.Hits), d.contacts(m.Contacts)}
}
