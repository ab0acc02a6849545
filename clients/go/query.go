package hullwire

import (
	"context"

	"hullwire.invalid/hullwire/internal/pb"
)

// Queries are questions to a scene, all answered at the same step.
type Queries struct {
	Rays   []Rays
	Probes []Probes
	Slides []Slides
}

// Answers has one entry for each in [Queries].
type Answers struct {
	Rays   []RayHits
	Probes []ProbeHits
	Slides []SlideEnds
}

// QueryResult answers [Scene.Query].
type QueryResult struct {
	// The last step that the answers saw.
	Tick uint64
	Answers
}

// View says which bodies a ray, probe or move sees, and when. Each slice has one entry for each of
// them, one for all, or none.
type View struct {
	// Poses are interpolated between steps. None: now.
	Times []float64
	// Against each body's Layers. None: every layer.
	Masks []uint32
	// A group to pass over, such as the shooter's own.
	IgnoreGroups    []uint32
	IncludeTriggers bool
}

// Query reads the scene's present or past.
func (s *Scene) Query(ctx context.Context, queries Queries) (*QueryResult, error) {
	return call(ctx, s.route, "SceneService/Query", repeatable, s.queryMessage(queries, 0), s.queryResult)
}

// StreamQuery opens a stream of queries, which lasts until ctx ends or it is closed.
func (s *Scene) StreamQuery(ctx context.Context) *Stream[Queries, *QueryResult] {
	return openStream(ctx, s.route, "SceneService/StreamQuery",
		func(_ context.Context, queries Queries, tag uint64) (exchange[*QueryResult], error) {
			return newExchange(s.route, repeatable, s.queryMessage(queries, tag), s.queryResult), nil
		})
}

func (s *Scene) queryMessage(queries Queries, tag uint64) *pb.QueryRequest {
	return &pb.QueryRequest{Tag: tag, Scene: s.Name(), Instance: s.instance, Epoch: s.epoch, Queries: queries.message()}
}

func (s *Scene) queryResult(d *decoder, m *pb.QueryResponse) *QueryResult {
	d.expect(m.Instance == s.instance, otherInstance)
	return &QueryResult{m.Tick, d.answers(m.Answers)}
}

func (q *Queries) message() *pb.Queries {
	if q == nil {
		return nil
	}
	return &pb.Queries{
		Rays:   encodeEach(q.Rays, Rays.message),
		Probes: encodeEach(q.Probes, Probes.message),
		Slides: encodeEach(q.Slides, Slides.message),
	}
}

func (d *decoder) answers(m *pb.Answers) Answers {
	return Answers{
		Rays:   decodeEach(d, m.GetRays(), (*decoder).rayHits),
		Probes: decodeEach(d, m.GetProbes(), (*decoder).probeHits),
		Slides: decodeEach(d, m.GetSlides(), (*decoder).slideEnds),
	}
}

func (v View) message() *pb.View {
	return &pb.View{
		Times:           pack(v.Times),
		Masks:           pack(v.Masks),
		IgnoreGroups:    pack(v.IgnoreGroups),
		IncludeTriggers: v.IncludeTriggers,
	}
}
