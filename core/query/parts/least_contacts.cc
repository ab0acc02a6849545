#include "hullwire/core/query/parts/least_contacts.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "hullwire/core/query/contacts.h"

namespace hullwire::parts {
namespace {

constexpr size_t kMaxHeld = 2 * kMaxContactsPerPair;
constexpr uint64_t kWorkPerSortedContact = 100;

auto Parts(const PartContact& contact) {
  return std::pair{contact.touch.a.part, contact.touch.b.part};
}

bool ComesFirst(const PartContact& one, const PartContact& other) {
  if (Parts(one) != Parts(other)) return Parts(one) < Parts(other);
  return IsLessDistant(one.touch, other.touch);
}

}  // namespace

bool IsLessDistant(const Touch& one, const Touch& other) {
  const auto rank = [](const Touch& touch) {
    const auto& [a, b, separation] = touch;
    return std::tie(separation.distance, a.part, b.part, a.leaf, b.leaf, a.triangle.part,
                    b.triangle.part, separation.normal.x, separation.normal.y, separation.normal.z);
  };
  return rank(one) < rank(other);
}

void LeastContacts::Clear() {
  contacts_.clear();
  least_distance_ = cutoff_ = kNone;
}

void LeastContacts::Add(const PartContact& contact, uint64_t& work) {
  if (contact.touch.separation.distance > cutoff_) return;
  least_distance_ = Min(least_distance_, contact.touch.separation.distance);
  contacts_.push_back(contact);
  if (contacts_.size() == kMaxHeld) Prune(work);
}

void LeastContacts::Prune(uint64_t& work) {
  work += kWorkPerSortedContact * contacts_.size();
  std::sort(contacts_.begin(), contacts_.end(), ComesFirst);
  const auto same_parts = [](const auto& one, const auto& other) {
    return Parts(one) == Parts(other);
  };
  contacts_.resize(std::unique(contacts_.begin(), contacts_.end(), same_parts) - contacts_.begin());
  if (contacts_.size() <= kMaxContactsPerPair) return;
  PartContact* const last = contacts_.begin() + (kMaxContactsPerPair - 1);
  std::nth_element(
      contacts_.begin(), last, contacts_.end(),
      [](const auto& one, const auto& other) { return IsLessDistant(one.touch, other.touch); });
  cutoff_ = last->touch.separation.distance;
  contacts_.resize(kMaxContactsPerPair);
}

std::span<const PartContact> LeastContacts::Finish(uint64_t& work) {
  if (contacts_.size() > 1) Prune(work);
  if (truncated()) std::sort(contacts_.begin(), contacts_.end(), ComesFirst);
  return contacts_;
}

}  // namespace hullwire::parts
