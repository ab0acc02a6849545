#include "server/services/inspector/query_recorder.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "hullwire/inspector/v1/inspector.pb.h"
#include "server/services/inspector/seen_bodies.h"
#include "server/services/inspector/surroundings.h"
#include "server/store/shape_store.h"
#include "server/wire/geometry.h"

namespace hullwire::server {
namespace {

using Recorded = inspector_v1::RecordedQuery;

constexpr size_t kMaxRecordsPerRequest = 256;
// Bodies looked at for one request's surroundings, which a step may be waiting for.
constexpr size_t kMaxVisitsPerRequest = 250'000;
constexpr int kMaxHitsPerRecord = 16;

Vec3d RowOf(const auto& column, size_t row) {
  return {column[3 * row], column[3 * row + 1], column[3 * row + 2]};
}

Pose PoseOf(const Poses& poses, size_t row, const Quat& otherwise = Pose{}.rotation) {
  if (poses.rotations.empty()) return {RowOf(poses.positions, row), otherwise};
  const float* q = &poses.rotations[4 * row];
  return {RowOf(poses.positions, row), {q[0], q[1], q[2], q[3]}};
}

template <class T>
T EntryOf(std::span<const T> column, size_t item, T otherwise) {
  return column.empty() ? otherwise : column[column.size() == 1 ? 0 : item];
}

// Walks contacts that are ordered by their first body, the query's item.
class ContactCursor {
 public:
  explicit ContactCursor(const Contacts& contacts) : contacts_(contacts) {}

  void TakeHits(size_t item, Recorded& query) {
    std::vector<Row> rows;
    for (; 2 * row_ < contacts_.bodies.size() && contacts_.bodies[2 * row_] == item; ++row_) {
      rows.push_back({row_, point_});
      if (has_details()) point_ += contacts_.point_counts[row_];
    }
    const size_t kept = std::min<size_t>(rows.size(), kMaxHitsPerRecord);
    // A slide's come in the order in which it met them, but a probe's by body.
    if (has_details() && query.kind() == Recorded::KIND_PROBE) {
      std::ranges::partial_sort(
          rows, rows.begin() + static_cast<ptrdiff_t>(kept), {}, [&](const Row& row) {
            return std::tuple(FractionOf(row), contacts_.distances[row.index], row.index);
          });
    }
    for (size_t i = 0; i < kept; ++i) FillHit(rows[i], *query.add_hits());
  }

 private:
  struct Row {
    size_t index;
    size_t first_point;
  };

  bool has_details() const { return contacts_.size() > 0; }

  float FractionOf(const Row& row) const {
    return contacts_.fractions.empty() ? 0 : contacts_.fractions[row.index];
  }

  void FillHit(const Row& row, Recorded::Hit& hit) const {
    hit.set_body(contacts_.bodies[2 * row.index + 1]);
    if (!has_details()) return;
    const Vec3d normal = RowOf(contacts_.normals, row.index);
    const double separation = contacts_.separations[row.first_point];
    hit.set_part(contacts_.parts[2 * row.index + 1]);
    Fill(RowOf(contacts_.points, row.first_point) + normal * separation, *hit.mutable_point());
    Fill(Vec3d{0, 0, 0} - normal, *hit.mutable_normal());
    hit.set_distance(contacts_.distances[row.index]);
    hit.set_fraction(FractionOf(row));
  }

  const Contacts& contacts_;
  size_t row_ = 0;
  size_t point_ = 0;
};

}  // namespace

class QueryRecorder::Draft {
 public:
  Draft(QueryJournal& journal, const SceneReader& scene, const Shapes& shapes, float radius)
      : journal_(journal), scene_(scene), shapes_(shapes), radius_(radius) {}

  // describe(item, query) gives what is particular to the kind, and returns where it went.
  void AddEach(Recorded::Kind kind, size_t count, const View& view,
               FunctionRef<QueryPath(size_t, Recorded&)> describe) {
    size_t item = 0;
    for (; item < count && has_room(); ++item) {
      Recorded query;
      query.set_kind(kind);
      query.set_tick(scene_.tick);
      query.set_tick_time(scene_.time);
      query.set_time(EntryOf(view.times, item, scene_.time));
      query.set_mask(EntryOf(view.masks, item, ~0U));
      query.set_ignore_group(EntryOf(view.ignore_groups, item, 0U));
      query.set_include_triggers(view.include_triggers);
      QueryPath path = describe(item, query);
      path.radius += radius_;
      const std::optional<Sight> sight = Sight::Of(view, item, scene_);
      query.set_expired(!sight);
      std::vector<BodyId> hit;
      for (const Recorded::Hit& one : query.hits()) hit.push_back(one.body());
      records_.push_back({0, query.SerializeAsString(),
                          sight ? EncodeSurroundings(scene_, *sight, path, hit, visits_) : ""});
    }
    skipped_ += count - item;
  }

