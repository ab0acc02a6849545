#include "server/scenes/audience.h"

#include <algorithm>
#include <utility>

namespace hullwire::server {
namespace {

// Abseil's own copy shares a count of references, which ThreadSanitizer cannot follow.
absl::Status Unshared(const absl::Status& status) { return {status.code(), status.message()}; }

}  // namespace

Audience::Seat::Seat(Audience& audience, OnEnd on_end, Watcher* watcher) : audience_(audience) {
  const std::lock_guard lock(audience_.mutex_);
  std::list<Member>& members = watcher != nullptr ? audience_.watches_ : audience_.streams_;
  member_ = members.insert(members.end(), {std::move(on_end), watcher});
  audience_.watch_count_ = audience_.watches_.size();
  if (audience_.has_ended_) member_->End(audience_.ending_);
}

Audience::Seat::~Seat() {
  const std::lock_guard lock(audience_.mutex_);
  (member_->watcher != nullptr ? audience_.watches_ : audience_.streams_).erase(member_);
  audience_.watch_count_ = audience_.watches_.size();
}

void Audience::Member::End(const absl::Status& why) const {
  on_end(Unshared(why));
  if (watcher != nullptr) watcher->End();
}

void Audience::End(const absl::Status& why) {
  const std::lock_guard lock(mutex_);
  if (has_ended_) return;
  ending_ = Unshared(why);
  has_ended_ = true;
  for (const Member& member : streams_) member.End(why);
  for (const Member& member : watches_) member.End(why);
}

void Audience::EndWatches(const absl::Status& why) {
  const std::lock_guard lock(mutex_);
  for (const Member& member : watches_) member.End(why);
}

absl::Status Audience::ending() const {
  if (!has_ended_) return absl::OkStatus();
  const std::lock_guard lock(mutex_);
  return Unshared(ending_);
}

bool Audience::Wants(bool with_bodies) const {
  if (watch_count_ == 0) return false;
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(watches_, [&](const Member& member) {
    return member.watcher->wants_bodies() == with_bodies && member.watcher->is_following();
  });
}

void Audience::Publish(bool with_bodies, const SharedBytes& message) {
  const std::lock_guard lock(mutex_);
  for (const Member& member : watches_) {
    if (member.watcher->wants_bodies() == with_bodies) member.watcher->Add(message);
  }
}

}  // namespace hullwire::server
