#include "server/http/listener/connections.h"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <utility>

namespace hullwire::server {

void HttpConnections::Entry::CutOff() {
  // Its thread wakes, and closes the socket.
  shutdown(socket, SHUT_RDWR);
  is_cut_off = true;
}

HttpConnections::Seat::Seat(HttpConnections& connections, int socket) : connections_(connections) {
  const std::lock_guard lock(connections_.mutex_);
  entry_ = connections_.entries_.insert(connections_.entries_.end(),
                                        {socket, Phase::kAwaitingRequest, Clock::now()});
  connections_.CutOffOneTooMany(entry_->since);
}

HttpConnections::Seat::~Seat() {
  Enter(Phase::kAwaitingRequest);
  const std::lock_guard lock(connections_.mutex_);
  connections_.entries_.erase(entry_);
}

void HttpConnections::Seat::Enter(Phase phase) {
  const std::lock_guard lock(connections_.mutex_);
  if (phase == Phase::kAwaitingRequest && std::exchange(entry_->has_call, false)) {
    --connections_.call_count_;
  }
  entry_->phase = phase;
  entry_->since = Clock::now();
}

bool HttpConnections::Seat::StartCall() {
  const std::lock_guard lock(connections_.mutex_);
  if (connections_.call_count_ >= connections_.limit_) return false;
  ++connections_.call_count_;
  entry_->has_call = true;
  return true;
}

bool HttpConnections::Seat::has_client_left() const {
  pollfd watched{entry_->socket, POLLRDHUP, 0};
  return poll(&watched, 1, 0) > 0;
}

void HttpConnections::Sweep() {
  const std::lock_guard lock(mutex_);
  const Clock::time_point now = Clock::now();
  for (Entry& entry : entries_) {
    if (entry.phase != Phase::kWorking && now - entry.since >= patience_) entry.CutOff();
  }
  while (CutOffOneTooMany(now)) {
  }
}

bool HttpConnections::CutOffOneTooMany(Clock::time_point now) {
  // While there is room to spare, one probe must not cut off another that has just come.
  constexpr std::chrono::seconds kGrace{1};
  if (entries_.size() <= limit_) return false;
  size_t open = 0;
  Entry* idlest = nullptr;
  for (Entry& entry : entries_) {
    if (entry.is_cut_off) continue;
    ++open;
    if (entry.has_call || entry.phase == Phase::kWorking) continue;
    if (idlest == nullptr || entry.since < idlest->since) idlest = &entry;
  }
  if (open <= limit_ || idlest == nullptr) return false;
  if (open <= limit_ + kSpare / 2 && now - idlest->since < kGrace) return false;
  idlest->CutOff();
  return true;
}

size_t HttpConnections::count() const {
  const std::lock_guard lock(mutex_);
  return entries_.size();
}

std::optional<HttpConnections::Clock::time_point> HttpConnections::LastProgress() const {
  const std::lock_guard lock(mutex_);
  std::optional<Clock::time_point> last;
  for (const Entry& entry : entries_) {
    if (entry.phase != Phase::kWorking && entry.phase != Phase::kSending) continue;
    last = std::max(last.value_or(entry.since), entry.since);
  }
  return last;
}

}  // namespace hullwire::server
