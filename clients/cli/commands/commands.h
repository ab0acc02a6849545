// Every command, and its options as they were typed. A command checks them before it connects,
// and prints to standard output only what is its result.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace hullwire::cli {

struct GlobalOptions {
  // How the user ran this program, for the commands that it suggests.
  std::string program;
  std::optional<std::string> address;
  std::optional<std::string> timeout;
  bool json = false;
};

struct AddShapeOptions {
  std::optional<std::string> box;
  std::optional<std::string> points;
  std::optional<std::string> name;
  bool replace = false;
};

struct ListShapesOptions {};

struct ShowShapeOptions {
  std::string shape;
  bool geometry = false;
};

struct DeleteShapesOptions {
  std::vector<std::string> shapes;
};

struct PairOptions {
  std::string shape_a;
  std::string shape_b;
  std::string pose_a = "0,0,0";
  std::string pose_b = "0,0,0";
};

struct CollideOptions {
  PairOptions pair;
  std::string detail = "manifold";
};

struct DemoOptions {
  std::optional<std::string> rocks;
  std::optional<std::string> frames;
  bool clean = false;
};

absl::Status AddShape(const GlobalOptions& global, const AddShapeOptions& options);
absl::Status ListShapes(const GlobalOptions& global, const ListShapesOptions& options);
absl::Status ShowShape(const GlobalOptions& global, const ShowShapeOptions& options);
absl::Status DeleteShapes(const GlobalOptions& global, const DeleteShapesOptions& options);
absl::Status Collide(const GlobalOptions& global, const CollideOptions& options);
absl::Status Explain(const GlobalOptions& global, const PairOptions& options);
absl::Status Demo(const GlobalOptions& global, const DemoOptions& options);

}  // namespace hullwire::cli
