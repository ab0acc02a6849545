#include "server/http/listener/connections.h"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>

namespace hullwire::server {

void HttpConnections::Entry::CutOff() {
  // Its thread wakes, and closes the socket.
  shutdown(socket, SHUT_RDWR);
  is_cut_off = true;
}

HttpConnections::Seat::Seat(HttpConnections& connections, int socket) : connections_(connections) {
  const std::lock_guard lock(connections_.mutex_);
  size_t open = 0;
  Entry* idlest = nullptr;
  for (Entry& entry : connections_.entries_) {
    if (entry.is_cut_off) continue;
    ++open;
    if (entry.phase != Phase::kAwaitingRequest) continue;
    if (idlest == nullptr || entry.since < idlest->since) idlest = &entry;
  }
  if (open >= connections_.limit_ && idlest != nullptr) idlest->CutOff();
  entry_ = connections_.entries_.insert(connections_.entries_.end(),
                                        {socket, Phase::kAwaitingRequest, Clock::now()});
}

HttpConnections::Seat::~Seat() {
  Enter(Phase::kAwaitingRequest);
  const std::lock_guard lock(connections_.mutex_);
  connections_.entries_.erase(entry_);
}

void HttpConnections::Seat::Enter(Phase phase) {
  const std::lock_guard lock(connections_.mutex_);
  if (entry_->phase != Phase::kAwaitingRequest) --connections_.busy_count_;
  if (phase != Phase::kAwaitingRequest) ++connections_.busy_count_;
  entry_->phase = phase;
  entry_->since = Clock::now();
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
}

size_t HttpConnections::count() const {
  const std::lock_guard lock(mutex_);
  return entries_.size();
}

bool HttpConnections::is_overfull() const {
  const std::lock_guard lock(mutex_);
  return busy_count_ > limit_;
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
