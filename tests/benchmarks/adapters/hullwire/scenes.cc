// A swarm as a scene. Its own settings: history=SECONDS; steps=N, how many make a round; and
// warm=N, which first plays the swarm there and back N times.
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "columns.h"
#include "engine.h"
#include "hullwire/core/scene/queries/scene_querier.h"
#include "hullwire/core/scene/scene.h"
#include "jobs.h"
#include "scene_workload.h"

namespace hullwire::bench {
namespace {

class SwarmScene {
 public:
  // Puts every body at its start.
  SwarmScene(Invocation& invocation, Collider& collider, std::optional<Detail> detail)
      : swarm_(invocation),
        collider_(collider),
        scene_(OrFail(Scene::Create({.history_seconds = invocation.TakeNumber("history", 0)}, {},
                                    collider.options().instruction_set))),
        detail_(detail),
        positions_(3 * swarm_.movers().size()),
        rotations_(4 * swarm_.movers().size()) {
    const CookedShapes shapes(swarm_.shapes());
    std::vector<Body> bodies(swarm_.start().size());
    for (BodyId id = 0; id < bodies.size(); ++id) {
      const auto [p, q] = swarm_.start()[id];
      bodies[id] = {.id = id,
                    .shape = shapes.owners[swarm_.shape_of_body()[id]],
                    .pose = {{p[0], p[1], p[2]}, {q[0], q[1], q[2], q[3]}}};
    }
    Check(scene_->Step({.put = bodies, .detail = detail_}, collider_, result_));
  }

  void Advance() {
    WritePoses(swarm_.Advance(), positions_.data(), rotations_.data());
    const StepInput input{.time = swarm_.time(),
                          .moved = swarm_.movers(),
                          .poses = {positions_, rotations_},
                          .detail = detail_};
    Check(scene_->Step(input, collider_, result_));
  }

  const Swarm& swarm() const { return swarm_; }
  const Scene& scene() const { return *scene_; }
  const StepResult& result() const { return result_; }

 private:
  Swarm swarm_;
  Collider& collider_;
  std::unique_ptr<Scene> scene_;
  std::optional<Detail> detail_;
  std::vector<double> positions_;
  std::vector<float> rotations_;
  StepResult result_;
};

// What touches, as a client that is sent only events knows it.
class EventLedger {
 public:
  void Follow(const PairEvents& events) {
    for (size_t i = 0; i < events.entered.size(); i += 2) {
      if (!pairs_.emplace(events.entered[i], events.entered[i + 1]).second) {
        Fail("a pair entered twice");
      }
    }
    for (size_t i = 0; i < events.exited.size(); i += 2) {
      if (pairs_.erase({events.exited[i], events.exited[i + 1]}) == 0) {
        Fail("a pair exited that had not entered");
      }
    }
  }

  std::vector<Touch> touches() const {
    std::vector<Touch> all;
    all.reserve(pairs_.size());
    for (const auto& [a, b] : pairs_) all.push_back({a, b, 0});
    return all;
  }

 private:
  std::set<std::pair<BodyId, BodyId>> pairs_;
};

}  // namespace

void ServeSteps(Invocation& invocation, Collider& collider) {
  const bool events = invocation.Take("job") == "events";
  SwarmScene scene(invocation, collider, events ? std::nullopt : std::optional(Detail::kManifold));
  EventLedger ledger;
  const auto follow = [&] {
    if (events) ledger.Follow(scene.result().collisions);
  };
  follow();
  const size_t warming = invocation.TakeNumber("warm", 0) * scene.swarm().cycle();
  for (size_t step = 0; step < warming; ++step) {
    scene.Advance();
    follow();
  }
  const size_t steps = invocation.TakeCount("steps", 1);
  const auto run = [&](Round& round) {
    // A figure takes heap of its own when it is first added to.
    round.Add("allocations", 0);
    const double heap_before = HeapBytes();
    for (size_t step = 0; step < steps; ++step) {
      TimeAndCountAllocations(round, [&] { scene.Advance(); });
      follow();
    }
    round.Add("heap", HeapBytes() - heap_before);
  };
  ServeRounds(invocation, run, [&] {
    const Contacts& contacts = scene.result().contacts;
    return events ? ledger.touches() : ToTouches(contacts.bodies, contacts.distances);
  });
}

void ServeRays(Invocation& invocation, Collider& collider) {
  invocation.Take("job");
  SwarmScene scene(invocation, collider, std::nullopt);
  for (size_t frame = 1; frame < scene.swarm().frame_count(); ++frame) scene.Advance();
  const std::vector<FileRay> rays = ReadRays(invocation.Take("rays"));
  const double now = scene.swarm().time();
  const bool rewound = std::ranges::any_of(rays, [&](const auto& ray) { return ray.time != now; });

  std::vector<double> origins(3 * rays.size());
  std::vector<float> displacements(3 * rays.size());
  std::vector<double> times(rewound ? rays.size() : 0);
  SceneQuerier querier;
  RayHits hits;
  const auto cast = [&] {
    for (size_t i = 0; i < rays.size(); ++i) {
      for (size_t axis = 0; axis < 3; ++axis) {
        origins[3 * i + axis] = rays[i].origin[axis];
        displacements[3 * i + axis] = rays[i].motion[axis];
      }
      if (rewound) times[i] = rays[i].time;
    }
    const SceneReader reader = scene.scene().Read();
    const auto never = [] { return false; };
    QueryContext context{reader, collider, never};
    Check(querier.Cast({origins, displacements, {.times = times}}, context, hits));
  };
  const auto answers = [&] {
    if (!hits.expired.empty()) Fail("a ray's time is outside the history");
    std::vector<Answer> all(rays.size());
    for (size_t row = 0; row < hits.rays.size(); ++row) {
      all[hits.rays[row]] = {1, hits.fractions[row]};
    }
    return all;
  };
  ServeRounds(invocation, [&](Round& round) { TimeAndCountAllocations(round, cast); }, answers);
}

}  // namespace hullwire::bench
