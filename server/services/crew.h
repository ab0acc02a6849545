#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace hullwire::server {

// Threads that take tasks from a source and run them. The thread that finds a task runs it, and in
// a steady run of short ones nobody else is woken. More threads join while tasks queue up, and once
// no task has started for a moment, so that one which is long or blocks holds up no other.
class Crew {
 public:
  using Clock = std::chrono::steady_clock;

  class Task {
   public:
    // It may end the task's life, or have the source give it again.
    virtual void Run() = 0;

   protected:
    ~Task() = default;

   private:
    friend class Crew;
    Task* next_ = nullptr;
  };

  struct Found {
    enum class Kind : uint8_t { kEvent, kNothing, kClosed };
    Kind kind;
    // Of an event that needs more than the source has done for it.
    Task* task = nullptr;
  };
  // Takes one event, if need be waiting for it. Several threads call it at once.
  using Source = std::function<Found(bool wait)>;

  struct Options {
    // How many short tasks are worth running at once.
    size_t cores = 1;
    // How long tasks and the source may go unattended.
    Clock::duration patience = std::chrono::microseconds(250);
    // The same where another thread is unlikely to help: on one core, or while one task is all that
    // comes again and again.
    Clock::duration lone_patience = std::chrono::milliseconds(2);
    // While tasks follow each other this closely, the poller does not sleep between them.
    Clock::duration spin = std::chrono::microseconds(200);
    // After this long without work a thread ends.
    Clock::duration retirement = std::chrono::seconds(10);
  };

  Crew(Source source, const Options& options);
  // Waits until the source has closed and every task has run.
  ~Crew();

  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  size_t thread_count() const;

 private:
  struct Member {
    std::thread thread;
    std::condition_variable wake;
    bool is_called = false;
    // When it began to work or to poll.
    Clock::time_point since;
  };
  // A member moves from list to list, joining at the back.
  using Members = std::list<Member>;
  using Lock = std::unique_lock<std::mutex>;

  void Serve(Members::iterator self);
  void Work(Members::iterator self, Lock& lock);
  void Gather();
  void Poll(Members::iterator self, Lock& lock);
  // False if it is to end.
  bool Rest(Members::iterator self, Lock& lock);
  void Note(const Found& found);

  Clock::duration Patience(Clock::time_point now) const {
    return now < company_until_ ? options_.patience : options_.lone_patience;
  }
  bool IsWary(Clock::time_point now) const;
  bool NeedsPoller(Clock::time_point now) const;
  size_t ShortTasksRunning(Clock::time_point now) const;
  void CallOne();

  // The keeper's thread starts the others, and calls them when the patience runs out.
  void Keep();
  void Hire();
  bool NeedsWatching() const { return !closed_ && (polling_.size() < 2 || ready_count_ > 0); }

  const Source source_;
  const Options options_;
  mutable std::mutex mutex_;
  Members working_, polling_, resting_, others_;
  Task* first_ready_ = nullptr;
  Task* last_ready_ = nullptr;
  size_t ready_count_ = 0;
  // Those who have been called and have yet to arrive, and how many of them have no thread yet.
  size_t called_ = 0;
  size_t to_hire_ = 0;
  Clock::time_point last_progress_ = Clock::now();
  Clock::time_point wary_until_;
  // Only compared.
  const Task* last_task_ = nullptr;
  Clock::time_point company_until_;
  bool was_prompt_ = false;
  bool closed_ = false;
  // Each that ends joins the one before.
  std::thread last_ended_;
  bool keeper_sleeps_ = false;
  std::condition_variable wake_keeper_;
  std::thread keeper_;
};

}  // namespace hullwire::server
