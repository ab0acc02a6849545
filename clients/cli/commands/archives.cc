#include <fstream>
#include <iostream>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/output/scene_json.h"
#include "clients/cli/process/binary_streams.h"
#include "clients/cli/process/whole_file.h"
#include "clients/cli/text/escape.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/parse.h"
#include "clients/cli/text/rename_field.h"

namespace hullwire::cli {
namespace {

// In terms of what the user typed.
absl::Status Reworded(const absl::Status& status, const std::string& source) {
  if (absl::IsAlreadyExists(status)) {
    return {status.code(), absl::StrCat(status.message(), "; delete it, or give another --name")};
  }
  if (absl::IsDataLoss(status) || absl::StartsWith(status.message(), "the archive")) {
    return {status.code(), absl::StrCat(source, ": ", status.message())};
  }
  return RenameField(status, {{"data ", source + ": "}, {"scene:", "--name:"}});
}

}  // namespace

absl::Status ExportScene(const GlobalOptions& global, const ExportSceneOptions& options) {
  if (absl::Status status = CheckBinaryOutput(options.file, global.json, "archive"); !status.ok()) {
    return status;
  }
  const auto scene = OpenScene(global, options.scene);
  if (!scene.ok()) return scene.status();
  const auto fill = [&](std::ostream& archive) {
    return scene->Export(archive, {.include_history = options.history});
  };
  if (options.file == "-") return fill(std::cout);

  const absl::StatusOr<uint64_t> bytes = WriteWholeFile(options.file, options.replace, fill);
  if (!bytes.ok()) return bytes.status();
  std::cout << (global.json ? ExportedJson(options.scene, *bytes)
                            : "Exported " + Printable(options.scene) + " to " +
                                  Printable(options.file) + ", " + Counted(*bytes, "byte") + "\n");
  return absl::OkStatus();
}

absl::Status ImportScene(const GlobalOptions& global, const ImportSceneOptions& options) {
  if (options.file.empty()) return absl::InvalidArgumentError("FILE is empty");
  if (options.name) {
    if (absl::Status status = CheckName("--name", *options.name); !status.ok()) return status;
  }
  const bool piped = options.file == "-";
  std::ifstream file;
  if (!piped) {
    if (absl::Status status = OpenBinaryInput(options.file, file); !status.ok()) return status;
  }
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto scene = client->ImportScene(piped ? std::cin : file, options.name.value_or(""));
  if (!scene.ok()) return Reworded(scene.status(), piped ? "standard input" : options.file);
  const auto info = scene->Info();
  if (!info.ok()) return info.status();
  std::cout << (global.json ? SceneJson(*info)
                            : "Imported " + Printable(info->name()) + " at tick " +
                                  Grouped(info->tick()) + ", with " + Grouped(info->body_count()) +
                                  (info->body_count() == 1 ? " body\n" : " bodies\n"));
  return absl::OkStatus();
}

}  // namespace hullwire::cli
