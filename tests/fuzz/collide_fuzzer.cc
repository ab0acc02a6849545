// A CollideRequest's bytes, through the decoder and the kernels to a response's.
#include <string>
#include <vector>

#include "server/wire/collide_response.h"
#include "server/wire/collision.h"
#include "server/wire/request.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/messages.h"
#include "tests/fuzz/zoo.h"
#include "tests/unit/core/oracles/starving_gate.h"

namespace hullwire::fuzz {
namespace {

std::string Encoded(const CollideResult& result) {
  std::string bytes(server::EncodedSize(1, result), '\0');
  server::Encode(1, result, reinterpret_cast<uint8_t*>(bytes.data()));
  return bytes;
}

}  // namespace

std::vector<std::string> Seeds() {
  Random random(1);
  std::vector<std::string> seeds;
  for (int i = 0; i < 120; ++i) {
    v1::CollideRequest request;
    const size_t count = i % 10 == 0 ? 6 : 2;
    AddBodies(count, random, *request.mutable_bodies());
    request.set_detail(static_cast<v1::Detail>(random() % 5));
    if (i % 4 == 1) request.set_margin(i % 8 == 1 ? 0.25F : INFINITY);
    if (i % 3 == 2) AddPoses(count, random, *request.mutable_end_poses());
    request.set_closest_approach(i % 12 == 5);
    request.set_approaching_only(i % 12 == 8);
    if (i % 20 == 0) request.set_all_pairs(true);
    if (i % 20 == 10) {
      for (const uint32_t body : {0, 5, 3, 1}) request.mutable_pairs()->add_bodies(body);
      for (const float margin : {0.0F, 1.0F}) request.add_margins(margin);
    }
    seeds.push_back(request.SerializeAsString());
  }
  return seeds;
}

void Fuzz(absl::string_view input) {
  std::string rewritten;
  const auto bytes =
      server::ScreenRequest(input, {}, v1::CollideRequest::default_instance(), rewritten);
  if (!bytes.ok()) {
    Require(server::ToRefusal(input, bytes.status()).error().code() != 0, "a refusal says OK");
    return;
  }
  server::ColumnReader columns;
  std::vector<absl::string_view> names;
  auto request = server::ReadCollideRequest(*bytes, columns, names);
  if (!request.ok()) return;
  const std::vector<const Shape*> shapes = ZooShapes(names);
  CollideQuery& query = request->query;
  query.bodies.shapes = shapes;

  CollideResult scalar, widest;
  if (const size_t grants = GrantsFor(input); grants % 8 == 1) {
    const testing::StarvingGate gate(grants / 8);
    Require(!WidestCollider().Collide(query, widest).ok() || !gate.has_refused(),
            "a refusal went unnoticed");
  }
  const Status answered = ScalarCollider().Collide(query, scalar);
  Require(Agree(answered, WidestCollider().Collide(query, widest)), "one instruction set failed");
  if (!answered.ok()) return;
  v1::CollideResponse response;
  CheckResponse(Encoded(scalar), response);
  Require(Encoded(scalar) == Encoded(widest), "the instruction sets disagree");

  if (query.detail == Detail::kFlags || query.all_pairs) return;
  query.detail = Detail::kFlags;
  Require(!WidestCollider().Collide(query, widest).ok() || widest.hits == scalar.hits,
          "a flag depends on the detail");
}

}  // namespace hullwire::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  using hullwire::fuzz::Mutated;
  hullwire::fuzz::Random random(seed);
  const auto& kind = hullwire::v1::CollideRequest::default_instance();
  return hullwire::fuzz::Replace(data, size, most,
                                 Mutated({reinterpret_cast<char*>(data), size}, kind, random));
}
