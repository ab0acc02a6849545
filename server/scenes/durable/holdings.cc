#include "server/scenes/durable/holdings.h"

namespace hullwire::server {

void Holdings::Unlock::operator()(const std::string* name) const {
  const std::lock_guard lock(holdings->mutex_);
  holdings->locked_.erase(holdings->locked_.find(*name));
  holdings->unlocked_.notify_all();
}

Holdings::NameLock Holdings::Lock(absl::string_view name, std::chrono::milliseconds patience) {
  const std::string key(name);
  std::unique_lock lock(mutex_);
  const bool is_free = unlocked_.wait_for(lock, patience, [&] { return !locked_.contains(key); });
  return {is_free ? &*locked_.insert(key).first : nullptr, Unlock{this}};
}

HoldingPtr Holdings::Find(absl::string_view name) const {
  const std::lock_guard lock(mutex_);
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

std::vector<HoldingPtr> Holdings::All() const {
  std::vector<HoldingPtr> all;
  const std::lock_guard lock(mutex_);
  all.reserve(by_name_.size());
  for (const auto& [name, holding] : by_name_) all.push_back(holding);
  return all;
}

size_t Holdings::size() const {
  const std::lock_guard lock(mutex_);
  return by_name_.size();
}

void Holdings::Add(const HoldingPtr& holding) {
  const std::lock_guard lock(mutex_);
  by_name_.emplace(holding->row.name, holding);
}

bool Holdings::Remove(const HoldingPtr& holding) {
  const std::lock_guard lock(mutex_);
  const auto found = by_name_.find(holding->row.name);
  if (found == by_name_.end() || found->second != holding) return false;
  by_name_.erase(found);
  return true;
}

}  // namespace hullwire::server
