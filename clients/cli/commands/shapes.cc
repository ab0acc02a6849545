#include <algorithm>
#include <iostream>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/output/geometry_tables.h"
#include "clients/cli/output/shape_json.h"
#include "clients/cli/output/shape_tables.h"
#include "clients/cli/text/escape.h"
#include "clients/cli/text/parse.h"
#include "clients/cli/text/rename_field.h"

namespace hullwire::cli {
namespace {

bool IsShapeId(const std::string& text) {
  constexpr size_t kLength = 3 + 32;
  return text.size() == kLength && text.starts_with("s1-") &&
         text.find_first_not_of("0123456789abcdef", 3) == std::string::npos;
}

// Named shapes first, with "rock-9" before "rock-10".
bool ListedBefore(const v1::ShapeInfo& a, const v1::ShapeInfo& b) {
  if (a.names().empty() != b.names().empty()) return b.names().empty();
  if (a.names().empty()) return a.id() < b.id();
  const auto key = [](const std::string& name) {
    const size_t digits_start = name.find_last_not_of("0123456789") + 1;
    return std::tuple(std::string_view(name).substr(0, digits_start), name.size(),
                      std::string_view(name));
  };
  return key(a.names(0)) < key(b.names(0));
}

}  // namespace

absl::Status ListShapes(const GlobalOptions& global, const ListShapesOptions& /*options*/) {
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  auto shapes = client->ListShapes();
  if (!shapes.ok()) return shapes.status();
  std::ranges::sort(*shapes, ListedBefore);
  if (global.json) {
    std::cout << ShapeListJson(*shapes);
  } else if (shapes->empty()) {
    std::cout
        << "No shapes yet. Add one with `hullwire shapes add --box 0.5,0.5,0.5 --name crate`.\n";
  } else {
    std::cout << ShapeListTable(*shapes);
  }
  return absl::OkStatus();
}

absl::Status ShowShape(const GlobalOptions& global, const ShowShapeOptions& options) {
  if (absl::Status status = CheckName("SHAPE", options.shape); !status.ok()) return status;
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto shape = client->GetShape(options.shape);
  if (!shape.ok()) return RenameField(shape.status(), {{"shape: ", ""}});
  if (global.json) {
    std::cout << ShapeJson(*shape, options.geometry);
  } else {
    std::cout << ShapeTable(*shape) << (options.geometry ? GeometryTables(*shape) : "");
  }
  return absl::OkStatus();
}

absl::Status DeleteShapes(const GlobalOptions& global, const DeleteShapesOptions& options) {
  for (const std::string& shape : options.shapes) {
    if (absl::Status status = CheckName("SHAPE", shape); !status.ok()) return status;
  }
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  if (absl::Status status = client->DeleteShapes(options.shapes); !status.ok()) return status;
  if (global.json) {
    std::cout << DeletedJson(options.shapes);
    return absl::OkStatus();
  }
  for (const std::string& shape : options.shapes) {
    const bool is_id = IsShapeId(shape);
    std::cout << (is_id ? "Deleted " : "Deleted the name ") << Printable(shape)
              << (is_id ? "\n" : "; its shape stays until it is deleted by id\n");
  }
  return absl::OkStatus();
}

}  // namespace hullwire::cli
