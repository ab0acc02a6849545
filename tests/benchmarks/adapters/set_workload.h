// A robot's links, posed for many configurations. bench/files.py describes the file.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "invocation.h"
#include "pair_workload.h"

namespace hullwire::bench {

struct SetWorkload {
  std::vector<FileShape> shapes;
  std::vector<uint32_t> shape_of_link;
  // The links that must not touch.
  std::vector<std::array<uint32_t, 2>> link_pairs;
  // Per configuration and link.
  std::vector<FilePose> poses;

  size_t set_count() const { return poses.size() / shape_of_link.size(); }
  std::span<const FilePose> set(size_t index) const {
    return std::span(poses).subspan(index * shape_of_link.size(), shape_of_link.size());
  }
};

// Takes job=self-collision, shapes=FILE and sets=FILE.
SetWorkload ReadSetWorkload(Invocation& invocation);

}  // namespace hullwire::bench
