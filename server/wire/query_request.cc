#include "server/wire/query_request.h"

#include <array>

#include "absl/strings/str_cat.h"
#include "hullwire/v1/scenes.pb.h"
#include "server/store/status.h"
#include "server/wire/plain_geometry.h"
#include "server/wire/plain_message.h"

namespace hullwire::server {
namespace {

constexpr uint32_t kRays = v1::Queries::kRaysFieldNumber;
constexpr uint32_t kProbes = v1::Queries::kProbesFieldNumber;
constexpr uint32_t kBodies = v1::Probes::kBodiesFieldNumber;
static_assert(kBodies == v1::Slides::kBodiesFieldNumber);

struct Entry {
  std::string path() const {
    const char* const list = kind == kRays ? "rays" : kind == kProbes ? "probes" : "slides";
    return absl::StrCat("queries.", list, "[", index, "].");
  }

  uint32_t kind;
  // Among those of its kind.
  size_t index;
  PlainMessage fields;
};

// While visit(entry) is true.
template <class Visit>
void ForEachEntry(absl::string_view queries, Visit visit) {
  std::array<size_t, PlainMessage::kMaxFieldNumber + 1> counts{};
  for (WireField field; TakeField(queries, field);) {
    if (!visit(Entry{field.number, counts[field.number]++, PlainMessage(field.payload)})) return;
  }
}

template <class Visit>
void ForEachReference(const Entry& entry, Visit visit) {
  if (entry.kind == kRays) return;
  ForEachElement(entry.fields.bytes(kBodies), v1::Placements::kShapesFieldNumber, visit);
}

View ReadView(absl::string_view bytes, ColumnReader& columns) {
  const PlainMessage view(bytes);
  return {columns.Read<double>(view.bytes(v1::View::kTimesFieldNumber)),
          columns.Read<uint32_t>(view.bytes(v1::View::kMasksFieldNumber)),
          columns.Read<uint32_t>(view.bytes(v1::View::kIgnoreGroupsFieldNumber)),
          view.flag(v1::View::kIncludeTriggersFieldNumber)};
}

// Takes its shapes off the front of `shapes`.
Placements TakeBodies(const PlainMessage& entry, std::span<const Shape* const>& shapes,
                      ColumnReader& columns) {
  size_t count = 0;
  Placements bodies =
      ReadPlacements(entry.bytes(kBodies), columns, [&](absl::string_view /*shape*/) { ++count; });
  bodies.shapes = shapes.first(count);
  shapes = shapes.subspan(count);
  return bodies;
}

Rays ReadRays(const PlainMessage& rays, ColumnReader& columns) {
  return {columns.Read<double>(rays.bytes(v1::Rays::kOriginsFieldNumber)),
          columns.Read<float>(rays.bytes(v1::Rays::kDisplacementsFieldNumber)),
          ReadView(rays.bytes(v1::Rays::kViewFieldNumber), columns),
          rays.flag(v1::Rays::kAllHitsFieldNumber)};
}

absl::StatusOr<Probes> ReadProbes(const PlainMessage& fields, const Placements& bodies,
                                  ColumnReader& columns) {
  using Message = v1::Probes;
  const absl::StatusOr<Detail> detail = ReadDetail(fields.integer(Message::kDetailFieldNumber));
  if (!detail.ok()) return detail.status();
  Probes probes{bodies, *detail, fields.fixed<float>(Message::kMarginFieldNumber)};
  if (fields.has(Message::kEndPosesFieldNumber)) {
    probes.end_poses = ReadPoses(fields.bytes(Message::kEndPosesFieldNumber), columns);
  }
  probes.view = ReadView(fields.bytes(Message::kViewFieldNumber), columns);
  probes.nearest_only = fields.flag(Message::kNearestOnlyFieldNumber);
  probes.set_size = static_cast<uint32_t>(fields.integer(Message::kSetSizeFieldNumber));
  probes.self_pairs = columns.Read<uint32_t>(fields.bytes(Message::kSelfPairsFieldNumber));
  probes.closest_approach = fields.flag(Message::kClosestApproachFieldNumber);
  if (fields.flag(Message::kApproachingOnlyFieldNumber)) {
    probes.sweep_filter = SweepFilter::kApproaching;
  }
  return probes;
}

Slides ReadSlides(const PlainMessage& fields, const Placements& bodies, ColumnReader& columns) {
  using Message = v1::Slides;
  Slides slides{bodies, columns.Read<float>(fields.bytes(Message::kDisplacementsFieldNumber)),
                ReadView(fields.bytes(Message::kViewFieldNumber), columns)};
  if (fields.has(Message::kUpFieldNumber)) {
    slides.up = ReadVec3d(fields.bytes(Message::kUpFieldNumber));
  }
  slides.max_slope_degrees =
      fields.fixed(Message::kMaxSlopeDegreesFieldNumber, slides.max_slope_degrees);
  slides.step_height = fields.fixed<float>(Message::kStepHeightFieldNumber);
  slides.skin = fields.fixed(Message::kSkinFieldNumber, slides.skin);
  return slides;
}

absl::Status Show(const Entry& entry, std::span<const Shape* const>& shapes, ColumnReader& columns,
                  const QueryVisitor& visit) {
  columns.Reset();
  if (entry.kind == kRays) return visit.rays(ReadRays(entry.fields, columns));
  const Placements bodies = TakeBodies(entry.fields, shapes, columns);
  if (entry.kind != kProbes) return visit.slides(ReadSlides(entry.fields, bodies, columns));
  const absl::StatusOr<Probes> probes = ReadProbes(entry.fields, bodies, columns);
  return probes.ok() ? visit.probes(*probes) : probes.status();
}

}  // namespace

QueryRequestView::QueryRequestView(absl::string_view bytes) {
  const PlainMessage fields(bytes);
  tag = fields.integer(v1::QueryRequest::kTagFieldNumber);
  scene = fields.bytes(v1::QueryRequest::kSceneFieldNumber);
  instance = fields.fixed<uint64_t>(v1::QueryRequest::kInstanceFieldNumber);
  epoch = fields.integer(v1::QueryRequest::kEpochFieldNumber);
  queries = fields.bytes(v1::QueryRequest::kQueriesFieldNumber);
}

void ListReferences(absl::string_view queries, std::vector<absl::string_view>& references) {
  references.clear();
  ForEachEntry(queries, [&](const Entry& entry) {
    ForEachReference(entry, [&](absl::string_view shape) { references.push_back(shape); });
    return true;
  });
}

std::string ReferenceField(absl::string_view queries, size_t index) {
  std::string field;
  ForEachEntry(queries, [&](const Entry& entry) {
    size_t count = 0;
    ForEachReference(entry, [&](absl::string_view /*shape*/) { ++count; });
    if (index < count) field = absl::StrCat(entry.path(), "bodies.shapes[", index, "]");
    index -= count;
    return field.empty();
  });
  return field;
}

absl::Status ForEachQuery(absl::string_view queries, std::span<const Shape* const> shapes,
                          ColumnReader& columns, const QueryVisitor& visit) {
  absl::Status status;
  ForEachEntry(queries, [&](const Entry& entry) {
    status = Show(entry, shapes, columns, visit);
    if (!status.ok()) status = Prefixed(entry.path(), status);
    return status.ok();
  });
  return status;
}

}  // namespace hullwire::server
