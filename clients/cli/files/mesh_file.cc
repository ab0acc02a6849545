#include "clients/cli/files/mesh_file.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/ascii.h"
#include "clients/cli/files/child_process.h"
#include "clients/cli/files/file_bytes.h"
#include "clients/cli/files/formats/formats.h"
#include "clients/cli/files/import.h"

namespace hullwire::cli {
namespace {

struct Format {
  std::string_view extension;
  absl::StatusOr<TidyFile> (*tidy)(std::string_view bytes, const std::filesystem::path& folder);
};

constexpr std::array<Format, 6> kFormats = {{{".stl", TidyStl},
                                             {".obj", TidyObj},
                                             {".ply", TidyPly},
                                             {".gltf", TidyGltf},
                                             {".glb", TidyGltf},
                                             {".dae", TidyCollada}}};

const Format* FormatOf(const std::filesystem::path& path) {
  const std::string extension = absl::AsciiStrToLower(path.extension().string());
  const auto* format = std::ranges::find(kFormats, extension, &Format::extension);
  return format == kFormats.end() ? nullptr : format;
}

absl::StatusOr<TidyFile> Tidy(const std::filesystem::path& path) {
  if (absl::Status status = CheckFile(path); !status.ok()) return status;
  const Format* format = FormatOf(path);
  if (format == nullptr) {
    return Malformed("the extension is not .stl, .obj, .ply, .gltf, .glb or .dae");
  }
  const auto bytes = FileBytes(path);
  if (!bytes.ok()) return bytes.status();
  LimitChildProcess(bytes->size());
  return format->tidy(*bytes, path.parent_path());
}

}  // namespace

bool HasMeshExtension(const std::string& path) { return FormatOf(path) != nullptr; }

absl::StatusOr<MeshFile> ReadMeshFile(const std::string& path, const std::array<double, 3>& scale) {
  auto mesh = ReadInChildProcess([&]() -> absl::StatusOr<MeshFile> {
    const auto file = Tidy(path);
    if (!file.ok()) return file.status();
    size_t size = file->bytes.size();
    for (const auto& [name, bytes] : file->buffers) size += bytes.size();
    LimitChildProcess(size);
    return Import(*file, scale);
  });
  if (!mesh.ok()) {
    return absl::Status(mesh.status().code(), path + ": " + std::string(mesh.status().message()));
  }
  if (!mesh->warning.empty()) mesh->warning = path + ": " + mesh->warning;
  return mesh;
}

}  // namespace hullwire::cli
