#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <mutex>

#include "absl/status/status.h"
#include "server/access/grant.h"
#include "server/config/settings.h"

namespace hullwire::server {

enum class CallKind : uint8_t {
  kUnary,
  kStream,
  // A health check, which is answered even at the limits and during a drain.
  kProbe,
  // A unary call whose response has gone out with its status. See Ticket::StartClosing.
  kClosing,
};

enum class CallPhase : uint8_t { kReading, kWorking, kWriting };

// Knows what every call in progress is doing. It turns away calls past the limits, ends those whose
// client stopped reading, and winds them all up in a drain. Any thread may call it.
class OpenCalls {
  struct Entry;

 public:
  using Clock = std::chrono::steady_clock;
  // Ends a call from another thread, waking it if it waits for its client.
  using Interrupt = std::function<void(const absl::Status&)>;

  // In a drain, a stream that has waited this long for a request has none on its way.
  static constexpr std::chrono::milliseconds kIdle{250};
  // How long into a drain requests that were sent ahead are still taken up.
  static constexpr std::chrono::seconds kLastRequests{2};
  // Probes need no token. Past so many, each new one ends the oldest that waits for its client.
  static constexpr size_t kMostProbes = 128;

  // One call's place in the list. `interrupt` is never called once this is destroyed.
  class Ticket {
   public:
    // It borrows the grant, and the call ends if that is withdrawn.
    Ticket(OpenCalls& calls, CallKind kind, Interrupt interrupt, const Grant* grant = nullptr);
    ~Ticket();
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;

    // Unless it is OK, the call must end with it at once.
    const absl::Status& admission() const { return admission_; }
    void Enter(CallPhase phase);
    void NoteRequest(size_t bytes);
    // Frees a unary call's place, since its client may have the status and call again before this
    // is destroyed. Its write is still watched. False if as many are closing as may be open.
    bool StartClosing();

    // From any thread. The call is interrupted if it waits for a request, or once a write of its
    // stalls. Otherwise it has to notice by itself. Only the first counts.
    void EndSoon(const absl::Status& why);
    // OK until then.
    absl::Status ending() const { return entry_->is_ending ? entry_->ending : absl::OkStatus(); }
    // Then its client has been told `ending`, whatever the call goes on to say.
    bool was_interrupted() const { return admission_.ok() && entry_->was_interrupted; }

   private:
    OpenCalls& calls_;
    absl::Status admission_;
    std::list<Entry>::iterator entry_;
  };

  explicit OpenCalls(const Limits& limits) : limits_(limits) {}

  // What a call that a drain ends or turns away is told.
  static absl::Status ShuttingDown();

  // Interrupts the calls that have waited too long. It must be called a few times a second.
  void Sweep(Clock::time_point now);
  // Ends the quarter that have waited longest of the calls that may be receiving a large request:
  // their first, or one after a large one. gRPC does not say which are. False if there are none.
  bool EndLargeReads(const absl::Status& why, Clock::time_point begun_by);
  // Whether any call has moved on since this was last asked.
  bool TakeActivity() { return active_.exchange(false); }
  // Probes do not count, or a stranger could hold up a drain.
  bool empty() const;
  size_t count(CallKind kind) const;

  void StartDrain();
  bool draining() const { return drain_start_.load() != kNever; }
  bool takes_requests(Clock::time_point now) const {
    return now - kLastRequests < drain_start_.load();
  }
  // Returns draining().
  bool AwaitDrain(std::chrono::milliseconds timeout);

 private:
  static constexpr Clock::time_point kNever = Clock::time_point::max();

  struct Entry {
    // Both need the mutex.
    void NoteEnding(const absl::Status& why);
    void End(const absl::Status& why);

    CallKind kind = CallKind::kUnary;
    Interrupt interrupt;
    const Grant* grant = nullptr;
    std::atomic<CallPhase> phase = CallPhase::kWorking;
    std::atomic<Clock::time_point> since = Clock::time_point();
    std::atomic<bool> may_send_much = true;
    // Written once, before the flag.
    absl::Status ending;
    std::atomic<bool> is_ending = false;
    std::atomic<bool> was_interrupted = false;
  };

  absl::Status Admit(CallKind kind) const;
  void EndOldestProbe();
  absl::Status Verdict(const Entry& entry, Clock::time_point now) const;

  Limits limits_;
  std::atomic<bool> active_ = false;
  std::atomic<Clock::time_point> drain_start_ = kNever;
  mutable std::mutex mutex_;
  std::condition_variable drain_started_;
  std::list<Entry> entries_;
  std::array<size_t, 4> count_of_kind_{};
};

}  // namespace hullwire::server
