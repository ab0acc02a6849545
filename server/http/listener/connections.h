#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <list>
#include <mutex>
#include <optional>

namespace hullwire::server {

// Knows what each HTTP connection waits for, and cuts off those whose clients take too long. The
// library's own timeout would be put off for ever by a byte now and then. Any thread may call it.
class HttpConnections {
  struct Entry;

 public:
  using Clock = std::chrono::steady_clock;

  // Beyond the limit, for probes and for telling clients why they are refused.
  static constexpr size_t kSpare = 64;

  enum class Phase : uint8_t {
    // For a handshake, or all of a request's head.
    kAwaitingRequest,
    // For the client to send, or to take, the next piece of a body.
    kReceiving,
    kSending,
    // For the daemon, so with no limit.
    kWorking,
  };

  // One connection's place. Its socket is not touched once this is destroyed.
  class Seat {
   public:
    // Past the limit, connections that carry no call are cut off, the longest waiting first.
    Seat(HttpConnections& connections, int socket);
    ~Seat();
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;

    // It also starts the client's time again.
    void Enter(Phase phase);
    // Keeps its place until it awaits the next request. False if calls have all the places.
    bool StartCall();
    bool has_client_left() const;

   private:
    HttpConnections& connections_;
    std::list<Entry>::iterator entry_;
  };

  HttpConnections(size_t limit, Clock::duration patience) : limit_(limit), patience_(patience) {}

  // It must be called a few times a second.
  void Sweep();

  size_t count() const;
  // When a response that is still under way last moved on. Absent if there is none.
  std::optional<Clock::time_point> LastProgress() const;

 private:
  struct Entry {
    void CutOff();

    int socket;
    Phase phase;
    Clock::time_point since;
    bool is_cut_off = false;
    bool has_call = false;
  };

  // False if none has to go.
  bool CutOffOneTooMany(Clock::time_point now);

  const size_t limit_;
  const Clock::duration patience_;
  mutable std::mutex mutex_;
  std::list<Entry> entries_;
  size_t call_count_ = 0;
};

}  // namespace hullwire::server
