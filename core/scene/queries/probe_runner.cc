#include "hullwire/core/scene/queries/probe_runner.h"

#include <algorithm>
#include <limits>
#include <string>

#include "hullwire/core/query/batch.h"

namespace hullwire {
namespace {

constexpr size_t kProbesPerBlock = 1024;
constexpr uint64_t kWorkPerPair = 30;
constexpr uint64_t kWorkPerBall = 10;
constexpr double kAnyRank = std::numeric_limits<double>::infinity();

Batch BatchOf(const Probes& probes) {
  CollideQuery query;
  query.bodies = probes.bodies;
  query.end_poses = probes.end_poses;
  return Batch(query);
}

// One call's work, in blocks of whole sets. Where a set needs only one answer, each probe first
// tries its shortlist, and then only the bodies that could still change that answer.
class ProbeRun {
 public:
  ProbeRun(const Probes& probes, QueryContext& context, QueryBudget& budget, ProbeSearch& search,
           ProbeMemory& memory, ProbeHits& hits)
      : probes_(probes),
        context_(context),
        budget_(budget),
        search_(search),
        memory_(memory),
        hits_(hits),
        batch_(BatchOf(probes)),
        set_size_(std::max(probes.set_size, 1U)),
        flags_only_(probes.detail == Detail::kFlags),
        needs_one_(flags_only_ || probes.nearest_only),
        sees_nothing_(context.scene.bodies.body_count() == 0 && probes.view.times.empty()),
        whole_range_{probes.margin, probes.end_poses ? 1.0 : 0.0} {}

  Status Run() {
    const size_t sets = probes_.bodies.poses.positions.size() / 3 / set_size_;
    hits_.hits.resize(sets);
    if (sets > 0 && !probes_.self_pairs.empty()) {
      memory_.links.Start(probes_, KernelsFor(context_.collider.options().instruction_set));
    }
    const size_t sets_per_block = std::max<size_t>(kProbesPerBlock / set_size_, 1);
    for (first_set_ = 0; first_set_ < sets && !stopped_; first_set_ += sets_per_block) {
      RunBlock(std::min(first_set_ + sets_per_block, sets));
    }
    return failure_;
  }

 private:
  void RunBlock(size_t end_set) {
    if (needs_one_) memory_.nearest.Reset(probes_, end_set - first_set_);
    memory_.shortlists.resize(sees_nothing_ ? 0 : (end_set - first_set_) * set_size_);
    std::ranges::fill(memory_.shortlists, Shortlist{});
    for (size_t set = first_set_; set < end_set && !stopped_; ++set) StartSet(set);
    Flush();
    if (!needs_one_) return;

    const size_t first = first_set_ * set_size_;
    for (size_t probe = first; probe < first + memory_.shortlists.size() && !stopped_; ++probe) {
      if (ShortlistOf(probe).size < Shortlist::kCapacity) continue;
      const size_t set = probe / set_size_;
      if (flags_only_ && hits_.hits[set] != 0) continue;
      const ProbeRange range = memory_.nearest.RangeToBeat(set - first_set_).value_or(whole_range_);
      AddAllWithin(probe, {Min(range.distance, whole_range_.distance), range.fraction});
    }
    Flush();
    for (size_t set = first_set_; set < end_set && !stopped_; ++set) {
      if (const auto best = memory_.nearest.Best(set - first_set_)) Write(*best);
    }
  }

  void StartSet(size_t set) {
    const size_t first = set * set_size_, end = first + set_size_;
    bool expired = false;
    for (size_t probe = first; probe < end && !sees_nothing_; ++probe) expired |= !SightOf(probe);
    hits_.hits[set] = expired ? 1 : 0;
    if (expired) {
      hits_.expired.push_back(static_cast<uint32_t>(set));
      return;
    }
    for (size_t probe = first; probe < end && !stopped_ && !sees_nothing_; ++probe) {
      if (needs_one_) {
        AddShortlist(probe);
      } else {
        AddAllWithin(probe, whole_range_);
      }
    }
    search_.work += probes_.self_pairs.size() + kWorkPerBall * set_size_;
    stopped_ |= search_.allowance.IsSpent(search_.work);
    for (const size_t i : memory_.links.Find(probes_, batch_, first)) {
      const auto a = static_cast<uint32_t>(first + probes_.self_pairs[2 * i]);
      const auto b = static_cast<uint32_t>(first + probes_.self_pairs[2 * i + 1]);
      Add({a, b, true}, Placed(a), Placed(b));
    }
  }

  void AddShortlist(uint32_t probe) {
    constexpr uint32_t kLast = Shortlist::kCapacity - 1;
    SeenBody bodies[Shortlist::kCapacity];
    double ranks[Shortlist::kCapacity];
    std::ranges::fill(ranks, kAnyRank);
    Shortlist& list = ShortlistOf(probe);
    const auto keep_best = [&](const SeenBody& body, double rank) {
      if (rank < ranks[kLast]) {
        uint32_t place = std::min(list.size, kLast);
        list.size = place + 1;
        for (; place > 0 && rank < ranks[place - 1]; --place) {
          ranks[place] = ranks[place - 1];
          bodies[place] = bodies[place - 1];
        }
        ranks[place] = rank;
        bodies[place] = body;
      }
      // Nothing ranks below 0.
      return ranks[kLast] > 0 ? ranks[kLast] : -1;
    };
    const PlacedProbe placed = Placed(probe);
    const bool by_time = probes_.end_poses && !probes_.closest_approach;
    search_.ForEach(placed, *SightOf(probe), whole_range_,
                    by_time ? Ranking::kEarliest : Ranking::kNearest, keep_best);
    for (uint32_t i = 0; i < list.size; ++i) {
      list.ids[i] = bodies[i].traits->id;
      AddBody(probe, placed, bodies[i]);
    }
    stopped_ |= search_.allowance.IsSpent(search_.work);
  }

