#include "clients/cli/output/demo_tables.h"

#include "absl/strings/str_cat.h"
#include "clients/cli/output/bench_table.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"

namespace hullwire::cli {
namespace {

std::string Totals(const Tally& tally) {
  const auto with_mean = [&](uint64_t total) {
    return Grouped(total) + " (" + Grouped((total + tally.frames() / 2) / tally.frames()) +
           " a frame)";
  };
  Table table("ll", "  ");
  table.Add({"Contacts found", with_mean(tally.contacts)});
  table.Add({"Contact points", with_mean(tally.points)});
  table.Add({"Collisions begun", with_mean(tally.entered)});
  table.Add({"Collisions ended", with_mean(tally.exited)});
  table.Add({"Steps a second", Approximate(tally.steps_per_second())});
  table.Add({"Step round trip", PercentilesText(PercentilesOf(tally.round_trips))});
  return table.Text();
}

std::string Events(const Tally& tally) {
  if (tally.first_events.empty()) return "";
  Table table("ll", "  ");
  for (const DemoEvent& event : tally.first_events) {
    table.Add({absl::StrCat("Frame ", event.frame),
               absl::StrCat("rocks ", event.rocks.a, " and ", event.rocks.b,
                            event.entered ? " began to touch" : " parted")});
  }
  return "\nSome of the first events:\n\n" + table.Text();
}

std::string Outcome(const std::optional<client::RayHit>& hit) {
  if (!hit) return "misses";
  return absl::StrCat("hits body ", hit->body, " at ",
                      Rounded(hit->point[0], hit->point[1], hit->point[2]));
}

std::string ShotTable(const Shot& shot) {
  Table table("ll", "  ");
  table.Add({"Judged now", Outcome(shot.now)});
  table.Add({"Rewound", Outcome(shot.rewound)});
  return absl::StrCat("\nA player who lags by ", Elapsed(shot.lag_seconds), " shoots at body ",
                      shot.target, ", which has flown on by ", Rounded(shot.lead), " m:\n\n",
                      table.Text());
}

}  // namespace

std::string DemoProgressText(const Tally& tally) {
  return Counted(tally.entered + tally.exited, "event") + ", " +
         Approximate(tally.steps_per_second()) + " steps/s";
}

std::string DemoTables(const Tally& tally) {
  return "\n" + Totals(tally) + Events(tally) + ShotTable(tally.shot);
}

std::string DemoNextSteps(const std::string& prefix, const std::string& rock_a,
                          const std::string& rock_b) {
  const std::string start = "  " + prefix;
  const std::string pair = " " + rock_a + " " + rock_b + " --pose-b 0.5,0,0\n";
  return "\nThe rocks are still registered. Look closer at two, or delete them all:\n\n" +  //
         (start + " collide" + pair) + (start + " explain" + pair) + (start + " demo --clean\n");
}

std::string PileProgressText(const PileTally& tally) {
  return Grouped(tally.awake()) + " awake, " + Grouped(tally.asleep) + " asleep, " +
         Approximate(tally.steps_per_second()) + " steps/s";
}

std::string PileTable(const PileTally& tally) {
  Table table("ll", "  ");
  table.Add({"Rocks dropped", Grouped(tally.dropped)});
  table.Add({"Rocks asleep", Grouped(tally.asleep)});
  if (tally.spilled > 0) table.Add({"Rocks spilled", Grouped(tally.spilled)});
  table.Add({"Settled", tally.settled_seconds
                            ? "after " + Elapsed(*tally.settled_seconds) + " of simulated time"
                            : "not yet"});
  table.Add({"Collisions begun", Grouped(tally.entered)});
  table.Add({"Steps", Grouped(tally.frames())});
  table.Add({"Steps a second", Approximate(tally.steps_per_second())});
  table.Add({"Step round trip", PercentilesText(PercentilesOf(tally.round_trips))});
  return "\n" + table.Text();
}

std::string PileNextSteps(const std::string& prefix) {
  const std::string start = "  " + prefix + " demo ";
  return "\nThe shapes are still registered. Pour them for the inspector, or delete them:\n\n" +
         (start + "pile --real-time --frames 36000\n") + (start + "--clean\n");
}

}  // namespace hullwire::cli
