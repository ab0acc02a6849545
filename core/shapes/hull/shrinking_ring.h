#pragma once

#include <cstdint>
#include <set>
#include <utility>
#include <vector>

namespace hullwire {

// The numbers below a count in a circle, each with a cost, from which the cheapest are taken.
class ShrinkingRing {
 public:
  explicit ShrinkingRing(uint32_t count) : links_(count) {
    for (uint32_t index = 0; index < count; ++index) {
      links_[index] = {(index + count - 1) % count, (index + 1) % count, 0};
      by_cost_.emplace_hint(by_cost_.end(), 0, index);
    }
  }

  size_t size() const { return by_cost_.size(); }
  uint32_t previous(uint32_t index) const { return links_[index].previous; }
  uint32_t next(uint32_t index) const { return links_[index].next; }
  uint32_t cheapest() const { return by_cost_.begin()->second; }
  double cost(uint32_t index) const { return links_[index].cost; }

  // In rising order.
  std::vector<uint32_t> Remaining() const {
    std::vector<uint32_t> remaining;
    for (uint32_t index = 0; index < links_.size(); ++index) {
      if (next(previous(index)) == index) remaining.push_back(index);
    }
    return remaining;
  }

  void SetCost(uint32_t index, double new_cost) {
    by_cost_.erase({cost(index), index});
    links_[index].cost = new_cost;
    by_cost_.emplace(new_cost, index);
  }

  // Its previous() and next() still name the neighbours that it had.
  void Remove(uint32_t index) {
    by_cost_.erase({cost(index), index});
    links_[previous(index)].next = next(index);
    links_[next(index)].previous = previous(index);
  }

 private:
  struct Link {
    uint32_t previous;
    uint32_t next;
    double cost;
  };

  std::vector<Link> links_;
  std::set<std::pair<double, uint32_t>> by_cost_;
};

}  // namespace hullwire
