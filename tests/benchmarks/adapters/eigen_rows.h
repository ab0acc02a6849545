// The workloads' rows as Eigen's types, for FCL and its fork Coal. Each has its own Eigen.
#pragma once

#include <Eigen/Geometry>
#include <memory>
#include <vector>

#include "pair_workload.h"

namespace hullwire::bench {

inline Eigen::Vector3d ToEigen(const Point& point) { return {point[0], point[1], point[2]}; }

inline Point FromEigen(const Eigen::Vector3d& point) {
  const Eigen::Vector3f narrow = point.cast<float>();
  return {narrow.x(), narrow.y(), narrow.z()};
}

inline Eigen::Matrix3d Rotation(const FilePose& pose) {
  const auto [x, y, z, w] = pose.rotation;
  return Eigen::Quaterniond(w, x, y, z).toRotationMatrix();
}

// Both libraries' capsules lie along Z, and the workloads' along Y.
inline Eigen::Matrix3d WithZAlongY(const Eigen::Matrix3d& turn) {
  Eigen::Matrix3d cycled;
  cycled << turn.col(2), turn.col(0), turn.col(1);
  return cycled;
}

inline std::shared_ptr<std::vector<Eigen::Vector3d>> Vertices(const FileShape& shape) {
  auto vertices = std::make_shared<std::vector<Eigen::Vector3d>>();
  for (const Point& point : shape.points) vertices->push_back(ToEigen(point));
  return vertices;
}

// `Model` is either library's BVHModel, and `Face` its Triangle.
template <class Model, class Face>
std::unique_ptr<Model> BuildMesh(const FileShape& mesh) {
  std::vector<Face> faces;
  faces.reserve(mesh.triangles.size());
  for (const auto [a, b, c] : mesh.triangles) faces.emplace_back(a, b, c);
  auto model = std::make_unique<Model>();
  if (model->beginModel() || model->addSubModel(*Vertices(mesh), faces) || model->endModel()) {
    Fail("the peer refused a mesh");
  }
  return model;
}

}  // namespace hullwire::bench
