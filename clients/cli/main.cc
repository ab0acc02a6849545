#include <iostream>

#include "clients/cli/command_line.h"
#include "clients/cli/text/escape.h"

namespace {

// docs/cli.md and --help list these.
int ExitCode(const absl::Status& status) {
  switch (status.code()) {
    case absl::StatusCode::kOk:
      return 0;
    case absl::StatusCode::kInvalidArgument:
      return 2;
    case absl::StatusCode::kUnavailable:
    case absl::StatusCode::kDeadlineExceeded:
      return 3;
    case absl::StatusCode::kNotFound:
      return 4;
    default:
      return 1;
  }
}

}  // namespace

int main(int argc, char** argv) {
  absl::Status status = hullwire::cli::RunCommandLine(argv[0], {argv + 1, argv + argc});
  if (status.ok() && !std::cout.flush()) {
    status = absl::DataLossError("cannot write to standard output");
  }
  // gRPC gives no words for a call that the daemon lacks.
  if (absl::IsUnimplemented(status) && status.message().empty()) {
    status = absl::UnimplementedError("the daemon is too old for this command");
  }
  if (!status.ok()) {
    std::cerr << "hullwire: " << hullwire::cli::Printable(std::string(status.message())) << '\n';
  }
  return ExitCode(status);
}
