#include "hullwire/core/scene/history/history.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "hullwire/core/scene/history/forecast.h"
#include "hullwire/core/scene/history/history_copy.h"
#include "hullwire/core/scene/history/past_view.h"
#include "hullwire/core/scene/history/past_writer.h"
#include "hullwire/core/scene/history/saved_steps.h"
#include "hullwire/core/scene/history/transcript.h"

namespace hullwire {

namespace {

using RayVisit = FunctionRef<bool(std::span<const SeenOnRay>)>;

// Room for a value. Most calls fill only the start of an array, and must not pay for the rest.
template <class T>
union Unset {
  Unset() {}  // NOLINT(modernize-use-equals-default): that would be deleted
  T value;
};

class RayList {
 public:
  explicit RayList(std::span<const TimedRay> timed) : count_(timed.size()) {
    std::ranges::transform(timed, rays_, &TimedRay::ray);
  }
  std::span<const uint32_t> rays() const { return {rays_, count_}; }

 private:
  size_t count_;
  uint32_t rays_[kMostRaysAtOnce];
};

// Calls visit(run) for each run of rays that have the same key.
template <class Key, class Visit>
void ForEachRun(std::span<const TimedRay> rays, Key key, Visit visit) {
  for (size_t first = 0, end = 0; first < rays.size(); first = end) {
    end = first + 1;
    while (end < rays.size() && key(rays[end]) == key(rays[first])) ++end;
    visit(rays.subspan(first, end - first));
  }
}

template <class See>
bool VisitSeen(std::span<const SlotPair> met, See see, RayVisit visit) {
  alignas(SeenOnRay) std::byte room[kMostPairsAtOnce * sizeof(SeenOnRay)];
  auto* const seen = reinterpret_cast<SeenOnRay*>(room);
  size_t count = 0;
  for (size_t i = 0; i < met.size(); ++i) {
    seen[count].ray = met[i].a;
    count += see(i, seen[count]) ? 1 : 0;
  }
  return visit({seen, count});
}

// Each body's memory is fetched while those before it are worked out. `views` are by ray.
template <class Locate>
bool VisitPast(std::span<const SlotPair> met, const Unset<PastView>* views, const Locate& locate,
               RayVisit visit) {
  constexpr size_t kAhead = 32;
  Lead leads[2 * kAhead];
  const auto lead = [&](size_t i) -> Lead& { return leads[i % std::size(leads)]; };
  const auto start = [&](size_t i) {
    if (i < met.size()) lead(i) = locate(views[met[i].a].value, met[i].b);
  };
  for (size_t i = 0; i < kAhead; ++i) start(i);
  const auto see = [&](size_t i, SeenOnRay& seen) {
    start(i + kAhead);
    return views[met[i].a].value.See(lead(i), seen);
  };
  return VisitSeen(met, see, visit);
}

}  // namespace

Pose SeenOnRay::pose() const {
  return from == nullptr ? body.pose : Between(*body.shape, *from, *to, share);
}

class History::State {
 public:
  void Record(const StepChanges& changes, const PlacedBodies& after) {
    now = changes.time;
    if (std::exchange(started, true)) {
      if (writer) writer->Record(changes, after);
      if (forecast) forecast->Record(changes, after);
      return;
    }
    if (options.history_seconds > 0) {
      writer.emplace(options.history_seconds, max_bytes, instruction_set, now);
    }
    if (options.extrapolation_seconds > 0) {
      forecast.emplace(options.extrapolation_seconds, instruction_set, now);
    }
  }

  // Calls walk(boxes, see) for each place that has bodies. see(slot, body) fills in the body of a
  // box, or returns false if that is not the place to find it.
  template <class Walk>
  void Search(double time, const Walk& walk) const {
    if (time < now && writer) {
      const PastView view(writer->past(), bodies, time);
      view.Search(present, [&](const auto& boxes, const auto& locate) {
        walk(boxes, [&](uint32_t slot, SeenBody& body) {
          SeenOnRay seen;
          if (!view.See(locate(view, slot), seen)) return false;
          body = {seen.body.shape, seen.body.traits, seen.pose()};
          return true;
        });
      });
    } else if (time > now && forecast) {
      forecast->Search(time, bodies, present, walk);
    } else if (bodies.body_count() > 0) {
      walk(present, [this](uint32_t slot, SeenBody& body) {
        body = {&bodies.shape(slot), &bodies.traits(slot), bodies.pose(slot)};
        return true;
      });
    }
  }

  // These take rays in order of time. The first takes those of one time; the second all that are
  // past.
  bool SearchWithRays(std::span<const TimedRay> rays, RayBundle& bundle, RayVisit visit) const {
    const RayList list(rays);
    bool going = true;
    Search(rays[0].time, [&](const auto& boxes, const auto& see) {
      going = going && boxes.ForEachOnRays(bundle, list.rays(), [&](std::span<const SlotPair> met) {
        return VisitSeen(
            met,
            [&](size_t i, SeenOnRay& seen) {
              seen.from = nullptr;
              return see(met[i].b, seen.body);
            },
            visit);
      });
    });
    return going;
  }

