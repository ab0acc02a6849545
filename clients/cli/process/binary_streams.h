// The FILE argument of a command that writes or reads an archive or a backup.
#pragma once

#include <fstream>
#include <string>

#include "absl/status/status.h"

namespace hullwire::cli {

// A `path` of - is standard output. `noun` is what an error calls the file.
absl::Status CheckBinaryOutput(const std::string& path, bool json, const std::string& noun);

// A pipe is fine, as in <(gunzip -c arena.scene.gz).
absl::Status OpenBinaryInput(const std::string& path, std::ifstream& file);

}  // namespace hullwire::cli
