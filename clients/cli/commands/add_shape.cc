#include <iostream>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/commands/file_shape.h"
#include "clients/cli/output/shape_json.h"
#include "clients/cli/output/shape_tables.h"
#include "clients/cli/text/parse.h"
#include "clients/cli/text/rename_field.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {
namespace {

// The file or the option that says what the shape is.
absl::StatusOr<std::string> Source(const AddShapeOptions& options) {
  std::vector<std::string> given;
  if (options.file) given.push_back(*options.file);
  if (options.box) given.emplace_back("--box");
  if (options.sphere) given.emplace_back("--sphere");
  if (options.capsule) given.emplace_back("--capsule");
  if (options.cylinder) given.emplace_back("--cylinder");
  if (options.point) given.emplace_back("--point");
  if (options.points) given.emplace_back("--points");
  if (options.copy) given.emplace_back("--copy");
  if (given.size() == 1) return given[0];
  return absl::InvalidArgumentError(
      given.empty()
          ? "give a FILE, or --box, --sphere, --capsule, --cylinder, --point, --points or --copy"
          : "give one shape, not both " + given[0] + " and " + given[1]);
}

// An option that would have no effect is a mistake.
absl::Status CheckCombination(const AddShapeOptions& options) {
  const FileOptions& reading = options.reading;
  const std::pair<bool, const char*> mistakes[] = {
      {options.file == "", "FILE is empty"},
      {options.replace && !options.name, "--replace needs --name"},
      {options.copy && !reading.scale, "--copy needs --scale"},
      {options.axis && !options.capsule && !options.cylinder,
       "--axis needs --capsule or --cylinder"},
      {reading.as && !options.file, "--as needs a FILE"},
      {reading.solid && !options.file, "--solid needs a FILE"},
      {reading.scale && !options.file && !options.copy, "--scale needs a FILE or --copy"},
      {reading.max_vertices && !options.file && !options.points,
       "--max-vertices needs a FILE or --points"}};
  for (const auto& [made, message] : mistakes) {
    if (made) return absl::InvalidArgumentError(message);
  }
  return options.name ? CheckName("--name", *options.name) : absl::OkStatus();
}

absl::StatusOr<v1::Shape> RoundShape(const AddShapeOptions& options, const std::string& option) {
  if (options.sphere) {
    const auto radius = ParseSizes(option, *options.sphere, "RADIUS");
    if (!radius.ok()) return radius.status();
    return client::SphereShape(radius->front());
  }
  const auto sizes = ParseSizes(option, options.capsule ? *options.capsule : *options.cylinder,
                                "RADIUS,HALF_HEIGHT");
  if (!sizes.ok()) return sizes.status();
  const auto axis = ParseChoice("--axis", options.axis.value_or("y"), {"x", "y", "z"});
  if (!axis.ok()) return axis.status();
  const auto build = options.capsule ? client::CapsuleShape : client::CylinderShape;
  return build((*sizes)[0], (*sizes)[1], static_cast<v1::Axis>(v1::AXIS_X + *axis));
}

absl::StatusOr<v1::Shape> ParseShape(const AddShapeOptions& options, const std::string& source) {
  if (options.file) return FileShape(*options.file, options.reading);
  if (options.box) return ParseBox(source, *options.box);
  if (options.point) return client::PointShape();
  if (options.points) {
    const auto max_vertices = ParseMaxVertices(options.reading);
    if (!max_vertices.ok()) return max_vertices.status();
    auto hull = ParseHull(source, *options.points);
    if (hull.ok()) hull->mutable_hull()->set_max_vertices(*max_vertices);
    return hull;
  }
  if (options.copy) {
    if (absl::Status status = CheckName(source, *options.copy); !status.ok()) return status;
    const auto scale = ParseScale("--scale", *options.reading.scale);
    if (!scale.ok()) return scale.status();
    return client::ScaledShape(*options.copy, *scale);
  }
  return RoundShape(options, source);
}

}  // namespace

absl::Status AddShape(const GlobalOptions& global, const AddShapeOptions& options) {
  const auto source = Source(options);
  if (!source.ok()) return source.status();
  if (absl::Status status = CheckCombination(options); !status.ok()) return status;
  const auto shape = ParseShape(options, *source);
  if (!shape.ok()) return shape.status();

  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto info = client->RegisterShape(
      *shape, {.name = options.name.value_or(""), .replace_name = options.replace});
  if (absl::IsAlreadyExists(info.status())) {
    return absl::AlreadyExistsError("another shape is named \"" + options.name.value_or("") +
                                    "\"; add --replace to move the name to this one");
  }
  if (!info.ok()) {
    const absl::Status status =
        RenameField(info.status(),
                    {{"entries[0].name", "--name"}, {"entries[0].shape.scaled.shape", "--copy"}});
    return InTermsOfSource(status, 0, *source);
  }
  std::cout << (global.json ? ShapeInfoJson(*info) : ShapeListTable({&*info, 1}));
  return absl::OkStatus();
}

}  // namespace hullwire::cli
