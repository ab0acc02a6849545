#include "clients/cli/output/server_tables.h"

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"

namespace hullwire::cli {

std::vector<std::pair<std::string, uint64_t>> LimitsByName(const v1::Limits& limits) {
  std::vector<std::pair<std::string, uint64_t>> named;
  for (int index = 0; index < v1::Limits::descriptor()->field_count(); ++index) {
    const auto* field = v1::Limits::descriptor()->field(index);
    named.emplace_back(field->name(), v1::Limits::GetReflection()->GetUInt64(limits, field));
  }
  return named;
}

std::string ServerTables(const std::string& address, const v1::GetServerInfoResponse& info) {
  Table daemon("ll");
  daemon.Add({"Address", address});
  daemon.Add({"Version", info.version()});
  daemon.Add({"Instruction set", info.instruction_set() + "  (of " +
                                     absl::StrJoin(info.available_instruction_sets(), ", ") + ")"});
  daemon.Add({"Workers", Grouped(info.workers())});
  Table limits("lr");
  limits.Add({"LIMIT, AS THE DAEMON'S FLAG", "VALUE"});
  for (const auto& [name, value] : LimitsByName(info.limits())) {
    limits.Add({"--" + absl::StrReplaceAll(name, {{"_", "-"}}), Grouped(value)});
  }
  return daemon.Text() + "\n" + limits.Text();
}

}  // namespace hullwire::cli
