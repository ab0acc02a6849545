// Swarms of bodies, and rays into them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "invocation.h"
#include "pair_workload.h"

namespace hullwire::bench {

inline constexpr double kFramesPerSecond = 60;

// A body's id is its index. It starts at frame 0, and plays forwards and backwards in turn, so
// that it never jumps. bench/scenes.py follows the same course.
class Swarm {
 public:
  // Takes shapes=FILE, frames=FILE and moving=PERCENT: so many of each 100 bodies move.
  explicit Swarm(Invocation& invocation);

  const std::vector<FileShape>& shapes() const { return shapes_; }
  std::span<const uint32_t> shape_of_body() const { return shape_of_body_; }
  std::span<const FilePose> start() const { return start_; }
  std::span<const uint32_t> movers() const { return movers_; }
  size_t frame_count() const { return frame_count_; }
  // The steps that bring it back to the start.
  size_t cycle() const { return 2 * (frame_count_ - 1); }

  // Goes one step on, and gives each mover's pose.
  std::span<const FilePose> Advance() { return After(++steps_); }
  std::span<const FilePose> After(size_t steps) const;
  double time() const { return static_cast<double>(steps_) / kFramesPerSecond; }

 private:
  std::vector<FileShape> shapes_;
  std::vector<uint32_t> shape_of_body_;
  std::vector<FilePose> start_;
  std::vector<uint32_t> movers_;
  // Per frame and mover.
  std::vector<FilePose> poses_;
  size_t frame_count_ = 0;
  size_t steps_ = 0;
};

// The file's exact answers are left out.
struct FileRay {
  Point origin;
  Point motion;
  // From 0 to the time of the swarm's last frame.
  double time;
};

std::vector<FileRay> ReadRays(const std::string& path);

}  // namespace hullwire::bench
