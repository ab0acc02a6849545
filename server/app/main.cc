#include <unistd.h>

#include <iostream>
#include <string>
#include <vector>

#include "server/app/daemon.h"
#include "server/config/command_line.h"
#include "server/memory/system_memory.h"
#include "server/telemetry/text.h"

namespace {

constexpr int kCannotStart = 1;
constexpr int kBadUsage = 2;

int Fail(const absl::Status& failure, int exit_code) {
  std::cerr << "hullwired: " << hullwire::server::Printable(failure.message()) << '\n';
  return exit_code;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  auto command = hullwire::server::ParseCommandLine({argv + 1, argv + argc}, environment);
  if (!command.ok()) return Fail(command.status(), kBadUsage);
  if (!command->reply.empty()) {
    std::cout << command->reply;
    return 0;
  }
  uint64_t& budget = command->settings.memory_budget_bytes;
  const absl::StatusOr<size_t> chosen = hullwire::server::ChooseMemoryBudget(budget);
  if (!chosen.ok()) return Fail(chosen.status(), kBadUsage);
  budget = *chosen;
  const absl::Status status = hullwire::server::RunDaemon(command->settings);
  return status.ok() ? 0 : Fail(status, kCannotStart);
}
