// The workloads' shapes as Jolt's.
#pragma once

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include <vector>

#include "pair_workload.h"

namespace hullwire::bench {

// With this, and no convex radius, Jolt's hulls are the exact ones, up to its limit of 256 points.
inline constexpr float kHullTolerance = 1e-5f;
// Of the 4 to 8 that Jolt advises, the faster to query.
inline constexpr int kTrianglesPerLeaf = 4;

inline JPH::Vec3 ToJolt(const Point& point) { return {point[0], point[1], point[2]}; }
inline Point FromJolt(JPH::Vec3 point) { return {point.GetX(), point.GetY(), point.GetZ()}; }

struct JoltShape {
  JPH::RefConst<JPH::Shape> shape;
  JPH::Vec3 centre_of_mass = JPH::Vec3::sZero();

  // Jolt places a shape by its centre of mass.
  JPH::Mat44 At(const FilePose& pose) const {
    const auto [x, y, z, w] = pose.rotation;
    return JPH::Mat44::sRotationTranslation({x, y, z, w}, ToJolt(pose.position))
        .PreTranslated(centre_of_mass);
  }
};

inline JoltShape Create(const JPH::ShapeSettings& settings) {
  const JPH::Shape::ShapeResult created = settings.Create();
  if (created.HasError()) Fail(created.GetError());
  return {created.Get().GetPtr(), created.Get()->GetCenterOfMass()};
}

inline void Describe(const FileShape& mesh, JPH::MeshShapeSettings& settings) {
  settings.mTriangleVertices.reserve(mesh.points.size());
  settings.mIndexedTriangles.reserve(mesh.triangles.size());
  for (const auto [x, y, z] : mesh.points) settings.mTriangleVertices.emplace_back(x, y, z);
  for (const auto [a, b, c] : mesh.triangles) settings.mIndexedTriangles.emplace_back(a, b, c, 0);
}

inline JoltShape Cook(const FileShape& shape) {
  if (shape.kind == Kind::kBox) {
    return Create(JPH::BoxShapeSettings(ToJolt(shape.HalfExtents()), 0.0f));
  }
  if (shape.kind == Kind::kCapsule) {
    return Create(JPH::CapsuleShapeSettings(shape.HalfHeight(), shape.radius));
  }
  if (shape.kind == Kind::kMesh) {
    JPH::MeshShapeSettings settings;
    Describe(shape, settings);
    settings.Sanitize();
    settings.mMaxTrianglesPerLeaf = kTrianglesPerLeaf;
    return Create(settings);
  }
  JPH::Array<JPH::Vec3> cloud;
  for (const Point& point : shape.points) cloud.push_back(ToJolt(point));
  JPH::ConvexHullShapeSettings settings(cloud, 0.0f);
  settings.mHullTolerance = kHullTolerance;
  return Create(settings);
}

inline std::vector<JoltShape> CookAll(const std::vector<FileShape>& shapes) {
  std::vector<JoltShape> cooked;
  cooked.reserve(shapes.size());
  for (const FileShape& shape : shapes) cooked.push_back(Cook(shape));
  return cooked;
}

}  // namespace hullwire::bench
