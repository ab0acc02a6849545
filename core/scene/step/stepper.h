#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>

#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/step.h"
#include "hullwire/core/scene/step/body_edits.h"
#include "hullwire/core/scene/step/held_pairs.h"
#include "hullwire/core/scene/step/pair_memory.h"
#include "hullwire/core/scene/step/pair_sweeper.h"
#include "hullwire/core/scene/step/pair_tester.h"
#include "hullwire/core/scene/step/proxies.h"

namespace hullwire {

// What a step is, beyond its input.
struct StepTerms {
  std::string_view put_field;
  uint64_t max_work;
  // By which a simulation advances.
  double seconds = 0;
  // In place of that, for the step that puts a saved scene's bodies.
  const SavedSimulation* saved = nullptr;
};

// A scene's state and the step that changes it, with no lock and no clock. All that can fail comes
// before one commit point, and is taken back if it does.
class Stepper {
 public:
  Stepper(const SceneOptions& options, const SceneLimits& limits, InstructionSet instruction_set);

  // The input must have passed CheckStep. An error leaves `result` empty.
  Status Step(const StepInput& input, const StepTerms& terms, Collider& collider,
              StepResult& result, FunctionRef<bool()> cancelled);

  void ListPairs(StepResult& result) const;

  const SceneOptions& options() const { return options_; }
  const SceneLimits& limits() const { return limits_; }
  const BodyTable& bodies() const { return bodies_; }
  const History& history() const { return history_; }
  // Null unless the scene is simulated.
  const World* world() const { return world_.get(); }
  History& history() { return history_; }

  size_t memory_bytes() const;

 private:
  Status Simulate(const StepInput& input, const StepTerms& terms, StepBudget& budget,
                  StepResult& result);
  Status TestPairs(std::optional<Detail> rows, StepBudget& budget, StepResult& result);
  Status CheckOutput(const StepResult& result) const;
  Status ListEvents(const StepInput& input, StepResult& result, size_t& bytes) const;
  void ReportPoses(BodyPoses& poses);
  void Undo(WorkerPool* pool);
  size_t scratch_bytes() const;
  bool HoardsScratch() const;
  void FreeScratch();

  const SceneOptions options_;
  const SceneLimits limits_;
  BodyTable bodies_;
  BodyEdits edits_{bodies_};
  std::unique_ptr<World> world_;
  Proxies proxies_;
  History history_;
  PairMemory solids_;
  PairMemory triggers_;
  // The detail of every remembered solid pair's rows, if they all have some.
  std::optional<Detail> remembered_rows_;

  PairTester solid_tester_{options_, bodies_, proxies_};
  PairTester trigger_tester_{options_, bodies_, proxies_};
  HeldPairs held_;
  PairSweeper sweeper_{bodies_, edits_};
  MeetingPairs pairs_;
  TestedPairs tested_solids_;
  TestedPairs tested_triggers_;
  Column<uint64_t> passed_;
};

}  // namespace hullwire
