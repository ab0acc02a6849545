// hullwire through its C++ client and a running daemon, encoding and decoding included. For every
// job it takes address=HOST:PORT or address=unix:PATH.
#include "columns.h"
#include "daemon.h"
#include "hullwire/client/builders.h"

namespace hullwire::bench {
namespace {

v1::Shape Define(const FileShape& shape) {
  if (shape.kind == Kind::kHull) return client::HullShape(Flatten(shape.points));
  if (shape.kind != Kind::kBox) Fail("this adapter takes only hulls and boxes");
  const auto [x, y, z] = shape.HalfExtents();
  return client::BoxShape({x, y, z});
}

void Serve(Invocation invocation) {
  const client::Client daemon =
      OrFail(client::Client::Connect({.address = invocation.Take("address")}));
  (invocation.Peek("job") == "steps" ? ServeSteps : ServePairs)(invocation, daemon);
}

}  // namespace

std::vector<std::string> Register(const client::Client& daemon,
                                  const std::vector<FileShape>& shapes) {
  v1::RegisterShapesRequest registration;
  for (const FileShape& shape : shapes)
    *registration.add_entries()->mutable_shape() = Define(shape);
  std::vector<std::string> ids;
  ids.reserve(shapes.size());
  for (const v1::ShapeInfo& info : OrFail(daemon.RegisterShapes(registration))) {
    ids.push_back(info.id());
  }
  return ids;
}

}  // namespace hullwire::bench

int main(int argc, char** argv) { hullwire::bench::Serve({argc, argv}); }
