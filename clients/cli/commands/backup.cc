#include "clients/cli/commands/backup.h"

#include <fstream>
#include <iostream>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/output/json_values.h"
#include "clients/cli/process/binary_streams.h"
#include "clients/cli/process/whole_file.h"
#include "clients/cli/text/escape.h"
#include "clients/cli/text/numbers.h"
#include "hullwire/client/admin.h"

namespace hullwire::cli {
namespace {

Json CountsJson(const admin::v1::BackupContents& counts) {
  return {{"shapes", counts.shapes()}, {"names", counts.names()}, {"scenes", counts.scenes()}};
}

std::string CountsText(uint64_t shapes, uint64_t names, uint64_t scenes) {
  return absl::StrCat(Counted(shapes, "shape"), ", ", Counted(names, "name"), " and ",
                      Counted(scenes, "durable scene"));
}

std::string CountsText(const admin::v1::BackupContents& counts) {
  return CountsText(counts.shapes(), counts.names(), counts.scenes());
}

std::string RestoredText(const admin::v1::RestoreResponse& response) {
  const admin::v1::BackupContents& all = response.contents();
  const admin::v1::BackupContents& added = response.restored();
  const uint64_t shapes = all.shapes() - added.shapes();
  const uint64_t names = all.names() - added.names();
  const uint64_t scenes = all.scenes() - added.scenes();
  return absl::StrCat("Restored ", CountsText(added),
                      shapes + names + scenes == 0
                          ? ""
                          : "; " + CountsText(shapes, names, scenes) + " were there already",
                      "\n");
}

// In terms of what the user typed.
absl::Status Reworded(const absl::Status& status, const std::string& source) {
  absl::string_view message = status.message();
  if (absl::ConsumeSuffix(&message, "set replace_names to move it")) {
    return {status.code(), absl::StrCat(message, "add --replace-names to move it")};
  }
  if (absl::ConsumeSuffix(&message, "set skip_existing_scenes")) {
    return {status.code(), absl::StrCat(message, "add --skip-existing-scenes")};
  }
  if (absl::StartsWith(message, "the backup") || absl::StartsWith(message, "the file")) {
    return {status.code(), absl::StrCat(source, ": ", message)};
  }
  return status;
}

}  // namespace

absl::Status Backup(const GlobalOptions& global, const BackupOptions& options) {
  if (absl::Status status = CheckBinaryOutput(options.file, global.json, "backup"); !status.ok()) {
    return status;
  }
  const auto client = ConnectAsAdmin(global);
  if (!client.ok()) return client.status();
  if (options.file == "-") return client->Backup(std::cout).status();

  absl::StatusOr<admin::v1::BackupContents> contents;
  const absl::StatusOr<uint64_t> bytes =
      WriteWholeFile(options.file, options.replace, [&](std::ostream& file) {
        contents = client->Backup(file);
        return contents.status();
      });
  if (!bytes.ok()) return bytes.status();
  std::cout << (global.json
                    ? JsonText({{"contents", CountsJson(*contents)}, {"bytes", *bytes}})
                    : absl::StrCat("Saved ", CountsText(*contents), " to ", Printable(options.file),
                                   ", ", Counted(*bytes, "byte"), "\n"));
  return absl::OkStatus();
}

absl::Status Restore(const GlobalOptions& global, const RestoreOptions& options) {
  if (options.file.empty()) return absl::InvalidArgumentError("FILE is empty");
  const bool piped = options.file == "-";
  std::ifstream file;
  if (!piped) {
    if (absl::Status status = OpenBinaryInput(options.file, file); !status.ok()) return status;
  }
  const auto client = ConnectAsAdmin(global);
  if (!client.ok()) return client.status();
  admin::v1::RestoreOptions policy;
  policy.set_replace_names(options.replace_names);
  policy.set_skip_existing_scenes(options.skip_existing_scenes);
  const auto response = client->Restore(piped ? std::cin : file, policy);
  if (!response.ok()) return Reworded(response.status(), piped ? "standard input" : options.file);
  std::cout << (global.json ? JsonText({{"contents", CountsJson(response->contents())},
                                        {"restored", CountsJson(response->restored())}})
                            : RestoredText(*response));
  return absl::OkStatus();
}

}  // namespace hullwire::cli