  bool SearchPastWithRays(std::span<const TimedRay> rays, const Past& past, RayBundle& bundle,
                          RayVisit visit) const {
    Unset<PastView> views[kMostRaysAtOnce];
    for (const auto& [time, ray] : rays) std::construct_at(&views[ray].value, past, bodies, time);
    bool going = true;
    const auto bucket_of = [&](const TimedRay& timed) { return views[timed.ray].value.bucket(); };
    ForEachRun(rays, bucket_of, [&](std::span<const TimedRay> run) {
      const RayList list(run);
      views[run.back().ray].value.Search(present, [&](const auto& boxes, const auto& locate) {
        going =
            going && boxes.ForEachOnRays(bundle, list.rays(), [&](std::span<const SlotPair> met) {
              return VisitPast(met, views, locate, visit);
            });
      });
    });
    return going;
  }

  const SceneOptions options;
  const size_t max_bytes;
  const InstructionSet instruction_set;
  const BodyTable& bodies;
  const BroadPhase& present;
  bool started = false;
  double now = 0;
  // Each exists from the first step on, if the options ask for it.
  std::optional<PastWriter> writer = std::nullopt;
  std::optional<Forecast> forecast = std::nullopt;
};

History::History(const SceneOptions& options, const SceneLimits& limits, const BodyTable& bodies,
                 const BroadPhase& present, InstructionSet instruction_set)
    : state_(new State{options, limits.max_history_bytes, instruction_set, bodies, present}) {}

History::~History() = default;

void History::Record(const StepChanges& changes) {
  state_->Record(changes, PlacedBodies(state_->bodies.placements()));
}

bool History::Covers(double time) const {
  const State& state = *state_;
  if (time >= state.now) return time <= state.now + state.options.extrapolation_seconds;
  return time >= oldest_time();
}

double History::oldest_time() const {
  const State& state = *state_;
  if (!state.writer) return state.now;
  const Ring<PastStep>& steps = state.writer->past().steps;
  return Max(steps[steps.first()].time, state.now - state.options.history_seconds);
}

void History::ForEachOverlap(double time, const WorldBounds& bounds,
                             FunctionRef<bool(const SeenBody&)> visit) const {
  bool going = true;
  SeenBody body;
  state_->Search(time, [&](const auto& boxes, const auto& see) {
    if (!going) return;
    boxes.ForEachOverlap(bounds,
                         [&](uint32_t slot) { return going = !see(slot, body) || visit(body); });
  });
}

void History::ForEachAlong(double time, const BoxCast& cast,
                           FunctionRef<double(const SeenBody&)> visit) const {
  double limit = 1;
  SeenBody body;
  state_->Search(time, [&](const auto& boxes, const auto& see) {
    boxes.ForEachAlong(cast, limit, [&](uint32_t slot) {
      if (see(slot, body)) limit = visit(body);
      return limit;
    });
  });
}

void History::ForEachNear(double time, const WorldBounds& bounds, double limit,
                          FunctionRef<double(const SeenBody&)> visit) const {
  SeenBody body;
  state_->Search(time, [&](const auto& boxes, const auto& see) {
    boxes.ForEachNear(bounds, limit, [&](uint32_t slot) {
      if (see(slot, body)) limit = visit(body);
      return limit;
    });
  });
}

void History::ForEachEndedShape(FunctionRef<void(const ShapePtr&)> visit) const {
  const Movers* movers = state_->writer ? state_->writer->past().movers.get() : nullptr;
  for (uint32_t id = 0; movers != nullptr && id < movers->remains.id_count(); ++id) {
    if (movers->remains[id].shape != nullptr) visit(movers->remains[id].shape);
  }
}

void History::ForEachOnRays(std::span<TimedRay> rays, RayBundle& bundle, RayVisit visit) const {
  const State& state = *state_;
  if (!std::ranges::is_sorted(rays, {}, &TimedRay::time)) {
    std::ranges::sort(rays, {},
                      [](const TimedRay& timed) { return std::pair(timed.time, timed.ray); });
  }
  bool going = true;
  if (state.writer) {
    const size_t past =
        std::ranges::lower_bound(rays, state.now, {}, &TimedRay::time) - rays.begin();
    going = state.SearchPastWithRays(rays.first(past), state.writer->past(), bundle, visit);
    rays = rays.subspan(past);
  }
  ForEachRun(
      rays, [](const TimedRay& timed) { return timed.time; },
      [&](std::span<const TimedRay> run) {
        going = going && state.SearchWithRays(run, bundle, visit);
      });
}

std::vector<SavedStep> History::Save() const {
  HistoryCopy copy(0);
  Copy(SIZE_MAX, copy);
  return copy.Save();
}

void History::Copy(size_t max_steps, HistoryCopy& copy) const {
  const State& state = *state_;
  if (state.writer) {
    copy.Take(state.writer->past(), state.bodies, max_steps);
  } else if (state.forecast) {
    copy.Take(*state.forecast, state.bodies);
  } else if (state.started) {
    copy.TakeOnlyTime(state.now);
  }
}

Status History::Restore(std::span<const SavedStep> steps) {
  State& state = *state_;
  if (Status status = CheckSavedSteps(steps, state.bodies); !status.ok()) return status;
  state.started = false;
  state.now = 0;
  state.writer.reset();
  state.forecast.reset();
  ReplaySteps(steps, state.bodies, [&](const StepChanges& changes, const PlacedBodies& after) {
    state.Record(changes, after);
  });
  return {};
}

size_t History::memory_bytes() const {
  return sizeof(State) + (state_->writer ? state_->writer->memory_bytes() : 0) +
         (state_->forecast ? state_->forecast->memory_bytes() : 0);
}

}  // namespace hullwire
