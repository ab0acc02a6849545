#include "clients/cli/output/load_json.h"

#include "clients/cli/bench/latencies.h"
#include "clients/cli/output/json_values.h"

namespace hullwire::cli {
namespace {

Json Latency(const std::vector<double>& latencies) {
  const Percentiles at = PercentilesOf(latencies);
  return {{"p50", at.p50}, {"p90", at.p90}, {"p99", at.p99}, {"p999", at.p999}, {"max", at.max}};
}

Json Hit(const std::optional<client::RayHit>& hit) {
  return hit ? Json{{"body", hit->body}, {"point", Array(hit->point)}} : Json();
}

}  // namespace

std::string DemoJson(const Tally& tally) {
  return JsonText({{"rocks", tally.rocks},
                   {"frames", tally.frames()},
                   {"contacts", tally.contacts},
                   {"points", tally.points},
                   {"entered", tally.entered},
                   {"exited", tally.exited},
                   {"seconds", tally.seconds},
                   {"steps_per_second", tally.steps_per_second()},
                   {"latency_seconds", Latency(tally.round_trips)},
                   {"shot",
                    {{"target", tally.shot.target},
                     {"lag_seconds", tally.shot.lag_seconds},
                     {"now", Hit(tally.shot.now)},
                     {"rewound", Hit(tally.shot.rewound)}}}});
}

std::string PileJson(const PileTally& tally) {
  return JsonText(
      {{"rocks", tally.rocks},
       {"frames", tally.frames()},
       {"dropped", tally.dropped},
       {"asleep", tally.asleep},
       {"spilled", tally.spilled},
       {"settled_seconds", tally.settled_seconds ? Json(*tally.settled_seconds) : Json()},
       {"entered", tally.entered},
       {"seconds", tally.seconds},
       {"steps_per_second", tally.steps_per_second()},
       {"latency_seconds", Latency(tally.round_trips)}});
}

std::string BenchJson(const BenchPlan& plan, const BenchResult& result) {
  return JsonText({{"workload", plan.words().name},
                   {"batch", plan.batch},
                   {"streams", plan.streams},
                   {"in_flight", plan.in_flight},
                   {"rate", plan.rate ? Json(*plan.rate) : Json()},
                   {"seconds", result.seconds},
                   {"requests", result.latencies.size()},
                   {"unsent", result.unsent},
                   {"results", result.results},
                   {"requests_per_second", result.requests_per_second()},
                   {"items_per_second", result.requests_per_second() * plan.batch},
                   {"latency_seconds", Latency(result.latencies)}});
}

}  // namespace hullwire::cli
