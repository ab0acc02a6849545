#include "pair_workload.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "binary_file.h"

namespace hullwire::bench {
namespace {

Job ParseJob(const std::string& name) {
  if (name == "manifolds") return Job::kManifolds;
  if (name == "flags") return Job::kFlags;
  if (name == "distance") return Job::kDistance;
  if (name == "sweeps") return Job::kSweeps;
  if (name == "cooking") return Job::kCooking;
  Fail("job=" + name + " is no job of this adapter");
}

std::vector<Pair> ReadPairs(const std::string& path, size_t shape_count) {
  BinaryFile file(path);
  const bool moving = path.ends_with(".sweeps");
  std::vector<Pair> pairs(file.Read<uint32_t>());
  for (Pair& pair : pairs) {
    pair = {file.Read<uint32_t>(), file.Read<uint32_t>(), file.Read<FilePose>(),
            file.Read<FilePose>(), moving ? file.Read<Point>() : Point{}};
    // The exact answers.
    for (int skipped = 0; skipped < (moving ? 3 : 4); ++skipped) file.Read<float>();
    for (const uint32_t shape : {pair.shape_a, pair.shape_b}) file.ExpectShape(shape, shape_count);
  }
  return pairs;
}

}  // namespace

std::vector<FileShape> ReadShapes(const std::string& path) {
  BinaryFile file(path);
  std::vector<FileShape> shapes(file.Read<uint32_t>());
  if (shapes.empty()) Fail(path + " holds no shapes");
  for (FileShape& shape : shapes) {
    if (path.ends_with(".hulls")) {
      shape.kind = path.ends_with("box.hulls") ? Kind::kBox : Kind::kHull;
      shape.points = file.ReadList<Point>();
    } else {
      shape = {file.Read<Kind>(), file.Read<float>(), file.ReadList<Point>(),
               file.ReadList<Triangle>()};
    }
  }
  return shapes;
}

Point FileShape::HalfExtents() const {
  const Point& corner = points.front();
  return {std::abs(corner[0]), std::abs(corner[1]), std::abs(corner[2])};
}

PairWorkload ReadPairWorkload(Invocation& invocation) {
  PairWorkload workload{
      ParseJob(invocation.Take("job")), ReadShapes(invocation.Take("shapes")), {}};
  const std::vector<Pair> pairs = ReadPairs(invocation.Take("pairs"), workload.shapes.size());
  for (size_t copies = invocation.TakeCount("copies", 1); copies > 0; --copies) {
    workload.pairs.insert(workload.pairs.end(), pairs.begin(), pairs.end());
  }
  return workload;
}

std::vector<std::span<const Pair>> SplitIntoBatches(Invocation& invocation,
                                                    std::span<const Pair> pairs) {
  const size_t most = invocation.TakeCount("batch", pairs.size());
  std::vector<std::span<const Pair>> batches;
  for (size_t first = 0; first < pairs.size(); first += most) {
    batches.push_back(pairs.subspan(first, std::min(most, pairs.size() - first)));
  }
  return batches;
}

}  // namespace hullwire::bench
