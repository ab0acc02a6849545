#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "clients/cli/files/formats/words.h"

namespace hullwire::cli {

struct PlyType {
  std::string_view name;
  std::string_view alias;
  size_t size;
};

struct PlyProperty {
  std::string name;
  PlyType type;
  // Present for a list.
  std::optional<PlyType> length_type;
  // Whether it is a vertex's coordinate or a face's corners.
  bool is_geometry = false;
};

struct PlyElement {
  std::string name;
  int64_t rows = 0;
  std::vector<PlyProperty> properties;
};

struct PlyHeader {
  // "ascii", "binary_little_endian" or "binary_big_endian".
  std::string format;
  // "vertex" among them, with x, y and z. If "face" has rows, it has a list of corners.
  std::vector<PlyElement> elements;
};

// Leaves `lines` at the header's last line.
absl::StatusOr<PlyHeader> ReadPlyHeader(Lines& lines);

}  // namespace hullwire::cli
