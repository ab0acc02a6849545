#include "tests/fuzz/messages.h"

#include <cmath>
#include <numeric>
#include <vector>

#include "tests/fuzz/harness.h"
#include "tests/fuzz/zoo.h"

namespace hullwire::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

void CheckContacts(const v1::Contacts& contacts) {
  const int rows = contacts.distances_size();
  const auto& counts = contacts.point_counts();
  const int points = std::accumulate(counts.begin(), counts.end(), 0);
  Require(contacts.normals_size() == 3 * rows && counts.size() == rows &&
              contacts.points_size() == 3 * points && contacts.separations_size() == points,
          "the columns of contacts disagree");
  for (int row = 0; row < rows; ++row) {
    const double length = std::hypot(contacts.normals(3 * row), contacts.normals(3 * row + 1),
                                     contacts.normals(3 * row + 2));
    Require(std::abs(length - 1) < 1e-4, "a normal is not of unit length");
    Require(counts[row] > 0, "a contact has no point");
  }
  for (const float fraction : contacts.fractions()) {
    Require(fraction >= 0 && fraction <= 1, "a fraction is outside the motion");
  }
}

void Check(const Message& message) {
  const auto& reflection = *message.GetReflection();
  std::vector<const FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    const auto type = field->cpp_type();
    if (!field->is_repeated()) {
      if (type == FieldDescriptor::CPPTYPE_MESSAGE) Check(reflection.GetMessage(message, field));
      continue;
    }
    for (int i = 0, size = reflection.FieldSize(message, field); i < size; ++i) {
      double number = 0;
      if (type == FieldDescriptor::CPPTYPE_MESSAGE)
        Check(reflection.GetRepeatedMessage(message, field, i));
      if (type == FieldDescriptor::CPPTYPE_FLOAT)
        number = reflection.GetRepeatedFloat(message, field, i);
      if (type == FieldDescriptor::CPPTYPE_DOUBLE)
        number = reflection.GetRepeatedDouble(message, field, i);
      if (!std::isfinite(number)) Require(false, "not finite: " + std::string(field->full_name()));
    }
  }
  if (message.GetDescriptor() == v1::Contacts::descriptor()) {
    CheckContacts(static_cast<const v1::Contacts&>(message));
  }
}

}  // namespace

double SomeCoordinate(Random& random) {
  const double value = std::uniform_real_distribution(-1.25, 1.25)(random);
  return random() % 2 == 0 ? value : std::round(2 * value) / 2;
}

void AddPoses(size_t count, Random& random, v1::Poses& poses) {
  for (size_t i = 0; i < count; ++i) {
    const bool turns = random() % 3 != 0;
    for (int axis = 0; axis < 3; ++axis) {
      poses.add_positions(SomeCoordinate(random));
      poses.add_rotations(turns ? static_cast<float>(SomeCoordinate(random)) : 0);
    }
    poses.add_rotations(1);
  }
}

void AddBodies(size_t count, Random& random, v1::Placements& bodies) {
  for (size_t i = 0; i < count; ++i) bodies.add_shapes(ZooName(random()));
  AddPoses(count, random, *bodies.mutable_poses());
}

void CheckResponse(absl::string_view bytes, Message& response) {
  Require(response.ParseFromArray(bytes.data(), bytes.size()), "the response does not parse");
  Check(response);
}

}  // namespace hullwire::fuzz
