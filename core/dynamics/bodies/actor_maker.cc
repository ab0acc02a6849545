#include "hullwire/core/dynamics/bodies/actor_maker.h"

#include <algorithm>
#include <string>
#include <tuple>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/dynamics/tolerances.h"
#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/shapes/second_moments.h"

namespace hullwire::dynamics {
namespace {

double Least(const Vec3d& v) { return std::min({v.x, v.y, v.z}); }
double Greatest(const Vec3d& v) { return std::max({v.x, v.y, v.z}); }

// Of a convex shape: from its centroid to the nearest point of its surface.
double InnerRadius(const Shape& shape) {
  const ShapeSummary& summary = shape.summary();
  double radius = Least(summary.bounds_max - summary.bounds_min) / 2;
  if (const Polyhedron* polyhedron = shape.polyhedron()) {
    for (uint32_t face = 0; face < polyhedron->face_count(); ++face) {
      radius =
          Min(radius, polyhedron->Offset(face) - Dot(polyhedron->normal(face), summary.centroid));
    }
  }
  return Max(radius, 0);
}

double RadiusAbout(const Shape& shape, const Vec3d& centre) {
  // Past so many, it would slow down putting a body.
  constexpr size_t kMostVertices = 256;
  if (const Polyhedron* hull = shape.polyhedron();
      hull && hull->vertices().size() <= kMostVertices) {
    double square = 0;
    for (const Vec3& vertex : hull->vertices())
      square = Max(square, LengthSquared(Cast<double>(vertex) - centre));
    return std::sqrt(square);
  }
  const ShapeSummary& summary = shape.summary();
  const Vec3d corner = Max(Abs(summary.bounds_min - centre), Abs(summary.bounds_max - centre));
  return Min(summary.reach + Length(centre), Length(corner));
}

Status CheckRange(const char* what, double least, double most, double low, double high) {
  if (least >= low && most <= high) return {};
  return InvalidArgument(std::string("rigid gives this shape ") + what + " of " +
                         NumberText(least < low ? least : most) + "; it must be from " +
                         NumberText(low) + " to " + NumberText(high));
}

}  // namespace

const PrincipalAxes& ActorMaker::Measure(const Shape& shape) {
  const auto known = second_moments_.find(&shape);
  if (known != second_moments_.end()) return known->second;
  return second_moments_.emplace(&shape, FindPrincipalAxes(SecondMoments(shape))).first->second;
}

const ActorMaker::Cores& ActorMaker::CoresOf(const Shape& shape) {
  constexpr size_t kMostCores = 16;
  Cores& known = cores_[&shape];
  if (known != nullptr) return known;
  std::vector<CoreBall> cores;
  const auto add = [&](const Shape& part, const Transform& place) {
    if (!part.is_convex()) return;
    cores.push_back({Cast<float>(Apply(place, part.summary().centroid)),
                     static_cast<float>(InnerRadius(part) / 2)});
  };
  add(shape, kIdentityTransform);
  if (shape.compound() != nullptr) {
    for (const CompoundLeaf& leaf : shape.compound()->leaves()) add(*leaf.shape, leaf.in_compound);
  }
  std::ranges::sort(cores, {}, [](const CoreBall& core) {
    return std::tuple(-core.radius, core.centre.x, core.centre.y, core.centre.z);
  });
  const auto end = cores.begin() + static_cast<ptrdiff_t>(std::min(cores.size(), kMostCores));
  return known = std::make_shared<const std::vector<CoreBall>>(cores.begin(), end);
}

bool ActorMaker::IsRound(const Shape& shape) {
  const ShapeKind kind = shape.kind();
  if (kind != ShapeKind::kCompound) {
    return kind == ShapeKind::kSphere || kind == ShapeKind::kCapsule ||
           kind == ShapeKind::kCylinder;
  }
  const auto [entry, is_new] = round_compounds_.try_emplace(&shape);
  if (is_new) {
    entry->second = std::ranges::any_of(
        shape.compound()->leaves(), [&](const CompoundLeaf& leaf) { return IsRound(*leaf.shape); });
  }
  return entry->second;
}

Status ActorMaker::Weigh(const Shape& shape, Actor& actor) {
  const RigidBody& rigid = actor.settings();
  const double volume = shape.summary().volume;
  if (volume == 0 && !(rigid.mass && rigid.inertia)) {
    return InvalidArgument(
        "shape has no volume, so a dynamic body needs rigid.mass and rigid.inertia");
  }
  const double mass =
      rigid.mass ? *rigid.mass : volume * rigid.density.value_or(RigidBody::kDefaultDensity);
  if (Status checked = CheckRange("a mass", mass, mass, kLeastMass, kLargestInput); !checked.ok()) {
    return checked;
  }

  const Vec3d spread = Max(Measure(shape).values, {0, 0, 0}) / (volume > 0 ? volume : 1);
  Vec3d inertia = Vec3d{spread.y + spread.z, spread.z + spread.x, spread.x + spread.y} * mass;
  Quatd axes = Measure(shape).rotation;
  if (rigid.inertia) {
    inertia = Cast<double>(*rigid.inertia);
    axes = Normalized(Cast<double>(rigid.inertia_rotation.value_or(Quat{0, 0, 0, 1})));
  } else {
    const double least = Greatest(inertia) * kLeastInertiaShare;
    inertia = Max(inertia, {least, least, least});
  }
  Status checked = CheckRange("a moment of inertia", Least(inertia), Greatest(inertia),
                              kLeastInertia, kMostInertia);
  if (!checked.ok()) return checked;

  actor.centre = rigid.center_of_mass.value_or(Cast<float>(shape.summary().centroid));
  actor.mass = static_cast<float>(mass);
  actor.inertia = Cast<float>(inertia);
  actor.inertia_axes = Cast<float>(axes);
  actor.thickness = static_cast<float>(std::sqrt(12 * Least(spread)));
  if (IsSwept(actor.detection)) actor.cores = CoresOf(shape);
  return {};
}

Result<Actor> ActorMaker::Make(const ActorDefinition& definition) {
  Actor actor;
  actor.id = definition.id;
  actor.exists = true;
  actor.given_rigid = definition.rigid;
  actor.given_material = definition.material;
  if (definition.carried) return actor;

  const Shape& shape = *definition.shape;
  actor.shape = &shape;
  actor.type = definition.type;
  actor.detection = definition.detection;
  actor.solid = !definition.trigger;
  actor.round = IsRound(shape);
  if (definition.material != nullptr) actor.material = *definition.material;
  if (actor.is_dynamic()) {
    if (const Status weighed = Weigh(shape, actor); !weighed.ok()) return weighed.error();
  }
  // Rounded up, since bounds rest on them.
  constexpr double kRoundingUp = 1 + 1e-6;
  const Vec3d centre = Cast<double>(actor.centre);
  actor.radius = static_cast<float>(RadiusAbout(shape, centre) * kRoundingUp);
  actor.turning_radius = shape.kind() == ShapeKind::kSphere
                             ? static_cast<float>(Length(centre) * kRoundingUp)
                             : actor.radius;
  return actor;
}

}  // namespace hullwire::dynamics
