#include "server/wire/step_request.h"

#include <cstring>

#include "absl/strings/str_cat.h"
#include "hullwire/v1/scenes.pb.h"
#include "server/wire/plain_geometry.h"
#include "server/wire/request.h"

namespace hullwire::server {
namespace {

using Request = v1::StepRequest;

// The contract's values are core's plus one, and 0 stands for its default.
template <class Enum>
Enum ReadEnum(uint64_t value, Enum unspecified) {
  return value == 0 ? unspecified : static_cast<Enum>(value - 1);
}

Body ReadBody(const PlainMessage& fields) {
  const auto word = [&](uint32_t number) { return static_cast<uint32_t>(fields.integer(number)); };
  Body body;
  body.id = word(v1::Body::kIdFieldNumber);
  body.pose = ReadPose(fields.bytes(v1::Body::kPoseFieldNumber));
  body.type = ReadEnum(fields.integer(v1::Body::kTypeFieldNumber), body.type);
  body.trigger = fields.flag(v1::Body::kTriggerFieldNumber);
  if (fields.has(v1::Body::kLayersFieldNumber)) body.layers = word(v1::Body::kLayersFieldNumber);
  if (fields.has(v1::Body::kMaskFieldNumber)) body.mask = word(v1::Body::kMaskFieldNumber);
  body.group = word(v1::Body::kGroupFieldNumber);
  body.detection = ReadEnum(fields.integer(v1::Body::kDetectionFieldNumber), body.detection);
  if (const absl::string_view ids = fields.bytes(v1::Body::kIgnoreFieldNumber); !ids.empty()) {
    body.ignore.resize(ids.size() / sizeof(BodyId));
    std::memcpy(body.ignore.data(), ids.data(), ids.size());
  }
  body.margin = fields.fixed<float>(v1::Body::kMarginFieldNumber);
  if (fields.has(v1::Body::kParentFieldNumber)) body.parent = word(v1::Body::kParentFieldNumber);
  return body;
}

}  // namespace

bool AreSameStep(absl::string_view a, absl::string_view b) {
  // The last value of a field is the one that counts.
  constexpr char kZeros[] = {Request::kEpochFieldNumber << 3, 0,
                             Request::kFollowsPreviousFieldNumber << 3, 0};
  const absl::string_view zeros(kZeros, sizeof kZeros);
  return SayTheSame(absl::StrCat(a, zeros), absl::StrCat(b, zeros), Request::default_instance());
}

absl::string_view StepRequestView::scene() const {
  return fields_.bytes(Request::kSceneFieldNumber);
}

uint64_t StepRequestView::instance() const {
  return fields_.fixed<uint64_t>(Request::kInstanceFieldNumber);
}

uint64_t StepRequestView::epoch() const { return fields_.integer(Request::kEpochFieldNumber); }

bool StepRequestView::follows_previous() const {
  return fields_.flag(Request::kFollowsPreviousFieldNumber);
}

uint64_t StepRequestView::tick() const { return fields_.integer(Request::kTickFieldNumber); }

std::optional<double> StepRequestView::time() const {
  if (!fields_.has(Request::kTimeFieldNumber)) return std::nullopt;
  return fields_.fixed<double>(Request::kTimeFieldNumber);
}

std::optional<absl::string_view> StepRequestView::queries() const {
  if (!fields_.has(Request::kQueriesFieldNumber)) return std::nullopt;
  return fields_.bytes(Request::kQueriesFieldNumber);
}

void StepRequestView::ReadChanges(ColumnReader& columns, StepInput& input) const {
  input.remove = columns.Read<BodyId>(fields_.bytes(Request::kRemoveFieldNumber));
  input.moved = columns.Read<BodyId>(fields_.bytes(Request::kMovedFieldNumber));
  input.poses = ReadPoses(fields_.bytes(Request::kPosesFieldNumber), columns);
  const uint64_t detail = fields_.integer(Request::kDetailFieldNumber);
  input.detail = std::nullopt;
  if (detail != v1::DETAIL_EVENTS) input.detail = *ReadDetail(detail);
}

std::vector<Body> StepRequestView::ReadPut(std::vector<absl::string_view>& references) const {
  references.clear();
  std::vector<Body> put;
  if (!fields_.has(Request::kPutFieldNumber)) return put;
  ForEachElement(bytes_, Request::kPutFieldNumber, [&](absl::string_view body) {
    const PlainMessage fields(body);
    put.push_back(ReadBody(fields));
    references.push_back(fields.bytes(v1::Body::kShapeFieldNumber));
  });
  return put;
}

}  // namespace hullwire::server
