#include "clients/cli/commands/file_shape.h"

#include <climits>
#include <iostream>

#include "clients/cli/files/mesh_file.h"
#include "clients/cli/text/escape.h"
#include "clients/cli/text/parse.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {

absl::StatusOr<v1::Shape> FileShape(const std::string& path, const FileOptions& options) {
  const auto kind = ParseChoice("--as", options.as.value_or("mesh"), {"hull", "mesh"});
  if (!kind.ok()) return kind.status();
  const bool as_hull = *kind == 0;
  const auto scale = ParseScale("--scale", options.scale.value_or("1"));
  if (!scale.ok()) return scale.status();
  const auto max_vertices = ParseMaxVertices(options);
  if (!max_vertices.ok()) return max_vertices.status();
  if (options.max_vertices && !as_hull) {
    return absl::InvalidArgumentError("--max-vertices needs --as hull");
  }
  std::optional<bool> solid;
  if (options.solid) {
    if (as_hull) return absl::InvalidArgumentError("--solid is for a mesh; a hull is always solid");
    const auto choice = ParseChoice("--solid", *options.solid, {"yes", "no"});
    if (!choice.ok()) return choice.status();
    solid = *choice == 0;
  }

  const auto mesh = ReadMeshFile(path, *scale);
  if (!mesh.ok()) return mesh.status();
  if (!mesh->warning.empty())
    std::cerr << "hullwire: warning: " << Printable(mesh->warning) << '\n';
  if (as_hull) return client::HullShape(mesh->vertices, *max_vertices);
  if (mesh->triangles.empty()) {
    return absl::InvalidArgumentError(
        path + ": has points but no faces; it is cut short, or a point cloud that needs --as hull");
  }
  return client::MeshShape(mesh->vertices, mesh->triangles, solid);
}

absl::StatusOr<int> ParseMaxVertices(const FileOptions& options) {
  if (!options.max_vertices) return 0;
  return ParseCount("--max-vertices", *options.max_vertices, 1, INT_MAX);
}

absl::Status InTermsOfSource(const absl::Status& status, int entry, const std::string& source) {
  const std::string field = "entries[" + std::to_string(entry) + "].shape";
  std::string message(status.message());
  if (!message.starts_with(field)) return status;
  // What follows is ".KIND.FIELD ...", ".KIND: ..." or ": ...".
  const size_t end = message.find_first_of(".: ", field.size() + 1);
  const size_t rest =
      message.find_first_not_of(".: ", message[field.size()] == '.' ? end : field.size());
  return {status.code(), source + ": " + message.erase(0, rest)};
}

}  // namespace hullwire::cli
