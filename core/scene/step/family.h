#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "hullwire/core/base/column.h"
#include "hullwire/core/scene/body_table.h"

namespace hullwire {

// Which slot is whose parent. It takes no memory until a body has one.
class Family {
 public:
  bool empty() const { return links_ == 0; }

  // Each is kNoSlot where there is none.
  uint32_t parent(uint32_t slot) const { return Of(slot).parent; }
  uint32_t first_child(uint32_t slot) const { return Of(slot).first_child; }
  uint32_t next_sibling(uint32_t slot) const { return Of(slot).next; }
  uint32_t previous_sibling(uint32_t slot) const { return Of(slot).previous; }

  // `child` must have no parent. It comes first, or after the sibling `previous`.
  void Link(uint32_t child, uint32_t parent, uint32_t previous = kNoSlot) {
    while (members_.size() <= std::max(child, parent)) members_.push_back({});
    const uint32_t next = std::exchange(PlaceAfter(previous, parent), child);
    members_[child] = {parent, members_[child].first_child, next, previous};
    if (next != kNoSlot) members_[next].previous = child;
    ++links_;
  }

  // It keeps its own children.
  void Unlink(uint32_t child) {
    const Member member = Of(child);
    if (member.parent == kNoSlot) return;
    PlaceAfter(member.previous, member.parent) = member.next;
    if (member.next != kNoSlot) members_[member.next].previous = member.previous;
    members_[child] = {.first_child = members_[child].first_child};
    --links_;
  }

  size_t memory_bytes() const { return members_.capacity_bytes(); }

 private:
  struct Member {
    uint32_t parent = kNoSlot;
    uint32_t first_child = kNoSlot;
    uint32_t next = kNoSlot;
    uint32_t previous = kNoSlot;
  };

  Member Of(uint32_t slot) const { return slot < members_.size() ? members_[slot] : Member{}; }
  uint32_t& PlaceAfter(uint32_t sibling, uint32_t parent) {
    return sibling == kNoSlot ? members_[parent].first_child : members_[sibling].next;
  }

  Column<Member> members_;
  size_t links_ = 0;
};

}  // namespace hullwire
