#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/base/result.h"
#include "hullwire/core/dynamics/tolerances.h"
#include "hullwire/core/math/transform.h"

namespace hullwire::dynamics {

struct Range {
  double low = -kLargestInput;
  double high = kLargestInput;
  bool without_low = false;

  bool Holds(double value) const {
    return (without_low ? value > low : value >= low) && value <= high;
  }
};

inline constexpr Range kAmount{0}, kPositive{0, kLargestInput, true};

// Keeps the first fault that it is shown. It makes no text before then.
class Checker {
 public:
  const Status& status() const { return status_; }
  bool ok() const { return status_.ok(); }

  void Require(bool holds, std::string_view field, std::string_view fault) {
    if (!holds && ok()) status_ = InvalidArgument(std::string(field) + " " + std::string(fault));
  }
  // Of a part whose errors do not start with its path.
  void Include(const Status& part, std::string_view field, size_t index) {
    if (part.ok() || !ok()) return;
    status_ = Error{part.error().code, Indexed(field, index) + "." + part.error().message};
  }

  void Number(std::string_view field, double value, const Range& range = {}) {
    if (!range.Holds(value)) Refuse(std::string(field), value, range);
  }
  void Number(std::string_view field, const std::optional<float>& value, const Range& range = {}) {
    if (value) Number(field, *value, range);
  }
  template <class T>
  void Vector(std::string_view field, const Vector3<T>& v, const Range& range = {}) {
    for (int axis = 0; axis < 3; ++axis) {
      if (!range.Holds(v[axis])) Refuse(std::string(field) + "." + "xyz"[axis], v[axis], range);
    }
  }
  void Direction(std::string_view field, const Vec3& v) {
    Vector(field, v);
    Require(v != Vec3{0, 0, 0}, field, "is all zeros");
  }
  void Rotation(std::string_view field, const Quat& q) {
    Vector(field, Vec3{q.x, q.y, q.z});
    if (!Range{}.Holds(q.w)) Refuse(std::string(field) + ".w", q.w, {});
    Require(q.x != 0 || q.y != 0 || q.z != 0 || q.w != 0, field, "is all zeros");
  }
  // It is empty, or has `count` numbers.
  template <class T>
  void Numbers(std::string_view field, std::span<const T> values, size_t count,
               const Range& range = {}) {
    if (!values.empty() && values.size() != count) {
      Require(false, field,
              "has " + std::to_string(values.size()) + " numbers; it needs " +
                  std::to_string(count) + " or none");
    }
    for (size_t i = 0; i < values.size() && ok(); ++i) {
      if (!range.Holds(values[i])) Refuse(Indexed(field, i), values[i], range);
    }
  }

  static std::string Indexed(std::string_view field, size_t index) {
    return std::string(field) + "[" + std::to_string(index) + "]";
  }

 private:
  void Refuse(const std::string& field, double value, const Range& range) {
    const std::string low = NumberText(range.low), high = NumberText(range.high);
    Require(false, field,
            "is " + NumberText(value) + "; it must be " +
                (range.without_low ? "above " + low + " and at most " : "from " + low + " to ") +
                high);
  }

  Status status_;
};

}  // namespace hullwire::dynamics
