package hullwire

import (
	"context"
	"iter"

	"google.golang.org/grpc/codes"

	"hullwire.invalid/hullwire/internal/pb"
)

// Scene is a handle on a world that remembers its bodies, contacts and recent past. It stands for
// the scene that it first saw: once that is gone, every call fails with [ErrSceneLost], even if
// another has taken its name. Once it has gone back to a checkpoint, every call but Delete fails
// with [ErrTicksLost]. It is safe for concurrent use.
type Scene struct {
	route    route
	instance uint64
	epoch    uint64
	stepping turn
	ticks    ticks
}

// SceneOptions are fixed when a scene is created.
type SceneOptions struct {
	// Bodies this close already make a contact, and are near. Triggers ignore it.
	Margin float32
	// How far back queries can look, by the scene's clock.
	HistorySeconds float64
	// How far past the last step queries can look.
	ExtrapolationSeconds float64
	// As in Unity: two solid bodies meet only if at least one is dynamic.
	DynamicContactsOnly bool
	// The scene is deleted once nobody has created, stepped or queried it for this long. 0: never.
	IdleSeconds float64
	// The scene outlives its daemon: a restart loses nothing, and a crash only its last steps.
	Durable bool
	// If not nil, the scene moves its own dynamic bodies.
	Simulation *Simulation
}

// SceneInfo sums up a scene.
type SceneInfo struct {
	Name    string
	Options SceneOptions
	// Of the last step.
	Tick      uint64
	Time      float64
	BodyCount uint32
	// Random. A scene that is made again under the same name has another.
	Instance uint64
	// The earliest time that a query can look at.
	OldestTime float64
	// Of its bodies, pairs and history; not of its shapes.
	MemoryBytes uint64
	// 1 at first. It rises whenever steps may have been lost.
	Epoch uint64
}

// SceneContents is a scene as of one step.
type SceneContents struct {
	Info SceneInfo
	// With shape ids, and their present velocities.
	Bodies []Body
	// These two have their present inputs.
	Joints []Joint
	Wheels []Wheel
	// Ids of bodies.
	Asleep []uint32
}

// CreateScene makes a scene, or joins the one of that name if it has the same options.
func (c *Client) CreateScene(ctx context.Context, name string, options SceneOptions) (*Scene, error) {
	message := &pb.CreateSceneRequest{Scene: name, Options: options.message()}
	return call(ctx, route{client: c, scene: name}, "SceneService/CreateScene", repeatable, message,
		func(_ *decoder, m *pb.CreateSceneResponse) *Scene { return c.hold(m.Info) })
}

// OpenScene joins a scene that exists, or fails with [ErrNotFound].
func (c *Client) OpenScene(ctx context.Context, name string) (*Scene, error) {
	return call(ctx, route{client: c, scene: name}, "SceneService/GetScene", repeatable,
		&pb.GetSceneRequest{Scene: name},
		func(_ *decoder, m *pb.GetSceneResponse) *Scene { return c.hold(m.Info) })
}

// ListScenes yields every scene, as [Client.ListShapes] does shapes.
func (c *Client) ListScenes(ctx context.Context, pageSize int32) iter.Seq2[SceneInfo, error] {
	return everyPage(func(token string) (page[SceneInfo], error) {
		message := &pb.ListScenesRequest{PageSize: pageSize, PageToken: token}
		return call(ctx, c.route(), "SceneService/ListScenes", repeatable, message,
			func(d *decoder, m *pb.ListScenesResponse) page[SceneInfo] {
				return page[SceneInfo]{decodeEach(d, m.Scenes, (*decoder).sceneInfo), m.NextPageToken}
			})
	})
}

func (c *Client) hold(info *pb.SceneInfo) *Scene {
	s := &Scene{
		route:    route{c, info.GetName(), true},
		instance: info.GetInstance(),
		epoch:    info.GetEpoch(),
		stepping: make(turn, 1),
	}
	s.ticks.catchUp(info.GetTick())
	return s
}

// Name is the scene's name.
func (s *Scene) Name() string { return s.route.scene }

// Info fetches the scene's summary.
func (s *Scene) Info(ctx context.Context) (SceneInfo, error) {
	contents, err := s.get(ctx, false)
	return contents.Info, err
}

// Bodies fetches the scene's bodies, with shape ids, and its summary at the same step.
func (s *Scene) Bodies(ctx context.Context) ([]Body, SceneInfo, error) {
	contents, err := s.get(ctx, true)
	return contents.Bodies, contents.Info, err
}

// Contents is [Scene.Bodies] with a simulation's joints and wheels, and what sleeps.
func (s *Scene) Contents(ctx context.Context) (SceneContents, error) { return s.get(ctx, true) }

func (s *Scene) get(ctx context.Context, includeBodies bool) (SceneContents, error) {
	message := &pb.GetSceneRequest{Scene: s.Name(), IncludeBodies: includeBodies}
	contents, err := call(ctx, s.route, "SceneService/GetScene", repeatable, message, (*decoder).contents)
	if err == nil && contents.Info.Instance != s.instance {
		err = s.route.lost(codes.FailedPrecondition)
	}
	if err == nil && contents.Info.Epoch != s.epoch {
		err = s.route.ticksLost()
	}
	if err != nil {
		return SceneContents{}, err
	}
	return contents, nil
}

// Delete removes the scene, and ends its streams. It is not retried.
func (s *Scene) Delete(ctx context.Context) error {
	message := &pb.DeleteSceneRequest{Scene: s.Name(), Instance: s.instance}
	return s.route.invoke(ctx, "SceneService/DeleteScene", onlyOnce, message, &pb.DeleteSceneResponse{})
}

func (o SceneOptions) message() *pb.SceneOptions {
	return &pb.SceneOptions{
		Margin:               o.Margin,
		HistorySeconds:       o.HistorySeconds,
		ExtrapolationSeconds: o.ExtrapolationSeconds,
		DynamicContactsOnly:  o.DynamicContactsOnly,
		IdleSeconds:          o.IdleSeconds,
		Durable:              o.Durable,
		Simulation:           o.Simulation.message(),
	}
}

func (*decoder) sceneInfo(m *pb.SceneInfo) SceneInfo {
	o := m.GetOptions()
	return SceneInfo{
		Name: m.GetName(),
		Options: SceneOptions{
			Margin:               o.GetMargin(),
			HistorySeconds:       o.GetHistorySeconds(),
			ExtrapolationSeconds: o.GetExtrapolationSeconds(),
			DynamicContactsOnly:  o.GetDynamicContactsOnly(),
			IdleSeconds:          o.GetIdleSeconds(),
			Durable:              o.GetDurable(),
			Simulation:           optional(o.GetSimulation(), simulationFrom),
		},
		Tick:        m.GetTick(),
		Time:        m.GetTime(),
		BodyCount:   m.GetBodyCount(),
		Instance:    m.GetInstance(),
		OldestTime:  m.GetOldestTime(),
		MemoryBytes: m.GetMemoryBytes(),
		Epoch:       m.GetEpoch(),
	}
}

func (d *decoder) contents(m *pb.GetSceneResponse) SceneContents {
	return SceneContents{
		Info:   d.sceneInfo(m.Info),
		Bodies: decodeEach(d, m.Bodies, (*decoder).body),
		Joints: decodeEach(d, m.Joints, (*decoder).joint),
		Wheels: decodeEach(d, m.Wheels, (*decoder).wheel),
		Asleep: unpack[uint32](d, m.Asleep),
	}
}
