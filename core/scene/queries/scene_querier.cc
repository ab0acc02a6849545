#include "hullwire/core/scene/queries/scene_querier.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/scene/queries/probe_runner.h"
#include "hullwire/core/scene/queries/query_checks.h"
#include "hullwire/core/scene/queries/ray_runner.h"
#include "hullwire/core/scene/queries/rays_by_time.h"
#include "hullwire/core/scene/queries/slide/slide_batch.h"

namespace hullwire {
namespace {

// About 200 microseconds: long enough to hide a hand-over, short enough to share fairly.
constexpr size_t kRaysPerChunk = 512;

template <class Visit>
void ForEachRayColumn(Visit visit) {
  std::apply([&](auto... column) { (visit(column), ...); },
             std::tuple{&RayHits::rays, &RayHits::bodies, &RayHits::parts, &RayHits::fractions,
                        &RayHits::points, &RayHits::normals, &RayHits::expired});
}

void Clear(RayHits& hits) {
  ForEachRayColumn([&](auto column) { (hits.*column).clear(); });
}

void Clear(ProbeHits& hits) {
  hits.hits.clear();
  hits.contacts.clear();
  hits.self_contacts.clear();
  hits.expired.clear();
}

void Clear(SlideEnds& ends) {
  ends.positions.clear();
  ends.blocked.clear();
  ends.grounded.clear();
  ends.ground_normals.clear();
  ends.contacts.clear();
  ends.expired.clear();
}

}  // namespace

class SceneQuerier::State {
 public:
  Status Cast(const Rays& rays, QueryContext& context, RayHits& hits) {
    if (!RaysByTime::IsWorthwhile(rays)) return CastInOrder(rays, context, hits);
    Clear(sorted_hits_);
    Status status = CastInOrder(by_time_.Sort(rays), context, sorted_hits_);
    if (status.ok()) by_time_.Restore(sorted_hits_, hits);
    return status;
  }

  Status CastInOrder(const Rays& rays, QueryContext& context, RayHits& hits) {
    const size_t count = rays.origins.size() / 3;
    const size_t chunks = (count + kRaysPerChunk - 1) / kRaysPerChunk;
    WorkerPool* const pool = chunks > 1 ? context.collider.options().pool : nullptr;
    const size_t seats = pool != nullptr ? pool->workers() : 1;
    // Chunks that may run side by side collect their hits apart.
    const size_t apart = seats > 1 ? chunks : 0;
    if (ray_runners_.size() < seats) ray_runners_.resize(seats);
    if (chunk_hits_.size() < apart) chunk_hits_.resize(apart);

    const Kernels& kernels = KernelsFor(context.collider.options().instruction_set);
    QueryBudget budget(context);
    const auto run_chunk = [&](size_t chunk, size_t seat) {
      if (!budget.MayGoOn()) return;
      RayHits& out = apart > 0 ? chunk_hits_[chunk].hits : hits;
      if (apart > 0) Clear(out);
      const size_t first = chunk * kRaysPerChunk;
      ray_runners_[seat].Run(rays, first, std::min(first + kRaysPerChunk, count), context.scene,
                             kernels, budget, out);
    };
    if (pool != nullptr) {
      pool->ForEach(chunks, run_chunk);
    } else {
      for (size_t chunk = 0; chunk < chunks; ++chunk) run_chunk(chunk, 0);
    }
    if (Status closed = budget.Close("origins"); !closed.ok()) return closed;
    for (const ChunkHits& chunk : std::span(chunk_hits_).first(apart)) {
      ForEachRayColumn([&](auto column) { (hits.*column).Append(chunk.hits.*column); });
    }
    return {};
  }

  ProbeMemory& probe_memory() { return probe_memory_; }
  SlideBatch& slide_batch() { return slide_batch_; }

  // What an allocation failed in the middle of cannot be trusted.
  template <class Work>
  static Status WithinMemory(std::unique_ptr<State>& state, const Work& work) {
    return Refusably(work, [&] {
      state = std::make_unique<State>();
      return OutOfMemory();
    });
  }

  size_t capacity_bytes() const {
    size_t bytes = probe_memory_.capacity_bytes() + slide_batch_.capacity_bytes() +
                   chunk_hits_.capacity() * sizeof(ChunkHits);
    bytes += by_time_.capacity_bytes();
    ForEachRayColumn([&](auto column) { bytes += (sorted_hits_.*column).capacity_bytes(); });
    for (const RayRunner& runner : ray_runners_) bytes += runner.capacity_bytes();
    for (const ChunkHits& chunk : chunk_hits_) {
      ForEachRayColumn([&](auto column) { bytes += (chunk.hits.*column).capacity_bytes(); });
    }
    return bytes;
  }

 private:
  // Neighbours are written at the same time, so they share no cache line.
  struct alignas(64) ChunkHits {
    RayHits hits;
  };

  // One per seat of the pool.
  std::vector<RayRunner> ray_runners_;
  std::vector<ChunkHits> chunk_hits_;
  RaysByTime by_time_;
  RayHits sorted_hits_;
  ProbeMemory probe_memory_;
  SlideBatch slide_batch_;
};

SceneQuerier::SceneQuerier() : state_(std::make_unique<State>()) {}
SceneQuerier::~SceneQuerier() = default;

Status SceneQuerier::Cast(const Rays& rays, QueryContext& context, RayHits& hits) {
  Clear(hits);
  Status status = CheckRays(rays, context.collider.options().limits);
  if (status.ok()) {
    status = State::WithinMemory(state_, [&] { return state_->Cast(rays, context, hits); });
  }
  if (!status.ok()) Clear(hits);
  return status;
}

Status SceneQuerier::Probe(const Probes& probes, QueryContext& context, ProbeHits& hits) {
  Clear(hits);
  Status status = CheckProbes(probes, context.collider.options().limits);
  if (status.ok()) {
    status = State::WithinMemory(
        state_, [&] { return RunProbes(probes, context, state_->probe_memory(), hits); });
  }
  if (!status.ok()) Clear(hits);
  return status;
}

Status SceneQuerier::Slide(const Slides& slides, QueryContext& context, SlideEnds& ends) {
  Clear(ends);
  Status status = CheckSlides(slides, context.collider.options().limits);
  if (status.ok()) {
    status = State::WithinMemory(state_,
                                 [&] { return state_->slide_batch().Run(slides, context, ends); });
  }
  if (!status.ok()) Clear(ends);
  return status;
}

size_t SceneQuerier::capacity_bytes() const { return state_->capacity_bytes(); }

}  // namespace hullwire
