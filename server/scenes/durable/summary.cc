#include "server/scenes/durable/summary.h"

#include <cstdint>

#include "server/scenes/archive/simulation_contents.h"
#include "server/store/scene_record.h"

namespace hullwire::server {
namespace {

static_assert(sizeof(size_t) == sizeof(uint64_t));

// Left out unless the scene is simulated.
constexpr uint32_t kSimulationField = 12;

// Lists the fields once, for writing and for reading.
void ForEachField(auto& summary, uint8_t& dynamic_contacts_only, auto visit) {
  auto& info = summary.info;
  auto& options = info.settings.options;
  uint32_t number = 0;
  const auto in_order = [&](auto&... fields) { (visit(++number, fields), ...); };
  in_order(options.margin, options.history_seconds, options.extrapolation_seconds,
           dynamic_contacts_only, info.settings.idle_seconds, info.tick, info.time,
           info.oldest_time, info.body_count, info.memory_bytes, summary.clock);
}

}  // namespace

std::string EncodeSummary(const SceneSummary& summary) {
  auto flag = static_cast<uint8_t>(summary.info.settings.options.dynamic_contacts_only);
  return WriteSceneRecord([&](std::string& record) {
    ForEachField(summary, flag,
                 [&](uint32_t number, const auto& field) { AppendField(record, number, field); });
    const std::string simulation = Pack(summary.info.settings.options.simulation);
    if (!simulation.empty()) AppendField(record, kSimulationField, simulation);
  });
}

SceneSummary SummaryOf(const SceneRow& row) {
  SceneSummary summary;
  uint8_t flag = 0;
  std::string simulation;
  ReadSceneRecord(row.summary, [&](FieldReader& fields) {
    ForEachField(summary, flag, [&](uint32_t number, auto& field) { fields.Read(number, field); });
    fields.Read(kSimulationField, simulation);
  }).IgnoreError();
  SceneInfo& info = summary.info;
  info.name = row.name;
  info.instance = static_cast<uint64_t>(row.instance);
  info.epoch = static_cast<uint64_t>(row.epoch);
  info.settings.durable = row.durable;
  info.settings.options.dynamic_contacts_only = flag != 0;
  if (!Unpack(simulation, info.settings.options.simulation))
    info.settings.options.simulation.reset();
  return summary;
}

}  // namespace hullwire::server
