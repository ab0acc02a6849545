#include "hullwire/core/query/collider.h"

#include <algorithm>
#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/query/batch.h"
#include "hullwire/core/query/candidates.h"
#include "hullwire/core/query/contact_joiner.h"
#include "hullwire/core/query/pair_runner.h"
#include "hullwire/core/query/validation.h"

namespace hullwire {
namespace {

// About 200 microseconds: long enough to hide a hand-over, short enough to share fairly.
constexpr size_t kChunkWork = 200'000;
constexpr size_t kMaxChunkPairs = 8 * kBlockPairs;

// Only a guess is needed, since answers do not depend on how a batch is split.
size_t LikelyWork(const Shape& a, const Shape& b) {
  if (!a.is_convex() && !b.is_convex()) {
    return 3000 + size_t{100} * std::min(a.summary().face_count, b.summary().face_count);
  }
  const auto of_one = [](const Shape& shape) -> size_t {
    if (shape.polytope() != nullptr) return 50 + 3 * shape.summary().vertex_count;
    return shape.polyhedron() != nullptr || !shape.is_convex() ? 3000 : 200;
  };
  return of_one(a) + of_one(b);
}

size_t PairsPerChunk(const Batch& batch) {
  const size_t samples = std::min<size_t>(batch.pair_count(), 32);
  size_t work = 0;
  for (size_t i = 0; i < samples; ++i) {
    const auto [a, b] = batch.bodies(batch.pair_count() * i / samples);
    work += LikelyWork(batch.shape(a), batch.shape(b)) * (batch.query().end_poses ? 4 : 1);
  }
  const size_t pairs = std::clamp<size_t>(kChunkWork * samples / work, 1, kMaxChunkPairs);
  return pairs > kBlockPairs ? pairs / kBlockPairs * kBlockPairs : pairs;
}

void Clear(CollideResult& result) {
  result.hits.clear();
  result.contacts.clear();
  result.work = 0;
}

// What the chunks of one batch have used between them.
struct Usage {
  const QueryLimits& limits;
  std::atomic<uint64_t> work = 0;
  std::atomic<size_t> contacts = 0;
  std::atomic<size_t> points = 0;
  std::atomic<bool> cancelled = false;

  bool Allowed() const {
    return !cancelled && work <= limits.max_work && contacts <= limits.max_contacts &&
           points <= limits.max_points;
  }

  Error Refusal() const {
    if (cancelled) return {ErrorCode::kCancelled, "the query was cancelled"};
    if (contacts > limits.max_contacts) {
      return ResourceExhausted("the pairs have more than " + std::to_string(limits.max_contacts) +
                               " contacts; send fewer pairs, a smaller margin or less detail");
    }
    if (points > limits.max_points) {
      return ResourceExhausted("the contacts have more than " + std::to_string(limits.max_points) +
                               " points; send fewer pairs or ask for less detail");
    }
    return ResourceExhausted("the pairs need more than " + std::to_string(limits.max_work) +
                             " units of work; send fewer pairs or simpler shapes");
  }
};

// The pairs that were found are no list that the caller knows.
Status KeepOnlyHits(const CollideQuery& listed, const QueryLimits& limits, CollideResult& result) {
  const Batch batch(listed);
  for (size_t pair = 0; listed.detail == Detail::kFlags && pair < batch.pair_count(); ++pair) {
    if (result.hits[pair] == 0) continue;
    result.contacts.bodies.push_back(batch.bodies(pair).a);
    result.contacts.bodies.push_back(batch.bodies(pair).b);
  }
  result.hits.clear();
  result.contacts.pairs.clear();
  const Usage usage{.limits = limits, .contacts = result.contacts.bodies.size() / 2};
  if (usage.Allowed()) return {};
  Clear(result);
  return usage.Refusal();
}

}  // namespace

class Collider::State {
 public:
  explicit State(const ColliderOptions& options)
      : options_(options),
        kernels_(KernelsFor(options.instruction_set)),
        runners_(options.pool != nullptr ? options.pool->workers() : 1) {}

  const ColliderOptions& options() const { return options_; }

  Status Collide(const CollideQuery& query, CollideResult& result, FunctionRef<bool()> cancelled) {
    Clear(result);
    if (Status checked = CheckQuery(query, options_.limits); !checked.ok()) return checked;
    if (!query.all_pairs) return CollideChecked(query, options_.limits, result, cancelled);

    if (!all_pairs_) all_pairs_.emplace(options_.instruction_set);
    const auto pairs = all_pairs_->Find(query, options_.limits, options_.pool, cancelled);
    if (!pairs.ok()) return pairs.error();
    CollideQuery listed = query;
    listed.pairs = *pairs;
    const Status status = CollideChecked(listed, options_.limits, result, cancelled);
    return status.ok() ? KeepOnlyHits(listed, options_.limits, result) : status;
  }

