#include "clients/cli/demo/shapes.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "clients/cli/demo/pit.h"

namespace hullwire::cli {
namespace {

constexpr char kRockPrefix[] = "demo-rock-";

bool IsNumbered(const std::string& name, const char* prefix) {
  const size_t digits_start = name.find_last_not_of("0123456789") + 1;
  return digits_start < name.size() && name.substr(0, digits_start) == prefix;
}

bool IsRockName(const std::string& name) { return IsNumbered(name, kRockPrefix); }

bool IsDemoName(const std::string& name) {
  return IsRockName(name) || IsNumbered(name, kFloorPrefix) || IsNumbered(name, kWallPrefix);
}

}  // namespace

absl::StatusOr<std::vector<std::string>> RegisterRocks(const client::Client& client,
                                                       const Swarm& swarm,
                                                       v1::RegisterShapesRequest others) {
  std::vector<std::string> names;
  for (const Rock& rock : swarm.rocks()) {
    names.push_back(absl::StrCat(kRockPrefix, names.size()));
    client::AddEntry(others, names.back(), client::HullShape(rock.points));
  }
  absl::Status status = client.RegisterShapes(others).status();
  if (absl::IsAlreadyExists(status)) {
    return absl::AlreadyExistsError(absl::StrCat(
        "another shape has a name that the demo needs; delete that name (", status.message(), ")"));
  }
  if (!status.ok()) return status;
  return names;
}

absl::StatusOr<DeletedShapes> DeleteDemoShapes(const client::Client& client) {
  const auto shapes = client.ListShapes();
  if (!shapes.ok()) return shapes.status();
  DeletedShapes deleted;
  for (const v1::ShapeInfo& shape : *shapes) {
    deleted.rocks += std::ranges::any_of(shape.names(), IsRockName) ? 1 : 0;
    if (!shape.names().empty() && std::ranges::all_of(shape.names(), IsDemoName)) {
      deleted.all.push_back(shape.id());
    } else {
      std::ranges::copy_if(shape.names(), std::back_inserter(deleted.all), IsDemoName);
    }
  }
  if (!deleted.all.empty()) {
    if (absl::Status status = client.DeleteShapes(deleted.all); !status.ok()) return status;
  }
  return deleted;
}

}  // namespace hullwire::cli
