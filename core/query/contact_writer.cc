#include "hullwire/core/query/contact_writer.h"

#include <cstring>

namespace hullwire {

ContactWriter::ContactWriter(const Batch& batch, size_t pair, Contacts& contacts)
    : bodies_(batch.bodies(pair)),
      a_in_world_(ToTransform(batch.pose(bodies_.a))),
      contacts_(contacts) {
  if (batch.query().pairs) listed_pair_ = static_cast<uint32_t>(pair);
}

void ContactWriter::SetMoment(double fraction, const Transform& a_in_world) {
  fraction_ = static_cast<float>(fraction);
  a_in_world_ = a_in_world;
}

void ContactWriter::Add(const Contact& contact) {
  const uint32_t parts[] = {contact.part_a, contact.part_b};
  const Vec3 normal = Cast<float>(Rotate(a_in_world_.rotation, contact.normal));
  std::memcpy(contacts_.bodies.Extend(2), &bodies_, sizeof bodies_);
  std::memcpy(contacts_.parts.Extend(2), parts, sizeof parts);
  contacts_.distances.push_back(static_cast<float>(contact.distance));
  std::memcpy(contacts_.normals.Extend(3), &normal, sizeof normal);
  contacts_.point_counts.push_back(static_cast<uint32_t>(contact.points.size()));
  if (listed_pair_) contacts_.pairs.push_back(*listed_pair_);
  if (fraction_) contacts_.fractions.push_back(*fraction_);
  for (const ContactPoint& point : contact.points) {
    const Vec3d position = Apply(a_in_world_, point.position);
    std::memcpy(contacts_.points.Extend(3), &position, sizeof position);
    contacts_.separations.push_back(static_cast<float>(point.separation));
    contacts_.point_ids.push_back(static_cast<uint32_t>(point.tag));
  }
}

void ContactWriter::MarkTruncated() {
  std::memcpy(contacts_.truncated.Extend(2), &bodies_, sizeof bodies_);
}

}  // namespace hullwire
