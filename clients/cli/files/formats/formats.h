// Assimp passes over what it does not understand: it pads a file that is cut short, skips an
// indented line, and reads a negative index as 0. So each file is first checked, and reduced to
// its geometry in the one spelling that Assimp reads correctly.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "clients/cli/files/malformed.h"

namespace hullwire::cli {

struct TidyFile {
  // Part of the name of the Assimp importer that is to read it.
  std::string importer;
  std::string name;
  std::string bytes;
  // The files that it refers to, by name.
  std::map<std::string, std::string> buffers{};
  std::string warning{};
};

// `folder` is where the file lies.
absl::StatusOr<TidyFile> TidyStl(std::string_view bytes, const std::filesystem::path& folder);
absl::StatusOr<TidyFile> TidyObj(std::string_view bytes, const std::filesystem::path& folder);
absl::StatusOr<TidyFile> TidyPly(std::string_view bytes, const std::filesystem::path& folder);
// Text or GLB.
absl::StatusOr<TidyFile> TidyGltf(std::string_view bytes, const std::filesystem::path& folder);
absl::StatusOr<TidyFile> TidyCollada(std::string_view bytes, const std::filesystem::path& folder);

}  // namespace hullwire::cli
