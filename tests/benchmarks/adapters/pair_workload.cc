#include "pair_workload.h"

#include <cmath>
#include <fstream>
#include <string>

namespace hullwire::bench {
namespace {

struct PairRecord {
  Pair pair;
  float exact_distance;
  Point exact_normal;
};

class BinaryFile {
 public:
  explicit BinaryFile(const std::string& path) : path_(path), stream_(path, std::ios::binary) {
    if (!stream_) Fail("cannot open " + path_);
  }

  uint32_t ReadCount() { return Read<uint32_t>(1)[0]; }

  template <class T>
  std::vector<T> Read(size_t count) {
    std::vector<T> values(count);
    if (!stream_.read(reinterpret_cast<char*>(values.data()), count * sizeof(T))) {
      Fail(path_ + " ends early");
    }
    return values;
  }

 private:
  std::string path_;
  std::ifstream stream_;
};

Job ParseJob(const std::string& name) {
  if (name == "manifolds") return Job::kManifolds;
  if (name == "flags") return Job::kFlags;
  Fail("job=" + name + " is neither manifolds nor flags");
}

std::vector<std::vector<Point>> ReadHulls(const std::string& path) {
  BinaryFile file(path);
  std::vector<std::vector<Point>> hulls(file.ReadCount());
  for (std::vector<Point>& hull : hulls) hull = file.Read<Point>(file.ReadCount());
  return hulls;
}

std::vector<Pair> ReadPairs(const std::string& path, size_t copies, size_t hull_count) {
  BinaryFile file(path);
  const std::vector<PairRecord> records = file.Read<PairRecord>(file.ReadCount());
  std::vector<Pair> pairs;
  for (size_t copy = 0; copy < copies; ++copy) {
    for (const PairRecord& record : records) {
      if (record.pair.hull_a >= hull_count || record.pair.hull_b >= hull_count) {
        Fail(path + " names a hull that the hull file lacks");
      }
      pairs.push_back(record.pair);
    }
  }
  return pairs;
}

}  // namespace

PairWorkload ReadPairWorkload(Invocation& invocation) {
  const std::string hull_path = invocation.Take("hulls");
  PairWorkload workload;
  workload.job = ParseJob(invocation.Take("job"));
  workload.boxes = hull_path.ends_with("box.hulls");
  workload.hulls = ReadHulls(hull_path);
  workload.pairs =
      ReadPairs(invocation.Take("pairs"), invocation.TakeCount("copies", 1), workload.hulls.size());
  return workload;
}

Point HalfExtents(const std::vector<Point>& box_corners) {
  const Point& corner = box_corners.front();
  return {std::abs(corner[0]), std::abs(corner[1]), std::abs(corner[2])};
}

}  // namespace hullwire::bench
