#include "hullwire/core/query/contact_writer.h"

#include <bit>
#include <cstring>

namespace hullwire {

ContactWriter::ContactWriter(const Batch& batch, size_t pair, Contacts& contacts)
    : bodies_(batch.bodies(pair)),
      a_in_world_(ToTransform(batch.pose(bodies_.a))),
      contacts_(contacts) {
  if (batch.query().pairs) listed_pair_ = static_cast<uint32_t>(pair);
}

void ContactWriter::SetMoment(double fraction, const Transform& a_in_world, double max_distance) {
  const auto nearest = static_cast<float>(fraction);
  fraction_ = std::bit_cast<float>(std::bit_cast<uint32_t>(nearest) - (nearest > fraction ? 1 : 0));
  a_in_world_ = a_in_world;
  max_distance_ = max_distance;
}

void ContactWriter::RemoveLast() {
  const auto remove = [](auto& column, size_t count) { column.resize(column.size() - count); };
  const size_t points = contacts_.point_counts[contacts_.size() - 1];
  remove(contacts_.bodies, 2);
  remove(contacts_.parts, 2);
  remove(contacts_.distances, 1);
  remove(contacts_.normals, 3);
  remove(contacts_.point_counts, 1);
  remove(contacts_.pairs, listed_pair_ ? 1 : 0);
  remove(contacts_.fractions, fraction_ ? 1 : 0);
  remove(contacts_.points, 3 * points);
  remove(contacts_.separations, points);
  remove(contacts_.point_ids, points);
}

void ContactWriter::Add(const Contact& contact) {
  if (keeps_one_) {
    if (kept_distance_ && *kept_distance_ <= contact.distance) return;
    if (kept_distance_) RemoveLast();
    kept_distance_ = contact.distance;
  }
  const uint32_t parts[] = {contact.part_a, contact.part_b};
  const Vec3 normal = Cast<float>(Rotate(a_in_world_.rotation, contact.normal));
  std::memcpy(contacts_.bodies.Extend(2), &bodies_, sizeof bodies_);
  std::memcpy(contacts_.parts.Extend(2), parts, sizeof parts);
  contacts_.distances.push_back(static_cast<float>(Min(contact.distance, max_distance_)));
  std::memcpy(contacts_.normals.Extend(3), &normal, sizeof normal);
  contacts_.point_counts.push_back(static_cast<uint32_t>(contact.points.size()));
  if (listed_pair_) contacts_.pairs.push_back(*listed_pair_);
  if (fraction_) contacts_.fractions.push_back(*fraction_);
  for (const ContactPoint& point : contact.points) {
    const Vec3d position = Apply(a_in_world_, point.position);
    std::memcpy(contacts_.points.Extend(3), &position, sizeof position);
    contacts_.separations.push_back(static_cast<float>(Min(point.separation, max_distance_)));
    contacts_.point_ids.push_back(static_cast<uint32_t>(point.tag));
  }
}

void ContactWriter::MarkTruncated() {
  if (keeps_one_) return;
  std::memcpy(contacts_.truncated.Extend(2), &bodies_, sizeof bodies_);
}

}  // namespace hullwire
