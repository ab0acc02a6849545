// Leases among replicas whose clocks agree on nothing but their rate. An owner counts its lease
// from before it asked for a renewal, and the others from after they first saw that renewal, so the
// owner's always ends first.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "server/store/replica_table.h"

namespace hullwire::server {

using LeaseTime = std::chrono::nanoseconds;
using LeaseClock = std::function<LeaseTime()>;

// It also counts the time for which the process or the machine was suspended.
LeaseTime TimeSinceBoot();

// This replica's own. One thread renews it, and any may read it.
class ReplicaLease {
 public:
  ReplicaLease(LeaseTime length, LeaseClock clock) : length_(length), clock_(std::move(clock)) {}

  LeaseTime length() const { return length_; }
  LeaseTime now() const { return clock_(); }
  bool is_good() const { return now() < end_.load(); }

  // A new term begins when scenes may have been taken, and before the lease is good again. So a
  // scene is this replica's if it was known to be in this term, and the lease is good.
  uint64_t term() const { return term_; }
  bool Covers(uint64_t term) const { return is_good() && term == term_; }
  void BeginTerm() { ++term_; }
  // A fiftieth is left for clocks that run at different rates.
  void Renew(LeaseTime asked_at) { end_ = asked_at + length_ - length_ / 50; }

 private:
  const LeaseTime length_;
  const LeaseClock clock_;
  std::atomic<LeaseTime> end_ = LeaseTime::min();
  std::atomic<uint64_t> term_ = 1;
};

// How long each replica has been seen not to renew. Any thread may call it.
class Peers {
 public:
  // All that there are. `now` is from after they were read.
  void Observe(std::span<const ReplicaRow> replicas, LeaseTime now);
  // Gives each a whole lease again, after a time in which it may have been unable to renew.
  void Forget();

  // The beat at which it has stood for its whole lease, if it has.
  std::optional<int64_t> SilentBeat(int64_t id, LeaseTime now) const;
  // Whether it has missed a few renewals, and so may be gone.
  bool IsFaltering(int64_t id, LeaseTime now) const;
  std::vector<ReplicaRow> SilentFor(int leases, LeaseTime now) const;

 private:
  struct Sighting {
    bool IsSilentFor(int leases, LeaseTime now) const {
      return std::chrono::duration_cast<std::chrono::milliseconds>(now - since).count() / leases >=
             row.lease_ms;
    }

    ReplicaRow row;
    LeaseTime since;
  };

  mutable std::mutex mutex_;
  std::map<int64_t, Sighting> sightings_;
};

}  // namespace hullwire::server
