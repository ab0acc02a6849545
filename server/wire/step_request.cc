#include "server/wire/step_request.h"

#include <cstring>
#include <memory>

#include "absl/strings/str_cat.h"
#include "hullwire/v1/scenes.pb.h"
#include "server/store/status.h"
#include "server/wire/plain_geometry.h"
#include "server/wire/request.h"

namespace hullwire::server {
namespace {

using Request = v1::StepRequest;

template <class Part>
absl::Status ReadPart(const PlainMessage& body, uint32_t number, const char* prefix,
                      std::shared_ptr<const Part>& part) {
  if (!body.has(number)) return absl::OkStatus();
  Part value;
  if (const absl::Status read = Read(body.bytes(number), value); !read.ok()) {
    return Prefixed(prefix, read);
  }
  part = std::make_shared<const Part>(value);
  return absl::OkStatus();
}

absl::Status ReadBody(const PlainMessage& fields, Body& body) {
  using Message = v1::Body;
  body.id = fields.word(Message::kIdFieldNumber);
  body.pose = ReadPose(fields.bytes(Message::kPoseFieldNumber));
  body.type = fields.choice(Message::kTypeFieldNumber, body.type);
  body.trigger = fields.flag(Message::kTriggerFieldNumber);
  if (fields.has(Message::kLayersFieldNumber))
    body.layers = fields.word(Message::kLayersFieldNumber);
  if (fields.has(Message::kMaskFieldNumber)) body.mask = fields.word(Message::kMaskFieldNumber);
  body.group = fields.word(Message::kGroupFieldNumber);
  body.detection = fields.choice(Message::kDetectionFieldNumber, body.detection);
  if (const absl::string_view ids = fields.bytes(Message::kIgnoreFieldNumber); !ids.empty()) {
    body.ignore.resize(ids.size() / sizeof(BodyId));
    std::memcpy(body.ignore.data(), ids.data(), ids.size());
  }
  body.margin = fields.fixed<float>(Message::kMarginFieldNumber);
  if (fields.has(Message::kParentFieldNumber))
    body.parent = fields.word(Message::kParentFieldNumber);
  HULLWIRE_RETURN_IF_ERROR(ReadPart(fields, Message::kRigidFieldNumber, "rigid.", body.rigid));
  return ReadPart(fields, Message::kMaterialFieldNumber, "material.", body.material);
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

absl::Status StepRequestView::ReadChanges(ColumnReader& columns, SimulationLists& lists,
                                          StepInput& input) const {
  input.remove = columns.Read<BodyId>(fields_.bytes(Request::kRemoveFieldNumber));
  input.moved = columns.Read<BodyId>(fields_.bytes(Request::kMovedFieldNumber));
  input.poses = ReadPoses(fields_.bytes(Request::kPosesFieldNumber), columns);
  const uint64_t detail = fields_.integer(Request::kDetailFieldNumber);
  input.detail = std::nullopt;
  if (detail != v1::DETAIL_EVENTS) input.detail = *ReadDetail(detail);
  return ReadSimulation(bytes_, fields_, columns, lists, input.simulation);
}

absl::Status StepRequestView::ReadPut(std::vector<Body>& put,
                                      std::vector<absl::string_view>& references) const {
  references.clear();
  if (!fields_.has(Request::kPutFieldNumber)) return absl::OkStatus();
  return TryEachElement(bytes_, Request::kPutFieldNumber, "put", [&](absl::string_view body) {
    const PlainMessage fields(body);
    references.push_back(fields.bytes(v1::Body::kShapeFieldNumber));
    return ReadBody(fields, put.emplace_back());
  });
}

}  // namespace hullwire::server
