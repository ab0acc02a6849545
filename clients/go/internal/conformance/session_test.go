package conformance

import (
	"bytes"
	"context"
	"iter"
	"maps"
	"testing"

	"hullwire.invalid/hullwire"
)

// A session makes the calls of one case, as tests/conformance/README.md describes them.
type session struct {
	t         *testing.T
	ctx       context.Context
	client    *hullwire.Client
	scenes    map[string]*hullwire.Scene
	nextWatch func() (*hullwire.Update, error, bool)
	archive   bytes.Buffer
}

type outcome struct {
	response any
	err      error
}

func outcomeOf(response any, err error) outcome { return outcome{toJSON(response), err} }

// fieldOf is the outcome of a call that returns a response's only field.
func fieldOf(name string) func(any, error) outcome {
	return func(value any, err error) outcome { return outcome{object{name: toJSON(value)}, err} }
}

// call makes one call through the public API. A stream takes all of the requests, others the first.
func (s *session) call(method string, requests ...object) []outcome {
	var name string
	rest := make([]object, len(requests))
	for i, request := range requests {
		rest[i] = maps.Clone(request)
		name, _ = take(rest[i], "scene").(string)
	}
	switch method {
	case "StreamCollide":
		return sendThenRead(s, s.client.StreamCollide(s.ctx), rest)
	case "StreamStep":
		return sendThenRead(s, s.scenes[name].StreamStep(s.ctx), rest)
	case "StreamQuery":
		for i := range rest {
			rest[i] = rest[i]["queries"].(object)
		}
		return sendThenRead(s, s.scenes[name].StreamQuery(s.ctx), rest)
	}
	return []outcome{s.callOnce(method, name, rest[0])}
}

func (s *session) callOnce(method, name string, request object) outcome {
	ctx, client, scene := s.ctx, s.client, s.scenes[name]
	switch method {
	case "GetServerInfo":
		return outcomeOf(client.ServerInfo(ctx))
	case "RegisterShapes":
		return fieldOf("shapes")(client.RegisterShapes(ctx, as[hullwire.RegisterShapesRequest](request)))
	case "GetShape":
		return outcomeOf(client.GetShape(ctx, as[string](request["shape"])))
	case "ListShapes":
		return fieldOf("shapes")(collect(client.ListShapes(ctx, as[int32](request["page_size"]))))
	case "DeleteShapes":
		return outcome{object{}, client.DeleteShapes(ctx, as[[]string](request["shapes"])...)}
	case "Collide":
		return outcomeOf(client.Collide(ctx, as[hullwire.CollideRequest](request)))
	case "Explain":
		return outcomeOf(client.Explain(ctx, as[string](request["shape_a"]), as[hullwire.Pose](request["pose_a"]),
			as[string](request["shape_b"]), as[hullwire.Pose](request["pose_b"])))
	case "CreateScene":
		return s.keep(client.CreateScene(ctx, name, as[hullwire.SceneOptions](request["options"])))
	case "GetScene", "DeleteScene":
		return s.callByName(method, name, request)
	case "ListScenes":
		return fieldOf("scenes")(collect(client.ListScenes(ctx, as[int32](request["page_size"]))))
	case "Step":
		return outcomeOf(scene.Step(ctx, as[hullwire.StepRequest](request)))
	case "Query":
		return outcomeOf(scene.Query(ctx, as[hullwire.Queries](request["queries"])))
	case "Watch":
		var stop func()
		s.nextWatch, stop = iter.Pull2(scene.Watch(ctx, as[hullwire.WatchOptions](request)))
		s.t.Cleanup(stop)
		fallthrough
	case "WatchNext":
		update, err, _ := s.nextWatch()
		return outcomeOf(update, err)
	case "ExportScene":
		s.archive.Reset()
		err := scene.Export(ctx, &s.archive, as[hullwire.ExportOptions](request))
		return outcome{object{"data": s.archive.String()}, err}
	case "ImportScene":
		return s.keep(client.ImportScene(ctx, name, bytes.NewReader(s.archive.Bytes())))
	}
	s.t.Fatalf("the client has no way to call %s", method)
	return outcome{}
}

func (s *session) callByName(method, name string, request object) outcome {
	scene, err := s.client.OpenScene(s.ctx, name)
	switch {
	case err != nil:
		return outcome{nil, err}
	case method == "DeleteScene":
		return outcome{object{}, scene.Delete(s.ctx)}
	case request["include_bodies"] == true:
		return outcomeOf(scene.Contents(s.ctx))
	}
	return fieldOf("info")(scene.Info(s.ctx))
}

func (s *session) keep(scene *hullwire.Scene, err error) outcome {
	if err != nil {
		return outcome{nil, err}
	}
	if s.scenes[scene.Name()] == nil {
		s.scenes[scene.Name()] = scene
	}
	return fieldOf("info")(scene.Info(s.ctx))
}

func sendThenRead[Request, Result any](s *session, stream *hullwire.Stream[Request, Result], requests []object) (outcomes []outcome) {
	defer stream.Close()
	for _, request := range requests {
		if err := stream.Send(s.ctx, as[Request](request)); err != nil {
			s.t.Fatal(err)
		}
	}
	stream.CloseSend()
	for result, err := range stream.All(s.ctx) {
		outcomes = append(outcomes, outcomeOf(result, err))
	}
	if len(outcomes) != len(requests) {
		s.t.Fatalf("%d requests gave %v", len(requests), outcomes)
	}
	return outcomes
}

func collect[T any](entries iter.Seq2[T, error]) (all []T, _ error) {
	for entry, err := range entries {
		if err != nil {
			return nil, err
		}
		all = append(all, entry)
	}
	return all, nil
}
