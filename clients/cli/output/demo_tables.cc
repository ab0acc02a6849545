#include "clients/cli/output/demo_tables.h"

#include "clients/cli/text/escape.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"

namespace hullwire::cli {

std::string DemoProgressText(const Tally& tally) {
  return Counted(tally.contacts, "contact") + ", " + Approximate(tally.pairs_per_second()) +
         " pairs/s";
}

std::string DemoTable(const Tally& tally) {
  const auto with_mean = [&](uint64_t total) {
    return Grouped(total) + " (" + Grouped((total + tally.frames() / 2) / tally.frames()) +
           " a frame)";
  };
  Table table("ll", "  ");
  table.Add({"Pairs tested", with_mean(tally.pairs)});
  table.Add({"Contacts found", with_mean(tally.contacts)});
  table.Add({"Contact points", with_mean(tally.points)});
  table.Add({"Pairs a second", Approximate(tally.pairs_per_second())});
  table.Add({"Frame latency", "p50 " + Elapsed(tally.Percentile(50)) + "   p90 " +
                                  Elapsed(tally.Percentile(90)) + "   p99 " +
                                  Elapsed(tally.Percentile(99)) + "   max " +
                                  Elapsed(tally.Percentile(100))});
  return "\n" + table.Text() +
         "\nTimes are whole round trips. Choosing the near pairs, done here, is not timed.\n";
}

std::string DemoNextSteps(const std::string& program, const std::optional<std::string>& address,
                          const std::string& rock_a, const std::string& rock_b) {
  const std::string start =
      "  " + ShellWord(program) + (address ? " --address " + ShellWord(*address) : "");
  const std::string pair = " " + rock_a + " " + rock_b + " --pose-b 0.5,0,0\n";
  return "\nThe rocks are still registered. Look closer at two, or delete them all:\n\n" +  //
         (start + " collide" + pair) + (start + " explain" + pair) + (start + " demo --clean\n");
}

}  // namespace hullwire::cli
