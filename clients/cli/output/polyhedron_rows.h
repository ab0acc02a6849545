// A shape's flat columns, cut into rows. The rows borrow the message and never reach past it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

template <class T>
std::vector<std::span<const T>> Rows(const google::protobuf::RepeatedField<T>& column,
                                     size_t width) {
  std::vector<std::span<const T>> rows;
  for (std::span<const T> rest(column.data(), column.size()); width > 0 && rest.size() >= width;
       rest = rest.subspan(width)) {
    rows.push_back(rest.first(width));
  }
  return rows;
}

struct Face {
  std::span<const float> normal;
  std::span<const uint32_t> vertices;
};

inline std::vector<Face> Faces(const v1::Polyhedron& polyhedron) {
  const auto normals = Rows(polyhedron.face_normals(), 3);
  std::span<const uint32_t> rest(polyhedron.face_vertices().data(),
                                 polyhedron.face_vertices().size());
  std::vector<Face> faces;
  for (const uint32_t size : polyhedron.face_sizes()) {
    if (faces.size() == normals.size() || size > rest.size()) break;
    faces.push_back({normals[faces.size()], rest.first(size)});
    rest = rest.subspan(size);
  }
  return faces;
}

}  // namespace hullwire::cli
