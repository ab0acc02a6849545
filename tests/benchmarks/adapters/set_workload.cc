#include "set_workload.h"

#include <algorithm>

#include "binary_file.h"

namespace hullwire::bench {

SetWorkload ReadSetWorkload(Invocation& invocation) {
  invocation.Take("job");
  BinaryFile file(invocation.Take("sets"));
  SetWorkload workload{ReadShapes(invocation.Take("shapes")), file.ReadList<uint32_t>(),
                       file.ReadList<std::array<uint32_t, 2>>(), file.ReadList<FilePose>()};
  const size_t links = workload.shape_of_link.size();
  if (links == 0 || workload.poses.size() % links != 0) Fail("the sets are not whole");
  for (const uint32_t shape : workload.shape_of_link)
    file.ExpectShape(shape, workload.shapes.size());
  for (const auto [a, b] : workload.link_pairs) {
    if (std::max(a, b) >= links) Fail("a pair names a link that the sets lack");
  }
  return workload;
}

}  // namespace hullwire::bench
