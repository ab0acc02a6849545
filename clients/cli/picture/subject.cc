#include "clients/cli/picture/subject.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "clients/cli/output/polyhedron_rows.h"
#include "hullwire/client/contacts.h"
#include "hullwire/core/math/transform.h"

namespace hullwire::cli {
namespace {

Vec3d ToVector(const v1::Vec3& v) { return {v.x(), v.y(), v.z()}; }
Vec3d FromRow(const auto& row) { return {row[0], row[1], row[2]}; }

// Absent if an index is out of range.
std::optional<Solid> Place(const v1::Polyhedron& polyhedron, const v1::Pose& pose, Vec3d origin) {
  const v1::Quat& q = pose.rotation();
  const Transform place{pose.has_rotation()
                            ? ToMatrix(Quaternion<double>{q.x(), q.y(), q.z(), q.w()})
                            : kIdentityTransform.rotation,
                        ToVector(pose.position()) - origin};
  Solid solid;
  for (const auto row : Rows(polyhedron.vertices(), 3)) {
    solid.vertices.push_back(Apply(place, FromRow(row)));
  }
  const auto is_beyond = [&](uint32_t index) { return index >= solid.vertices.size(); };
  if (std::ranges::any_of(polyhedron.edges(), is_beyond) ||
      std::ranges::any_of(polyhedron.face_vertices(), is_beyond)) {
    return std::nullopt;
  }
  std::map<std::pair<uint32_t, uint32_t>, Vec3d> normal_left_of;
  for (const Face& face : Faces(polyhedron)) {
    Solid::Face& placed = solid.faces.emplace_back();
    placed.normal = Rotate(place.rotation, FromRow(face.normal));
    for (size_t i = 0; i < face.vertices.size(); ++i) {
      placed.corners.push_back(solid.vertices[face.vertices[i]]);
      normal_left_of[{face.vertices[i], face.vertices[(i + 1) % face.vertices.size()]}] =
          placed.normal;
    }
  }
  for (const auto ends : Rows(polyhedron.edges(), 2)) {
    solid.edges.push_back({solid.vertices[ends[0]], solid.vertices[ends[1]],
                           normal_left_of[{ends[0], ends[1]}], normal_left_of[{ends[1], ends[0]}]});
  }
  return solid;
}

// Empty if there is no such feature.
std::vector<Vec3d> Feature(const Solid& solid, int side, int family, uint32_t index) {
  if (family == 2) {
    if (index < solid.edges.size()) return {solid.edges[index].from, solid.edges[index].to};
  } else if (family == side) {
    if (index < solid.faces.size()) return solid.faces[index].corners;
  } else if (index < solid.vertices.size()) {
    return {solid.vertices[index]};
  }
  return {};
}

std::pair<Vec3d, Vec3d> Bounds(std::span<const Vec3d> points) {
  Vec3d low = points[0], high = points[0];
  for (const Vec3d& point : points) {
    low = Min(low, point);
    high = Max(high, point);
  }
  return {low, high};
}

}  // namespace

absl::StatusOr<Subject> MakeSubject(const ExplainedPair& pair) {
  const absl::Status misfit = absl::InternalError("the daemon's answers do not fit together");
  const v1::ExplainResponse& answer = pair.explanation;
  std::vector axes = {&answer.faces_of_a(), &answer.faces_of_b()};
  if (answer.has_edges()) axes.push_back(&answer.edges());
  const auto best = std::ranges::max_element(axes, {}, &v1::ExplainResponse::AxisQuery::separation);

  Subject subject;
  subject.hit = answer.hit();
  subject.family = static_cast<int>(best - axes.begin());
  subject.axis = ToVector((*best)->normal());
  subject.separation = (*best)->separation();
  const Vec3d origin = ToVector(pair.request.pose_a().position());
  for (const int side : {0, 1}) {
    std::optional<Solid> solid =
        Place(pair.shapes[side].polyhedron(),
              side == 0 ? pair.request.pose_a() : pair.request.pose_b(), origin);
    if (!solid) return misfit;
    solid->deciding = Feature(*solid, side, subject.family,
                              side == 0 ? (*best)->feature_a() : (*best)->feature_b());
    if (solid->deciding.empty()) return misfit;
    subject.solids[side] = *std::move(solid);
  }
  for (const client::ContactRow contact : client::ContactRows(pair.contacts)) {
    subject.distance = contact.distance();
    subject.normal = FromRow(contact.normal());
    for (int i = 0; i < contact.point_count(); ++i) {
      subject.on_a.push_back(FromRow(contact.point(i).position) - origin);
      subject.on_b.push_back(subject.on_a.back() + subject.normal * contact.point(i).separation);
    }
  }
  if (subject.on_a.empty()) return misfit;
  return subject;
}

Vec3d Middle(std::span<const Vec3d> points) {
  const auto [low, high] = Bounds(points);
  return (low + high) / 2;
}

double Radius(std::span<const Vec3d> points) {
  const auto [low, high] = Bounds(points);
  return Length(high - low) / 2;
}

}  // namespace hullwire::cli
