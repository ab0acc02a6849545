// hullwire through its C++ client and a running daemon, encoding and decoding included. Its own
// settings: address=HOST:PORT; batches=N, how many requests make a round, each of all the pairs;
// and in_flight=N, how many may be unanswered at once.
#include <string>
#include <utility>
#include <vector>

#include "columns.h"
#include "hullwire/client/builders.h"
#include "hullwire/client/client.h"

namespace hullwire::bench {
namespace {

void Check(const absl::Status& status) {
  if (!status.ok()) Fail(status.ToString());
}

template <class T>
T OrFail(absl::StatusOr<T> result) {
  Check(result.status());
  return *std::move(result);
}

v1::Shape Define(const FileShape& shape) {
  if (shape.kind == Kind::kHull) return client::HullShape(Flatten(shape.points));
  if (shape.kind != Kind::kBox) Fail("this adapter takes only hulls and boxes");
  const auto [x, y, z] = shape.HalfExtents();
  return client::BoxShape({x, y, z});
}

// With the shapes registered and named, and columns of the right lengths.
v1::CollideRequest PrepareRequest(const client::Client& daemon, const PairWorkload& workload) {
  v1::RegisterShapesRequest registration;
  for (const FileShape& shape : workload.shapes) {
    *registration.add_entries()->mutable_shape() = Define(shape);
  }
  v1::CollideRequest request;
  request.set_detail(workload.job == Job::kFlags ? v1::DETAIL_FLAGS : v1::DETAIL_MANIFOLD);
  v1::Placements& bodies = *request.mutable_bodies();
  for (const v1::ShapeInfo& shape : OrFail(daemon.RegisterShapes(registration))) {
    bodies.add_shapes(shape.id());
  }
  const int count = static_cast<int>(2 * workload.pairs.size());
  bodies.mutable_shape_indices()->Resize(count, 0);
  bodies.mutable_poses()->mutable_positions()->Resize(3 * count, 0);
  bodies.mutable_poses()->mutable_rotations()->Resize(4 * count, 0);
  return request;
}

void Serve(Invocation invocation) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  if (workload.job != Job::kManifolds && workload.job != Job::kFlags) {
    Fail("this adapter answers only manifolds and flags");
  }
  const size_t batches = invocation.TakeCount("batches", 1);
  const size_t in_flight = invocation.TakeCount("in_flight", 1);
  const client::Client daemon =
      OrFail(client::Client::Connect({.address = invocation.Take("address")}));
  v1::CollideRequest request = PrepareRequest(daemon, workload);
  client::CollideStream stream = daemon.StreamCollide();

  const auto send = [&] {
    v1::Placements& bodies = *request.mutable_bodies();
    WriteBodies(workload.pairs, bodies.mutable_shape_indices()->mutable_data(),
                bodies.mutable_poses()->mutable_positions()->mutable_data(),
                bodies.mutable_poses()->mutable_rotations()->mutable_data());
    Check(stream.Send(request));
  };
  v1::CollideResponse response;
  std::vector<uint8_t> hits;
  std::vector<float> distances;
  const auto receive = [&] {
    Check(stream.Receive(response));
    const auto& column = response.contacts().distances();
    hits.insert(hits.end(), response.hits().begin(), response.hits().end());
    distances.insert(distances.end(), column.begin(), column.end());
  };
  const auto round = [&] {
    hits.clear();
    distances.clear();
    for (size_t batch = 0; batch < batches; ++batch) {
      send();
      if (stream.pending() == in_flight) receive();
    }
    while (stream.pending() > 0) receive();
  };
  ServeRounds(invocation, round, [&] { return ToAnswers(workload.job, hits, distances); });
}

}  // namespace
}  // namespace hullwire::bench

int main(int argc, char** argv) { hullwire::bench::Serve({argc, argv}); }
