#include "hullwire/core/scene/step/stepper.h"

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/scene/step/simulated_step.h"
#include "hullwire/core/scene/step/step_memory.h"

#include <algorithm>
#include <cstring>
#include <string>

namespace hullwire {
namespace {

void Clear(StepResult& result) {
  result.tick = 0;
  result.contacts.clear();
  result.impacts.clear();
  for (PairEvents* events : {&result.collisions, &result.triggers, &result.near}) {
    events->entered.clear();
    events->exited.clear();
  }
  result.changed.ids.clear();
  result.changed.positions.clear();
  result.changed.rotations.clear();
  result.simulation.clear();
}

Status CheckCount(size_t count, size_t limit, const char* counted) {
  if (count <= limit) return {};
  return ResourceExhausted("the step would leave " + std::to_string(count) + " " + counted +
                           "; the limit is " + std::to_string(limit));
}

}  // namespace

Stepper::Stepper(const SceneOptions& options, const SceneLimits& limits,
                 InstructionSet instruction_set)
    : options_(options),
      limits_(limits),
      world_(options.simulation
                 ? std::make_unique<World>(*options.simulation, limits.max_joints_and_wheels,
                                           instruction_set)
                 : nullptr),
      proxies_(options_, bodies_, world_.get(), instruction_set),
      history_(options_, limits_, bodies_, proxies_.broad_phase(), instruction_set) {}

Status Stepper::CheckOutput(const StepResult& result) const {
  const QueryLimits& limits = limits_.step;
  const Contacts& rows = tested_solids_.rows;
  const size_t pairs = solids_.kept_pairs() + tested_solids_.records.size() +
                       triggers_.kept_pairs() + tested_triggers_.records.size() + passed_.size();
  Status checked = CheckCount(pairs, limits.max_pairs, "pairs in contact");
  if (!checked.ok()) return checked;
  checked = CheckCount(solids_.kept_rows() + rows.size() + result.impacts.bodies.size() / 2,
                       limits.max_contacts, "contacts");
  if (!checked.ok()) return checked;
  return CheckCount(
      solids_.kept_points() + rows.separations.size() + result.impacts.separations.size(),
      limits.max_points, "contact points");
}

Status Stepper::Simulate(const StepInput& input, const StepTerms& terms, StepBudget& budget,
                         StepResult& result) {
  const SimulatedStep step{options_, input, terms.put_field, bodies_, edits_, *world_};
  return terms.saved != nullptr ? step.Restore(*terms.saved, budget.pool())
                                : step.Advance(terms.seconds, budget, result.simulation);
}

Status Stepper::TestPairs(std::optional<Detail> rows, StepBudget& budget, StepResult& result) {
  Status status = proxies_.FindPairs(limits_.step, budget.pool(), budget.cancelled(), pairs_);
  if (status.ok()) {
    status = world_ != nullptr
                 ? held_.Test(*world_, pairs_.solids, rows, solid_tester_, budget, tested_solids_)
                 : solid_tester_.TestSolids(pairs_.solids, rows, budget, tested_solids_);
  }
  if (status.ok()) status = trigger_tester_.TestTriggers(pairs_.triggers, budget, tested_triggers_);
  if (status.ok()) status = sweeper_.FindImpacts(pairs_.solids, rows, budget, result.impacts);
  if (status.ok()) {
    status = sweeper_.FindPassages(pairs_.triggers, trigger_tester_.hits(), budget, passed_);
  }
  if (!status.ok()) return status;
  solids_.FindStale(proxies_);
  triggers_.FindStale(proxies_);
  return CheckOutput(result);
}

// With them the result's size is known, but for how many pairs are truncated.
Status Stepper::ListEvents(const StepInput& input, StepResult& result, size_t& bytes) const {
  const auto pushed = world_ != nullptr ? world_->pushed() : std::span<const uint64_t>();
  solids_.ListEvents(tested_solids_, PairRecord::kTouches, pushed, result.collisions);
  if (proxies_.has_margins())
    solids_.ListEvents(tested_solids_, PairRecord::kIsNear, {}, result.near);
  triggers_.ListEvents(tested_triggers_, PairRecord::kTouches, passed_, result.triggers);

  constexpr size_t kPairBytes = 8;
  constexpr size_t kRowBytes = 36;
  constexpr size_t kPointBytes = 32;
  const Contacts& impacts = result.impacts;
  size_t rows = impacts.size();
  size_t points = impacts.separations.size();
  size_t words = impacts.bodies.size() - 2 * rows + impacts.fractions.size();
  for (const PairEvents* events : {&result.collisions, &result.triggers, &result.near}) {
    words += events->entered.size() + events->exited.size();
  }
  if (input.detail == Detail::kFlags) {
    words += 2 * (solids_.kept_pairs() + tested_solids_.records.size());
  } else if (input.detail) {
    rows += solids_.kept_rows() + tested_solids_.rows.size();
    points += solids_.kept_points() + tested_solids_.rows.separations.size();
  }
  bytes = words * sizeof(BodyId) + rows * kRowBytes + points * kPointBytes +
          rows / kMaxContactsPerPair * kPairBytes + result.simulation.bytes();
  return CheckCount(bytes, input.max_result_bytes, "bytes of contacts and events");
}

void Stepper::ListPairs(StepResult& result) const {
  Clear(result);
  solids_.ListPresent(PairRecord::kTouches, result.collisions);
  solids_.ListPresent(PairRecord::kIsNear, result.near);
  triggers_.ListPresent(PairRecord::kTouches, result.triggers);
  for (uint32_t slot = 0; world_ != nullptr && slot < bodies_.slot_count(); ++slot) {
    if (bodies_.is_live(slot) && world_->state(slot).island != 0)
      result.simulation.slept.push_back(bodies_.traits(slot).id);
  }
  std::ranges::sort(result.simulation.slept);
}

// In ascending order of id. The lists of pairs have served by now.
void Stepper::ReportPoses(BodyPoses& poses) {
  Column<KeyedPair>& changed = pairs_.solids;
  changed.clear();
  for (const MovedBody& body : edits_.changed()) {
    changed.push_back({bodies_.traits(body.slot).id, {body.slot, 0}});
  }
  SortByKey(changed, pairs_.triggers);
  for (const auto& [id, slots] : changed) {
    const Pose pose = bodies_.pose(slots.a);
    poses.ids.push_back(SecondOf(id));
    std::memcpy(poses.positions.Extend(3), &pose.position, sizeof pose.position);
    std::memcpy(poses.rotations.Extend(4), &pose.rotation, sizeof pose.rotation);
  }
}

// It also frees what a step that went past a limit has taken.
void Stepper::Undo(WorkerPool* pool) {
  edits_.Undo();
  if (world_ != nullptr) world_->Undo();
  proxies_.Undo(pool);
  FreeScratch();
}

// More than its bodies and its last step's pairs are likely to need again.
bool Stepper::HoardsScratch() const {
  constexpr size_t kAlways = size_t{8} << 20, kPerBody = 4096, kPerCandidate = 1024,
                   kPerPoint = 256;
  return scratch_bytes() > kAlways + kPerBody * bodies_.body_count() +
                               kPerCandidate * proxies_.candidate_count() +
                               kPerPoint * tested_solids_.rows.separations.size();
}

void Stepper::FreeScratch() {
  proxies_.FreeScratch();
  solid_tester_.FreeMemory();
  trigger_tester_.FreeMemory();
  sweeper_.FreeMemory();
  held_ = {};
  pairs_ = {};
  tested_solids_ = {};
  tested_triggers_ = {};
}

Status Stepper::Step(const StepInput& input, const StepTerms& terms, Collider& collider,
                     StepResult& result, FunctionRef<bool()> cancelled) {
  Clear(result);
  // Only the tests of pairs can be unwound. Room for the rest is reserved ahead of it.
  const RefusalScope unrefusable;
  const MemoryClass kind = ClassOfStep(input, bodies_);
  const MemoryReservation for_edits(BytesToEdit(input, bodies_), kind);
  if (for_edits.refused()) return OutOfMemory();
  QueryLimits limits = limits_.step;
  limits.max_work = terms.max_work;
  StepBudget budget(collider, limits, cancelled);
  Status applied = edits_.Apply(input, terms.put_field, limits_.max_bodies);
  if (applied.ok() && world_ != nullptr) {
    applied = Refusably([&] { return Simulate(input, terms, budget, result); }, OutOfMemory,
                        {.when_large = kind});
    if (!applied.ok()) world_->Undo();
  }
  if (!applied.ok()) {
    edits_.Undo();
    Clear(result);
    return applied;
  }
  const std::optional<Detail> rows = input.detail == Detail::kFlags ? std::nullopt : input.detail;
  WorkerPool* const pool = collider.options().pool;
  proxies_.Update(edits_, /*all_are_stale=*/rows && rows != remembered_rows_, pool);
  size_t result_bytes = 0;
  Status tested = Refusably(
      [&] {
        const Status status = TestPairs(rows, budget, result);
        return status.ok() ? ListEvents(input, result, result_bytes) : status;
      },
      OutOfMemory, {.when_large = kind});
  const MemoryReservation for_commit =
      tested.ok()
          ? MemoryReservation(BytesToCommit(input, edits_.changed().size(), result_bytes), kind)
          : MemoryReservation();
  if (for_commit.refused()) tested = OutOfMemory();
  if (!tested.ok()) {
    Undo(pool);
    Clear(result);
    return tested;
  }

  const bool hoards = HoardsScratch();
  if (input.report_poses) ReportPoses(result.changed);
  solids_.Commit(tested_solids_);
  triggers_.Commit(tested_triggers_);
  remembered_rows_ = rows;
  proxies_.Commit();
  if (world_ != nullptr) world_->Commit();
  history_.Record(edits_.Commit(input.time));
  edits_.Forget();
  if (input.detail) solids_.Report(rows.has_value(), result.contacts);
  if (hoards) FreeScratch();
  return {};
}

size_t Stepper::scratch_bytes() const {
  size_t bytes = proxies_.scratch_bytes() + solid_tester_.memory_bytes() +
                 trigger_tester_.memory_bytes() + sweeper_.memory_bytes() + held_.memory_bytes() +
                 pairs_.solids.capacity_bytes() + pairs_.triggers.capacity_bytes();
  for (const TestedPairs* tested : {&tested_solids_, &tested_triggers_}) {
    bytes += tested->records.capacity_bytes() + tested->rows.capacity_bytes();
  }
  return bytes;
}

size_t Stepper::memory_bytes() const {
  return sizeof(*this) + bodies_.memory_bytes() + edits_.memory_bytes() + proxies_.memory_bytes() +
         history_.memory_bytes() + solids_.memory_bytes() + triggers_.memory_bytes() +
         passed_.capacity_bytes() + scratch_bytes() +
         (world_ != nullptr ? world_->memory_bytes() : 0);
}

}  // namespace hullwire