  // But for its shortlist, and in the order of their ids.
  void AddAllWithin(uint32_t probe, const ProbeRange& range) {
    const Shortlist& list = ShortlistOf(probe);
    Column<SeenBody>& candidates = memory_.candidates;
    candidates.clear();
    const PlacedProbe placed = Placed(probe);
    search_.ForEach(placed, *SightOf(probe), range, Ranking::kNone,
                    [&](const SeenBody& body, double /*rank*/) {
                      if (std::count(list.ids, list.ids + list.size, body.traits->id) == 0) {
                        candidates.push_back(body);
                      }
                      return kAnyRank;
                    });
    stopped_ |= search_.allowance.IsSpent(search_.work);
    std::ranges::sort(candidates, {}, [](const SeenBody& body) { return body.traits->id; });
    for (const SeenBody& body : candidates) {
      if (flags_only_ && hits_.hits[probe / set_size_] != 0) return;
      AddBody(probe, placed, body);
    }
  }

  void AddBody(uint32_t probe, const PlacedProbe& placed, const SeenBody& body) {
    Add({probe, body.traits->id, false}, placed, {body.shape, body.pose, body.pose});
  }

  void Add(const ProbePair& pair, const PlacedProbe& a, const PlacedProbe& b) {
    if (stopped_) return;
    const size_t limit = context_.collider.options().limits.max_candidates;
    if (++candidate_count_ > limit) {
      Fail(ResourceExhausted("bodies have more than " + std::to_string(limit) +
                             " candidates to hit; send fewer, or use a smaller margin"));
      return;
    }
    search_.work += kWorkPerPair;
    memory_.pairs.Add(pair, a, b, probes_.end_poses.has_value());
    if (memory_.pairs.full()) Flush();
  }

  void Flush() {
    if (stopped_) return;
    const auto take = [this](const PairRows& rows) {
      const size_t set = rows.pair.probe / set_size_;
      hits_.hits[set] = 1;
      if (needs_one_) {
        memory_.nearest.Offer(set - first_set_, rows);
      } else {
        Write(rows);
      }
    };
    const Status status = memory_.pairs.Flush(probes_, context_, budget_, take);
    if (!status.ok()) Fail(status.error());
    stopped_ |= !budget_.MayGoOn(search_.work);
  }

  void Write(const PairRows& rows) {
    Contacts& out = rows.pair.is_self ? hits_.self_contacts : hits_.contacts;
    const uint32_t bodies[] = {rows.pair.probe, rows.pair.other};
    for (size_t row = out.AppendRows(rows.contacts, rows.range).first_row; row < out.size();
         ++row) {
      std::ranges::copy(bodies, &out.bodies[2 * row]);
    }
    if (rows.truncated) out.truncated.Append(bodies);
    budget_.Spend(0, rows.range.rows, rows.range.points);
  }

  void Fail(const Error& error) {
    failure_ = error;
    stopped_ = true;
  }

  PlacedProbe Placed(uint32_t probe) const {
    const Pose start = batch_.pose(probe);
    return {&batch_.shape(probe), start, probes_.end_poses ? batch_.end_pose(probe) : start};
  }
  std::optional<Sight> SightOf(size_t probe) const {
    return Sight::Of(probes_.view, probe, context_.scene);
  }
  Shortlist& ShortlistOf(size_t probe) {
    return memory_.shortlists[probe - first_set_ * set_size_];
  }

  const Probes& probes_;
  QueryContext& context_;
  QueryBudget& budget_;
  ProbeSearch& search_;
  ProbeMemory& memory_;
  ProbeHits& hits_;
  const Batch batch_;
  const size_t set_size_;
  const bool flags_only_;
  const bool needs_one_;
  // A robot that is checked only against itself.
  const bool sees_nothing_;
  const ProbeRange whole_range_;

  size_t first_set_ = 0;
  size_t candidate_count_ = 0;
  // If there is no failure to say why, the budget does.
  bool stopped_ = false;
  Status failure_;
};

}  // namespace

Status RunProbes(const Probes& probes, QueryContext& context, ProbeMemory& memory,
                 ProbeHits& hits) {
  QueryBudget budget(context);
  const auto may_go_on = [&](uint64_t work) { return budget.MayGoOn(work); };
  Allowance allowance(may_go_on);
  ProbeSearch search{context.scene.history, allowance};
  memory.pairs.clear();
  const Status status = ProbeRun(probes, context, budget, search, memory, hits).Run();
  budget.Spend(search.work);
  const Status closed = budget.Close("bodies");
  return closed.ok() ? status : closed;
}

}  // namespace hullwire
