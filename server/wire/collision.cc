#include "server/wire/collision.h"

#include <vector>

#include "server/wire/collide_response.h"
#include "server/wire/geometry.h"
#include "server/wire/plain_geometry.h"
#include "server/wire/request.h"

namespace hullwire::server {
namespace {

void Fill(const AxisQuery& axis, v1::ExplainResponse::AxisQuery& message) {
  server::Fill(axis.normal, *message.mutable_normal());
  message.set_separation(static_cast<float>(axis.separation));
  message.set_feature_a(axis.feature_a);
  message.set_feature_b(axis.feature_b);
}

// By way of the encoder, so that only one place lists the columns.
void Fill(const Contacts& contacts, v1::Contacts& message) {
  std::vector<uint8_t> bytes(EncodedSize(contacts));
  Encode(contacts, bytes.data());
  static_cast<void>(message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())));
}

}  // namespace

absl::StatusOr<CollideRequestView> ReadCollideRequest(absl::string_view bytes,
                                                      ColumnReader& columns,
                                                      std::vector<absl::string_view>& references) {
  using Request = v1::CollideRequest;
  const PlainMessage fields(bytes);
  const absl::StatusOr<Detail> detail = ReadDetail(fields.integer(Request::kDetailFieldNumber));
  if (!detail.ok()) return detail.status();

  CollideQuery query;
  references.clear();
  query.bodies = ReadPlacements(fields.bytes(Request::kBodiesFieldNumber), columns,
                                [&](absl::string_view shape) { references.push_back(shape); });
  if (fields.has(Request::kPairsFieldNumber)) {
    const PlainMessage pairs(fields.bytes(Request::kPairsFieldNumber));
    query.pairs = columns.Read<uint32_t>(pairs.bytes(v1::PairList::kBodiesFieldNumber));
  }
  query.all_pairs = fields.flag(Request::kAllPairsFieldNumber);
  query.detail = *detail;
  query.margin = fields.fixed<float>(Request::kMarginFieldNumber);
  query.margins = columns.Read<float>(fields.bytes(Request::kMarginsFieldNumber));
  if (fields.has(Request::kEndPosesFieldNumber)) {
    query.end_poses = ReadPoses(fields.bytes(Request::kEndPosesFieldNumber), columns);
  }
  query.closest_approach = fields.flag(Request::kClosestApproachFieldNumber);
  if (fields.flag(Request::kApproachingOnlyFieldNumber)) {
    query.sweep_filter = SweepFilter::kApproaching;
  }
  return CollideRequestView{fields.integer(Request::kTagFieldNumber), query};
}

v1::CollideResponse ToRefusal(absl::string_view request_bytes, const absl::Status& failure) {
  v1::CollideResponse response;
  response.set_tag(PeekInteger(request_bytes, v1::CollideRequest::kTagFieldNumber));
  Fill(failure, *response.mutable_error());
  return response;
}

void Fill(const Explanation& explanation, v1::ExplainResponse& response) {
  response.set_hit(explanation.hit);
  Fill(explanation.faces_of_a, *response.mutable_faces_of_a());
  Fill(explanation.faces_of_b, *response.mutable_faces_of_b());
  if (explanation.edges) Fill(*explanation.edges, *response.mutable_edges());
  if (explanation.hit) Fill(explanation.contacts, *response.mutable_contacts());
}

}  // namespace hullwire::server
