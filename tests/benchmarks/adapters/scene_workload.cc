#include "scene_workload.h"

#include <algorithm>

#include "binary_file.h"

namespace hullwire::bench {

Swarm::Swarm(Invocation& invocation) : shapes_(ReadShapes(invocation.Take("shapes"))) {
  BinaryFile file(invocation.Take("frames"));
  const auto bodies = file.Read<uint32_t>();
  frame_count_ = file.Read<uint32_t>();
  if (frame_count_ < 2) Fail("a swarm needs at least two frames");
  shape_of_body_ = file.ReadMany<uint32_t>(bodies);
  for (const uint32_t shape : shape_of_body_) file.ExpectShape(shape, shapes_.size());
  const double percent = invocation.TakeNumber("moving", 100);
  for (uint32_t body = 0; body < bodies; ++body) {
    if (body % 100 < percent) movers_.push_back(body);
  }
  poses_.reserve(frame_count_ * movers_.size());
  for (size_t frame = 0; frame < frame_count_; ++frame) {
    const std::vector<FilePose> poses = file.ReadMany<FilePose>(bodies);
    if (frame == 0) start_ = poses;
    for (const uint32_t body : movers_) poses_.push_back(poses[body]);
  }
}

std::span<const FilePose> Swarm::After(size_t steps) const {
  const size_t phase = steps % cycle();
  const size_t frame = std::min(phase, cycle() - phase);
  return std::span(poses_).subspan(frame * movers_.size(), movers_.size());
}

std::vector<FileRay> ReadRays(const std::string& path) {
  BinaryFile file(path);
  std::vector<FileRay> rays(file.Read<uint32_t>());
  for (FileRay& ray : rays) {
    ray = {file.Read<Point>(), file.Read<Point>(), file.Read<double>()};
    // The exact answers.
    file.Read<Point>();
  }
  return rays;
}

}  // namespace hullwire::bench