  // Sets the query's shape, and returns its reach.
  double NameShape(const Placements& bodies, size_t item, Recorded& query) {
    const size_t own =
        bodies.shape_indices.empty() ? item % bodies.shapes.size() : bodies.shape_indices[item];
    const size_t index = static_cast<size_t>(bodies.shapes.data() - shapes_.resolved.data()) + own;
    const absl::string_view reference = shapes_.references[index];
    const auto lent = shapes_.store.Lend(
        {&reference, 1}, shapes_.scene, [](size_t) { return std::string(); }, [] { return false; });
    const bool is_same = lent.ok() && lent->front().get() == bodies.shapes[own];
    query.set_shape(is_same ? ShapeUses::Source(lent->front()).id : std::string(reference));
    return bodies.shapes[own]->summary().reach;
  }

  void Publish() { journal_.Add(std::move(records_), skipped_); }

 private:
  bool has_room() const {
    return records_.size() < kMaxRecordsPerRequest && visits_ < kMaxVisitsPerRequest;
  }

  QueryJournal& journal_;
  const SceneReader& scene_;
  const Shapes shapes_;
  const float radius_;
  std::vector<QueryJournal::Record> records_;
  size_t visits_ = 0;
  uint64_t skipped_ = 0;
};

void QueryRecorder::Drop::operator()(Draft* draft) const { delete draft; }

void QueryRecorder::Start(QueryJournal& journal, const SceneReader& scene, const Shapes& shapes) {
  if (const std::optional<float> radius = journal.RadiusAt(SceneClock::now())) {
    draft_.reset(new Draft(journal, scene, shapes, *radius));
  }
}

void QueryRecorder::Publish() { draft_->Publish(); }

void QueryRecorder::Add(const Rays& rays, const RayHits& hits) {
  size_t row = 0;
  const auto describe = [&](size_t ray, Recorded& query) {
    const Vec3d from = RowOf(rays.origins, ray);
    const Vec3d to = from + RowOf(rays.displacements, ray);
    Fill(from, *query.mutable_start()->mutable_position());
    Fill(to, *query.mutable_end()->mutable_position());
    for (; row < hits.rays.size() && hits.rays[row] == ray; ++row) {
      query.set_hit(true);
      if (query.hits_size() == kMaxHitsPerRecord) continue;
      Recorded::Hit& hit = *query.add_hits();
      hit.set_body(hits.bodies[row]);
      hit.set_part(hits.parts[row]);
      hit.set_fraction(hits.fractions[row]);
      Fill(RowOf(hits.points, row), *hit.mutable_point());
      Fill(RowOf(hits.normals, row), *hit.mutable_normal());
    }
    return QueryPath{from, to, 0};
  };
  draft_->AddEach(Recorded::KIND_RAY, rays.origins.size() / 3, rays.view, describe);
}

void QueryRecorder::Add(const Probes& probes, const ProbeHits& hits) {
  ContactCursor contacts(hits.contacts);
  const auto describe = [&](size_t probe, Recorded& query) {
    const Pose start = PoseOf(probes.bodies.poses, probe);
    const Pose end = probes.end_poses ? PoseOf(*probes.end_poses, probe, start.rotation) : start;
    Fill(start, *query.mutable_start());
    if (probes.end_poses) Fill(end, *query.mutable_end());
    query.set_hit(hits.hits[probe / std::max(probes.set_size, 1U)] != 0);
    contacts.TakeHits(probe, query);
    return QueryPath{start.position, end.position,
                     draft_->NameShape(probes.bodies, probe, query) + probes.margin};
  };
  draft_->AddEach(Recorded::KIND_PROBE, probes.bodies.poses.positions.size() / 3, probes.view,
                  describe);
}

void QueryRecorder::Add(const Slides& slides, const SlideEnds& ends) {
  ContactCursor contacts(ends.contacts);
  const auto describe = [&](size_t move, Recorded& query) {
    const Pose start = PoseOf(slides.bodies.poses, move);
    const Vec3d displacement = RowOf(slides.displacements, move);
    Fill(start, *query.mutable_start());
    Fill(Pose{start.position + displacement, start.rotation}, *query.mutable_end());
    Fill(RowOf(ends.positions, move), *query.mutable_reached());
    query.set_hit(ends.blocked[move] != 0);
    contacts.TakeHits(move, query);
    // It may be turned any way.
    const double range =
        std::sqrt(Dot(displacement, displacement)) + slides.step_height + 2.0 * slides.skin;
    return QueryPath{start.position, start.position,
                     draft_->NameShape(slides.bodies, move, query) + range};
  };
  draft_->AddEach(Recorded::KIND_SLIDE, slides.displacements.size() / 3, slides.view, describe);
}

}  // namespace hullwire::server
