// The registers that kernels are written in. Each build of the kernels has a namespace of its own,
// HULLWIRE_ISA, or an inline function compiled for a wide instruction set could be linked into a
// narrow one. Only correctly rounded operations are offered, so every build gives the same bits.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "hullwire/core/math/select.h"
#include "hullwire/core/math/transform.h"

#include HULLWIRE_LANES_HEADER

namespace hullwire::HULLWIRE_ISA {

using native::kLanes;

// A truth value per lane.
struct Mask {
  native::Mask lanes;
};

inline Mask operator&(Mask a, Mask b) { return {static_cast<native::Mask>(a.lanes & b.lanes)}; }
inline Mask operator|(Mask a, Mask b) { return {static_cast<native::Mask>(a.lanes | b.lanes)}; }
inline Mask operator!(Mask a) { return {native::Not(a.lanes)}; }
// Lane i as bit i.
inline uint32_t Bits(Mask mask) { return native::Bits(mask.lanes); }

struct Floats {
  native::Floats lanes;

  Floats() = default;
  Floats(float value) : lanes(value) {}
  static Floats Of(native::Floats lanes) {
    Floats floats;
    floats.lanes = lanes;
    return floats;
  }
};

inline Floats operator+(Floats a, Floats b) { return Floats::Of(a.lanes + b.lanes); }
inline Floats operator-(Floats a, Floats b) { return Floats::Of(a.lanes - b.lanes); }
inline Floats operator*(Floats a, Floats b) { return Floats::Of(a.lanes * b.lanes); }
inline Floats operator/(Floats a, Floats b) { return Floats::Of(native::Divide(a.lanes, b.lanes)); }
// By the sign bit: some builds of xsimd subtract from zero, which loses the sign of a zero.
inline Floats operator-(Floats a) {
  return Floats::Of(
      native::AsFloats(native::AsWords(a.lanes) ^ static_cast<native::Words>(0x80000000U)));
}
inline Mask operator<(Floats a, Floats b) { return {a.lanes < b.lanes}; }
inline Mask operator<=(Floats a, Floats b) { return {a.lanes <= b.lanes}; }
inline Mask operator>(Floats a, Floats b) { return b < a; }
inline Mask operator>=(Floats a, Floats b) { return b <= a; }
inline Mask Equal(Floats a, Floats b) { return {a.lanes == b.lanes}; }

inline Floats Load(const float* from) { return Floats::Of(native::Load(from)); }
inline void Store(float* to, Floats value) { native::Store(to, value.lanes); }
inline Floats Select(Mask mask, Floats yes, Floats no) {
  return Floats::Of(native::Select(mask.lanes, yes.lanes, no.lanes));
}
// Exactly a < b ? a : b, and a > b ? a : b.
inline Floats Min(Floats a, Floats b) { return Floats::Of(native::Min(a.lanes, b.lanes)); }
inline Floats Max(Floats a, Floats b) { return Floats::Of(native::Max(a.lanes, b.lanes)); }
inline Floats Abs(Floats value) { return Floats::Of(native::Abs(value.lanes)); }
inline Floats Sqrt(Floats value) { return Floats::Of(native::Sqrt(value.lanes)); }

// The least lane, in every lane. The sign of a zero depends on the build.
inline Floats MinAcross(Floats value) { return Floats::Of(native::MinAcross(value.lanes)); }
inline float First(Floats value) { return native::First(value.lanes); }

// 0, 1, 2 and so on.
inline Floats LaneNumbers() {
  static constexpr float kNumbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return Load(kNumbers);
}

// 32 bits per lane.
struct Words {
  native::Words lanes;
};

inline Words SplatWord(uint32_t value) { return {static_cast<native::Words>(value)}; }
inline Words operator&(Words a, Words b) { return {a.lanes & b.lanes}; }
inline Words operator|(Words a, Words b) { return {a.lanes | b.lanes}; }
inline Words operator^(Words a, Words b) { return {a.lanes ^ b.lanes}; }
inline Words operator<<(Words a, int bits) { return {a.lanes << bits}; }
inline Words operator>>(Words a, int bits) { return {a.lanes >> bits}; }
inline Mask IsZero(Words value) { return {native::IsZero(value.lanes)}; }
inline Words Load(const uint32_t* from) { return {native::Load(from)}; }
inline void Store(uint32_t* to, Words value) { native::Store(to, value.lanes); }
inline Words AsWords(Floats value) { return {native::AsWords(value.lanes)}; }
inline Floats AsFloats(Words value) { return Floats::Of(native::AsFloats(value.lanes)); }
inline Words Select(Mask mask, Words yes, Words no) {
  return AsWords(Select(mask, AsFloats(yes), AsFloats(no)));
}
// Zero in the other lanes.
inline Floats Where(Mask mask, Floats value) {
  return AsFloats(
      {native::OrWhere(mask.lanes, static_cast<native::Words>(0U), AsWords(value).lanes)});
}
inline Words OrWhere(Mask mask, Words value, Words bits) {
  return {native::OrWhere(mask.lanes, value.lanes, bits.lanes)};
}

using Doubles = native::Doubles;

inline Doubles Widen(Floats value) { return native::ToDoubles(value.lanes); }
inline Floats Narrow(Doubles value) { return Floats::Of(native::ToFloats(value)); }

using Vec3s = Vector3<Floats>;

inline Vec3s Splat(const Vec3& v) { return {v.x, v.y, v.z}; }
inline RigidTransform<Floats> Splat(const RigidTransform<float>& t) {
  return {{Splat(t.rotation.x), Splat(t.rotation.y), Splat(t.rotation.z)}, Splat(t.translation)};
}

// Reads one record per lane, from address_of(lane), into one record of registers.
template <template <class> class Record, class AddressOf>
Record<Floats> Gather(AddressOf address_of) {
  constexpr size_t kFloats = sizeof(Record<float>) / sizeof(float);
  static_assert(kFloats % 4 == 0);
  const char* rows[kLanes];
  for (uint32_t lane = 0; lane < kLanes; ++lane) {
    rows[lane] = reinterpret_cast<const char*>(address_of(lane));
  }
  native::Floats columns[kFloats];
#pragma GCC unroll 16
  for (size_t i = 0; i < kFloats; i += 4) native::LoadQuads(rows, i * sizeof(float), columns + i);
  Record<Floats> record;
  std::memcpy(static_cast<void*>(&record), columns, sizeof record);
  return record;
}

// The reverse of Gather.
template <template <class> class Record, class AddressOf>
void Scatter(const Record<Floats>& record, AddressOf address_of) {
  constexpr size_t kFloats = sizeof(Record<float>) / sizeof(float);
  static_assert(kFloats % 4 == 0);
  char* rows[kLanes];
  for (uint32_t lane = 0; lane < kLanes; ++lane) {
    Record<float>* row = address_of(lane);
    rows[lane] = reinterpret_cast<char*>(row);
  }
#pragma GCC unroll 16
  for (size_t i = 0; i < kFloats; i += 4) {
    native::Floats columns[4];
    std::memcpy(static_cast<void*>(columns),
                reinterpret_cast<const char*>(&record) + i * sizeof(Floats), sizeof columns);
    native::StoreQuads(rows, i * sizeof(float), columns);
  }
}

// Calls visit(i) for each set bit i, lowest first.
template <class Unsigned, class Visit>
void ForEachBit(Unsigned bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<uint32_t>(std::countr_zero(bits)));
}

}  // namespace hullwire::HULLWIRE_ISA