  Status CollideChecked(const CollideQuery& query, const QueryLimits& limits, CollideResult& result,
                        FunctionRef<bool()> cancelled) {
    Clear(result);
    const Batch batch(query);
    if (batch.pair_count() == 0) return {};

    result.hits.resize(batch.pair_count());
    Usage usage{limits};
    Run(batch, result, usage, cancelled);
    result.work = usage.work;
    if (usage.Allowed()) return {};
    Clear(result);
    return usage.Refusal();
  }

  // What an allocation failed in the middle of cannot be trusted.
  template <class Work>
  Status WithinMemory(CollideResult& result, const Work& work) {
    return Refusably(work, [&] {
      for (auto& runner : runners_) runner.reset();
      chunk_contacts_.clear();
      all_pairs_.reset();
      result = {};
      return OutOfMemory();
    });
  }

  size_t capacity_bytes() const {
    size_t bytes = all_pairs_ ? all_pairs_->capacity_bytes() : 0;
    for (const auto& runner : runners_) bytes += runner ? runner->capacity_bytes() : 0;
    for (const Contacts& contacts : chunk_contacts_) bytes += contacts.capacity_bytes();
    return bytes;
  }

 private:
  void Run(const Batch& batch, CollideResult& result, Usage& usage, FunctionRef<bool()> cancelled) {
    const size_t chunk_pairs = PairsPerChunk(batch);
    const size_t chunks = (batch.pair_count() + chunk_pairs - 1) / chunk_pairs;
    const bool pooled = options_.pool != nullptr && chunks > 1;
    // Chunks that may run side by side collect their contacts apart, all but the first.
    const size_t seats = pooled ? runners_.size() : 1;
    const size_t apart = seats > 1 ? chunks - 1 : 0;
    if (chunk_contacts_.size() < apart) chunk_contacts_.resize(apart);
    for (size_t seat = 0; seat < seats; ++seat) {
      if (!runners_[seat]) runners_[seat] = std::make_unique<PairRunner>(kernels_);
    }

    // Whatever makes this false also fails the query, once the block's work is added.
    const auto may_go_on = [&](uint64_t unreported_work) {
      if (cancelled()) usage.cancelled = true;
      return usage.Allowed() && usage.work + unreported_work <= usage.limits.max_work;
    };
    const auto run_chunk = [&](size_t chunk, size_t seat) {
      Contacts& contacts = apart > 0 && chunk > 0 ? chunk_contacts_[chunk - 1] : result.contacts;
      if (apart > 0) contacts.clear();
      if (usage.Allowed() && cancelled()) usage.cancelled = true;
      const size_t end = std::min((chunk + 1) * chunk_pairs, batch.pair_count());
      for (size_t first = chunk * chunk_pairs; first < end && usage.Allowed();
           first += kBlockPairs) {
        const size_t rows_before = contacts.size(), points_before = contacts.separations.size();
        Allowance allowance(may_go_on);
        usage.work +=
            runners_[seat]->RunBlock(batch, first, std::min<size_t>(kBlockPairs, end - first),
                                     result.hits.data(), contacts, allowance);
        usage.contacts += contacts.size() - rows_before;
        usage.points += contacts.separations.size() - points_before;
      }
    };
    if (pooled) {
      options_.pool->ForEach(chunks, run_chunk);
    } else {
      for (size_t chunk = 0; chunk < chunks; ++chunk) run_chunk(chunk, 0);
    }
    if (apart == 0 || batch.query().detail == Detail::kFlags || !usage.Allowed()) return;
    joiner_.Append(
        {chunk_contacts_.data(), apart}, *options_.pool, [&] { may_go_on(0); }, result.contacts);
  }

  ColliderOptions options_;
  const Kernels& kernels_;
  // One per seat of the pool, made when first needed.
  std::vector<std::unique_ptr<PairRunner>> runners_;
  std::vector<Contacts> chunk_contacts_;
  ContactJoiner joiner_;
  std::optional<AllPairsFinder> all_pairs_;
};

Collider::Collider(const ColliderOptions& options) : state_(std::make_unique<State>(options)) {}
Collider::~Collider() = default;
Collider::Collider(Collider&&) noexcept = default;
Collider& Collider::operator=(Collider&&) noexcept = default;

Status Collider::Collide(const CollideQuery& query, CollideResult& result) {
  return Collide(query, result, [] { return false; });
}

Status Collider::Collide(const CollideQuery& query, CollideResult& result,
                         FunctionRef<bool()> cancelled) {
  return state_->WithinMemory(result, [&] { return state_->Collide(query, result, cancelled); });
}

Status Collider::CollideChecked(const CollideQuery& query, const QueryLimits& limits,
                                CollideResult& result, FunctionRef<bool()> cancelled) {
  return state_->WithinMemory(
      result, [&] { return state_->CollideChecked(query, limits, result, cancelled); });
}

const ColliderOptions& Collider::options() const { return state_->options(); }

size_t Collider::capacity_bytes() const { return state_->capacity_bytes(); }

}  // namespace hullwire
