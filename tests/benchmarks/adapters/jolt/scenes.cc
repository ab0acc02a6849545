// A swarm in Jolt. Its own settings: steps=N, how many make a round; broad=tree|sweep, Jolt's own
// broad phase or a sorted sweep; and rebuild=N, after how many steps the tree is rebuilt.

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/BodyLockInterface.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/NarrowPhaseQuery.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <algorithm>
#include <vector>

#include "jobs.h"
#include "queries.h"
#include "scene_workload.h"
#include "world.h"

namespace hullwire::bench {
namespace {

// One step's manifolds.
class StepContacts {
 public:
  void clear() { rows_.clear(); }

  void Test(uint32_t id_a, const JPH::Shape* a, const Mat44& at_a, uint32_t id_b,
            const JPH::Shape* b, const Mat44& at_b) {
    Manifold manifold;
    if (CollideAt(a, at_a, b, at_b, manifold)) rows_.push_back({id_a, id_b, manifold});
  }

  std::vector<Touch> touches() const {
    std::vector<Touch> all;
    all.reserve(rows_.size());
    for (const Row& row : rows_) all.push_back({row.a, row.b, row.manifold.distance});
    return all;
  }

 private:
  struct Row {
    uint32_t a;
    uint32_t b;
    Manifold manifold;
  };
  std::vector<Row> rows_;
};

// Boxes sorted along X. In a small swarm it can beat the tree.
class SortedSweep {
 public:
  SortedSweep(const std::vector<JoltShape>& shapes, std::span<const uint32_t> shape_of_body)
      : placements_(shape_of_body.size()) {
    for (uint32_t id = 0; id < shape_of_body.size(); ++id) {
      entries_.push_back({{}, &shapes[shape_of_body[id]], id});
    }
  }

  void Collide(std::span<const FilePose> poses, StepContacts& contacts) {
    for (Entry& entry : entries_) {
      placements_[entry.id] = entry.shape->At(poses[entry.id]);
      entry.box = entry.shape->shape->GetWorldSpaceBounds(placements_[entry.id], Vec3::sOne());
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return entry.box.mMin.GetX(); });
    for (auto a = entries_.begin(); a != entries_.end(); ++a) {
      const float end = a->box.mMax.GetX();
      for (auto b = a + 1; b != entries_.end() && b->box.mMin.GetX() <= end; ++b) {
        if (!a->box.Overlaps(b->box)) continue;
        contacts.Test(a->id, a->shape->shape, placements_[a->id], b->id, b->shape->shape,
                      placements_[b->id]);
      }
    }
  }

 private:
  struct Entry {
    JPH::AABox box;
    const JoltShape* shape;
    uint32_t id;
  };
  std::vector<Entry> entries_;
  std::vector<Mat44> placements_;
};

Swarm ReadWholeSwarm(Invocation& invocation) {
  invocation.Take("job");
  Swarm swarm(invocation);
  if (swarm.movers().size() != swarm.start().size()) Fail("this adapter moves every body");
  return swarm;
}

}  // namespace

void ServeSteps(Invocation& invocation) {
  Swarm swarm = ReadWholeSwarm(invocation);
  const std::vector<JoltShape> shapes = CookAll(swarm.shapes());
  const size_t steps = invocation.TakeCount("steps", 1);
  StepContacts contacts;
  const auto serve = [&](auto collide) {
    const auto round = [&] {
      for (size_t step = 0; step < steps; ++step) {
        contacts.clear();
        collide(swarm.Advance());
      }
    };
    ServeRounds(invocation, round, [&] { return contacts.touches(); });
  };

  if (invocation.Take("broad", "tree") == "sweep") {
    SortedSweep sweep(shapes, swarm.shape_of_body());
    serve([&](std::span<const FilePose> poses) { sweep.Collide(poses, contacts); });
    return;
  }
  JoltWorld world(shapes, swarm.shape_of_body(), swarm.start());
  const size_t rebuild = invocation.TakeCount("rebuild", 1);
  size_t moves = 0;
  serve([&](std::span<const FilePose> poses) {
    world.Move(poses);
    if (++moves % rebuild == 0) world.Rebuild();
    world.ForEachPair([&](const JPH::Body& a, const JPH::Body& b) {
      contacts.Test(a.GetID().GetIndex(), a.GetShape(), a.GetCenterOfMassTransform(),
                    b.GetID().GetIndex(), b.GetShape(), b.GetCenterOfMassTransform());
    });
  });
}

// Jolt gets a tree freshly built for the last frame, and is not asked for points or normals.
void ServeRays(Invocation& invocation) {
  Swarm swarm = ReadWholeSwarm(invocation);
  std::span<const FilePose> poses;
  for (size_t frame = 1; frame < swarm.frame_count(); ++frame) poses = swarm.Advance();
  JoltWorld world(CookAll(swarm.shapes()), swarm.shape_of_body(), poses);
  JPH::BodyLockInterfaceNoLock no_locks(world.manager());
  JPH::NarrowPhaseQuery query;
  query.Init(no_locks, world.tree());

  const std::vector<FileRay> rays = ReadRays(invocation.Take("rays"));
  std::vector<Answer> answers(rays.size());
  const auto round = [&] {
    for (size_t i = 0; i < rays.size(); ++i) {
      JPH::RayCastResult nearest;
      const bool hit = query.CastRay({ToJolt(rays[i].origin), ToJolt(rays[i].motion)}, nearest);
      answers[i] = {hit, nearest.mFraction};
    }
  };
  ServeRounds(invocation, round, [&] { return answers; });
}

}  // namespace hullwire::bench
