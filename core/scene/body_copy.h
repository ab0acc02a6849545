#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "hullwire/core/base/column.h"
#include "hullwire/core/scene/body_table.h"

namespace hullwire {

// A scene's bodies at one moment. Taking it only copies columns, so that steps hardly wait.
class BodyCopy {
 public:
  // Readies the memory, which would otherwise be most of the time that Take needs.
  explicit BodyCopy(size_t expected_bodies);

  // Once.
  void Take(const BodyTable& bodies);
  size_t count() const { return rows_.size(); }
  // In ascending order of id.
  std::vector<Body> Describe() const;

 private:
  struct Row {
    Pose pose;
    const Shape* shape;
    BodyTraits traits;
    std::optional<BodyId> parent;
    uint32_t ignored_count;
  };

  Column<Row> rows_;
  Column<BodyId> ignored_;
  std::unordered_map<const Shape*, ShapePtr> shapes_;
};

// Makes the system map the pages for so many values.
template <class T>
void ReadyMemory(Column<T>& column, size_t count) {
  column.resize(count);
  std::fill(column.begin(), column.end(), T{});
  column.clear();
}

}  // namespace hullwire
