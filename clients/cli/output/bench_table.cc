#include "clients/cli/output/bench_table.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"

namespace hullwire::cli {
namespace {

std::string Capitalised(std::string word) {
  word[0] = absl::ascii_toupper(word[0]);
  return word;
}

}  // namespace

std::string PercentilesText(const Percentiles& latency) {
  return absl::StrCat("p50 ", Elapsed(latency.p50), "   p90 ", Elapsed(latency.p90), "   p99 ",
                      Elapsed(latency.p99), "   max ", Elapsed(latency.max));
}

std::string BenchHeading(const BenchPlan& plan) {
  return absl::StrCat("Sending ", plan.words().items, " in batches of ", Grouped(plan.batch),
                      " on ", Counted(plan.streams, "stream"), " for ", Rounded(plan.seconds),
                      " s, ",
                      plan.rate ? Rounded(*plan.rate) + " a second"
                                : Grouped(plan.in_flight) + " at a time on each",
                      "\n");
}

std::string BenchTable(const BenchPlan& plan, const BenchResult& result) {
  const uint64_t requests = result.latencies.size();
  const Percentiles latency = PercentilesOf(result.latencies);
  Table table("lr", "  ");
  table.Add({"Requests", Grouped(requests)});
  table.Add(
      {Capitalised(plan.words().results) + " per request", Grouped(result.results / requests)});
  table.Add({"Requests a second", Approximate(result.requests_per_second())});
  table.Add({Capitalised(plan.words().items) + " a second",
             Approximate(result.requests_per_second() * plan.batch)});
  table.Add({"Latency p50", Elapsed(latency.p50)});
  table.Add({"Latency p90", Elapsed(latency.p90)});
  table.Add({"Latency p99", Elapsed(latency.p99)});
  table.Add({"Latency p99.9", Elapsed(latency.p999)});
  table.Add({"Latency max", Elapsed(latency.max)});
  return "\n" + table.Text() +
         (result.unsent > 0 ? "\nThe rate was not kept: " + Counted(result.unsent, "request") +
                                  " fell due and never went out.\n"
                            : "");
}

}  // namespace hullwire::cli
