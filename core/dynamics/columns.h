// Appends to the flat columns of results.
#pragma once

#include "hullwire/core/base/column.h"
#include "hullwire/core/math/transform.h"

namespace hullwire::dynamics {

template <class T, class... More>
void Append(Column<T>& column, T first, More... more) {
  T* value = column.Extend(1 + sizeof...(more));
  *value = first;
  ((*++value = more), ...);
}

template <class T>
void Append(Column<T>& column, const Vector3<T>& v) {
  Append(column, v.x, v.y, v.z);
}

inline void Append(Column<float>& column, const Quat& q) { Append(column, q.x, q.y, q.z, q.w); }

}  // namespace hullwire::dynamics
