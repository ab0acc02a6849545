#include "server/wire/collision.h"

#include <string>
#include <vector>

#include "server/wire/collide_response.h"
#include "server/wire/geometry.h"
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

CollideQuery ToQuery(const v1::CollideRequest& request, std::span<const Shape* const> shapes) {
  CollideQuery query;
  query.bodies = ToPlacements(request.bodies(), shapes);
  if (request.has_pairs()) query.pairs = ToSpan(request.pairs().bodies());
  query.all_pairs = request.all_pairs();
  query.detail = ToDetail(request.detail());
  query.margin = request.margin();
  query.margins = ToSpan(request.margins());
  if (request.has_end_poses()) query.end_poses = ToPoses(request.end_poses());
  query.closest_approach = request.closest_approach();
  return query;
}

v1::CollideResponse ToRefusal(absl::string_view request_bytes, const absl::Status& failure) {
  v1::CollideResponse response;
  response.set_tag(PeekInteger(request_bytes, v1::CollideRequest::kTagFieldNumber));
  response.mutable_error()->set_code(failure.raw_code());
  response.mutable_error()->set_message(std::string(failure.message()));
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
