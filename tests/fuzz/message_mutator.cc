// The half of messages.h that mutates.
#include <google/protobuf/reflection.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <memory>
#include <vector>

#include "tests/fuzz/messages.h"
#include "tests/fuzz/zoo.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace hullwire::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// `other` is a neighbour's value.
double MutatedNumber(double value, double other, Random& random) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  constexpr std::array kEdges = {0.0,   1.0,   0.5,       1e-45,
                                 1e-38, 1e-20, 1e-9,      1e-6,
                                 1e-4,  90.0,  1e4,       1e6,
                                 1e7,   1e9,   1e12,      1e19,
                                 3e38,  1e300, kInfinity, std::numeric_limits<double>::quiet_NaN()};
  const double sign = random() % 2 == 0 ? 1 : -1;
  const double power = std::ldexp(sign, -static_cast<int>(random() % 40));
  const std::array choices = {sign * kEdges[random() % kEdges.size()],
                              sign * other,
                              other + power,
                              value + power,
                              value * power,
                              value / power,
                              std::round(4 * value) / 4,
                              SomeCoordinate(random)};
  return choices[random() % choices.size()];
}

float ToFloat(double value) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  const bool overflows = std::abs(value) > std::numeric_limits<float>::max();
  return overflows ? (value > 0 ? kInfinity : -kInfinity) : static_cast<float>(value);
}

uint32_t SomeInteger(Random& random) {
  const uint32_t small = random() % 12;
  return random() % 8 == 0 ? ~small >> random() % 32 : small;
}

template <class T>
T MutatedValue(T value, T other, Random& random) {
  if constexpr (std::is_same_v<T, float>) return ToFloat(MutatedNumber(value, other, random));
  if constexpr (std::is_same_v<T, double>) return MutatedNumber(value, other, random);
  return SomeInteger(random);
}

template <class T>
void MutateColumn(Message& message, const FieldDescriptor& field, Random& random) {
  const auto column = message.GetReflection()->GetMutableRepeatedFieldRef<T>(&message, &field);
  const int size = column.size();
  const int run = 1 + static_cast<int>(random() % 4);
  const auto any = [&] { return size == 0 ? T{1} : column.Get(random() % size); };
  const uint32_t choice = size == 0 ? 0 : random() % 10;
  if (choice == 0) {
    for (int i = 0; i < run; ++i) column.Add(MutatedValue(any(), any(), random));
  } else if (choice == 1) {
    for (int i = 0; i < std::min(run, size); ++i) column.RemoveLast();
  } else if (choice == 2 && std::is_floating_point_v<T>) {
    // One axis or all of them, which moves, flattens or scales the whole.
    const double factor = MutatedNumber(1, 1, random), shift = MutatedNumber(0, 0, random);
    const bool scales = random() % 2 == 0;
    for (int i = (run - 1) % 3; i < size; i += run == 4 ? 1 : 3) {
      const double value = scales ? column.Get(i) * factor : column.Get(i) + shift;
      column.Set(i, std::is_same_v<T, float> ? ToFloat(value) : value);
    }
  } else if (choice == 3 && size >= run) {
    const int from = random() % (size / run) * run, to = random() % (size / run) * run;
    for (int i = 0; i < run; ++i) column.Set(to + i, column.Get(from + i));
  } else {
    const int index = random() % size;
    column.Set(index, MutatedValue(column.Get(index), any(), random));
  }
}

void Mutate(Message& message, Random& random);

void MutateList(Message& message, const FieldDescriptor& field, Random& random) {
  const auto& reflection = *message.GetReflection();
  const int size = reflection.FieldSize(message, &field);
  const int index = size == 0 ? 0 : random() % size;
  const bool adds = size == 0 || random() % 10 == 0;
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_FLOAT:
      return MutateColumn<float>(message, field, random);
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return MutateColumn<double>(message, field, random);
    case FieldDescriptor::CPPTYPE_UINT32:
      return MutateColumn<uint32_t>(message, field, random);
    case FieldDescriptor::CPPTYPE_STRING:
      return adds ? reflection.AddString(&message, &field, ZooName(random()))
                  : reflection.SetRepeatedString(&message, &field, index, ZooName(random()));
    case FieldDescriptor::CPPTYPE_MESSAGE: {
      Message* entry = adds ? reflection.AddMessage(&message, &field)
                            : reflection.MutableRepeatedMessage(&message, &field, index);
      if (adds && size > 0) entry->CopyFrom(reflection.GetRepeatedMessage(message, &field, index));
      return Mutate(*entry, random);
    }
    default:
      return;
  }
}

void Mutate(Message& message, Random& random) {
  const auto& reflection = *message.GetReflection();
  const auto& kind = *message.GetDescriptor();
  if (kind.field_count() == 0) return;
  std::vector<const FieldDescriptor*> present;
  reflection.ListFields(message, &present);
  const FieldDescriptor* field = present.empty() || random() % 5 == 0
                                     ? kind.field(random() % kind.field_count())
                                     : present[random() % present.size()];
  if (random() % 30 == 0) return reflection.ClearField(&message, field);
  if (field->is_repeated()) return MutateList(message, *field, random);
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_FLOAT:
      return reflection.SetFloat(&message, field,
                                 MutatedValue(reflection.GetFloat(message, field), 1.0F, random));
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return reflection.SetDouble(&message, field,
                                  MutatedValue(reflection.GetDouble(message, field), 1.0, random));
    case FieldDescriptor::CPPTYPE_UINT32:
      return reflection.SetUInt32(&message, field, SomeInteger(random));
    case FieldDescriptor::CPPTYPE_BOOL:
      return reflection.SetBool(&message, field, !reflection.GetBool(message, field));
    case FieldDescriptor::CPPTYPE_ENUM:
      return reflection.SetEnumValue(&message, field, random() % field->enum_type()->value_count());
    case FieldDescriptor::CPPTYPE_STRING:
      return reflection.SetString(&message, field, ZooName(random()));
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return Mutate(*reflection.MutableMessage(&message, field), random);
    default:
      return;
  }
}

}  // namespace

std::string Mutated(absl::string_view bytes, const Message& kind, Random& random) {
  const std::unique_ptr<Message> message(kind.New());
  const google::protobuf::LogSilencer quiet;
  if (random() % 8 != 0 && message->ParseFromArray(bytes.data(), bytes.size())) {
    for (uint32_t count = 1 + random() % 3; count > 0; --count) Mutate(*message, random);
    return message->SerializeAsString();
  }
  std::string raw(bytes);
  raw.resize(bytes.size() + 32);
  raw.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(raw.data()), bytes.size(), raw.size()));
  return raw;
}

size_t Replace(uint8_t* data, size_t size, size_t max_size, const std::string& by) {
  if (by.size() > max_size) return size;
  std::memcpy(data, by.data(), by.size());
  return by.size();
}

}  // namespace hullwire::fuzz
