#include "server/wire/server_info.h"

#include <google/protobuf/descriptor.h>

#include <string>

namespace hullwire::server {

void Fill(const Settings& settings, v1::GetServerInfoResponse& response) {
  response.set_version(HULLWIRE_VERSION);
  response.set_instruction_set(std::string(Name(settings.instruction_set)));
  for (const InstructionSet set : AvailableInstructionSets()) {
    response.add_available_instruction_sets(std::string(Name(set)));
  }
  response.set_workers(static_cast<uint32_t>(settings.workers));

  response.mutable_limits()->set_memory_budget_bytes(settings.memory_budget_bytes);
  Limits limits = settings.limits;
  for (const LimitSetting& limit : LimitSettings(limits)) {
    v1::Limits::GetReflection()->SetUInt64(response.mutable_limits(),
                                           v1::Limits::descriptor()->FindFieldByName(limit.name),
                                           limit.value);
  }
}

}  // namespace hullwire::server
