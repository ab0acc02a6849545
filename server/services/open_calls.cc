#include "server/services/open_calls.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "server/memory/refusal.h"

namespace hullwire::server {

void OpenCalls::Entry::NoteEnding(const absl::Status& why) {
  if (is_ending) return;
  ending = why;
  is_ending = true;
}

void OpenCalls::Entry::End(const absl::Status& why) {
  NoteEnding(why);
  was_interrupted = true;
  std::exchange(interrupt, nullptr)(ending);
}

OpenCalls::Ticket::Ticket(OpenCalls& calls, CallKind kind, Interrupt interrupt, const Grant* grant)
    : calls_(calls) {
  const std::lock_guard lock(calls_.mutex_);
  admission_ = calls_.Admit(kind);
  if (!admission_.ok()) return;
  if (kind == CallKind::kProbe) calls_.EndOldestProbe();
  entry_ = calls_.entries_.emplace(calls_.entries_.end());
  entry_->kind = kind;
  entry_->grant = grant;
  entry_->interrupt = std::move(interrupt);
  ++calls_.count_of_kind_[static_cast<size_t>(kind)];
}

OpenCalls::Ticket::~Ticket() {
  if (!admission_.ok()) return;
  const std::lock_guard lock(calls_.mutex_);
  --calls_.count_of_kind_[static_cast<size_t>(entry_->kind)];
  calls_.entries_.erase(entry_);
}

void OpenCalls::Ticket::Enter(CallPhase phase) {
  // In this order, a sweep never pairs the new phase with the old time.
  entry_->since.store(Clock::now(), std::memory_order_relaxed);
  // Sequentially consistent, so that EndSoon sees this phase or the call then sees its ending.
  entry_->phase = phase;
  // Reading first keeps the cache line shared among cores.
  if (entry_->kind != CallKind::kProbe && !calls_.active_) calls_.active_ = true;
}

void OpenCalls::Ticket::NoteRequest(size_t bytes) {
  constexpr size_t kLargeRequestBytes = size_t{1} << 20;
  entry_->may_send_much.store(bytes >= kLargeRequestBytes, std::memory_order_relaxed);
}

bool OpenCalls::Ticket::StartClosing() {
  const std::lock_guard lock(calls_.mutex_);
  size_t& closing = calls_.count_of_kind_[static_cast<size_t>(CallKind::kClosing)];
  if (closing >= calls_.limits_.max_unary_calls) return false;
  ++closing;
  --calls_.count_of_kind_[static_cast<size_t>(std::exchange(entry_->kind, CallKind::kClosing))];
  return true;
}

void OpenCalls::Ticket::EndSoon(const absl::Status& why) {
  const std::lock_guard lock(calls_.mutex_);
  if (entry_->is_ending) return;
  entry_->NoteEnding(why);
  if (entry_->phase == CallPhase::kReading && entry_->interrupt) entry_->End(why);
}

absl::Status OpenCalls::ShuttingDown() {
  return absl::UnavailableError("the server is shutting down");
}

void OpenCalls::Sweep(Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  for (Entry& entry : entries_) {
    if (!entry.interrupt) continue;
    if (const absl::Status verdict = Verdict(entry, now); !verdict.ok()) entry.End(verdict);
  }
}

bool OpenCalls::EndLargeReads(const absl::Status& why, Clock::time_point begun_by) {
  const std::lock_guard lock(mutex_);
  std::vector<std::pair<Clock::time_point, Entry*>> readers;
  for (Entry& entry : entries_) {
    if (entry.phase != CallPhase::kReading || !entry.may_send_much || !entry.interrupt) continue;
    if (const Clock::time_point since = entry.since; since <= begun_by) {
      readers.emplace_back(since, &entry);
    }
  }
  std::ranges::sort(readers);
  readers.resize((readers.size() + 3) / 4);
  for (const auto& [since, entry] : readers) {
    if (entry->phase == CallPhase::kReading) entry->End(why);
  }
  return !readers.empty();
}

bool OpenCalls::empty() const {
  const std::lock_guard lock(mutex_);
  return entries_.size() == count_of_kind_[static_cast<size_t>(CallKind::kProbe)];
}

size_t OpenCalls::count(CallKind kind) const {
  const std::lock_guard lock(mutex_);
  return count_of_kind_[static_cast<size_t>(kind)];
}

void OpenCalls::StartDrain() {
  const std::lock_guard lock(mutex_);
  drain_start_ = Clock::now();
  drain_started_.notify_all();
}

bool OpenCalls::AwaitDrain(std::chrono::milliseconds timeout) {
  std::unique_lock lock(mutex_);
  return drain_started_.wait_for(lock, timeout, [this] { return draining(); });
}

absl::Status OpenCalls::Admit(CallKind kind) const {
  if (kind == CallKind::kProbe) return absl::OkStatus();
  if (draining()) return ShuttingDown();
  const bool stream = kind == CallKind::kStream;
  if (stream && IsMemoryScarce()) return OverBudget();
  const size_t limit = stream ? limits_.max_streams : limits_.max_unary_calls;
  if (count_of_kind_[static_cast<size_t>(kind)] < limit) return absl::OkStatus();
  return absl::ResourceExhaustedError(absl::StrCat("the server is at its limit of ", limit,
                                                   stream ? " open streams" : " unary calls"));
}

// Refusing the new one instead would let a few silent calls fail every real check.
void OpenCalls::EndOldestProbe() {
  if (count_of_kind_[static_cast<size_t>(CallKind::kProbe)] < kMostProbes) return;
  const auto oldest = std::ranges::find_if(entries_, [](const Entry& entry) {
    return entry.kind == CallKind::kProbe && entry.phase != CallPhase::kWorking && entry.interrupt;
  });
  if (oldest == entries_.end()) return;
  oldest->End(absl::ResourceExhaustedError(
      absl::StrCat("the server is at its limit of ", kMostProbes, " health checks")));
}

absl::Status OpenCalls::Verdict(const Entry& entry, Clock::time_point now) const {
  const CallPhase phase = entry.phase.load(std::memory_order_acquire);
  const Clock::duration waited = now - entry.since.load(std::memory_order_relaxed);
  // A unary call whose request came in time is answered.
  if (entry.grant != nullptr && entry.grant->withdrawn() &&
      (entry.kind == CallKind::kStream || phase == CallPhase::kReading)) {
    return entry.grant->Withdrawal();
  }
  if (phase == CallPhase::kWriting && entry.is_ending && waited >= kIdle) return entry.ending;
  if (phase == CallPhase::kWriting &&
      waited >= std::chrono::seconds(limits_.stalled_write_seconds)) {
    return absl::ResourceExhaustedError(absl::StrCat(
        "a response waited ", limits_.stalled_write_seconds, " s for the client to read it"));
  }
  // A unary call that is reading has its request on the way.
  const bool idle = entry.kind == CallKind::kStream && waited >= kIdle;
  if (phase == CallPhase::kReading && draining() && (idle || !takes_requests(now))) {
    return ShuttingDown();
  }
  return absl::OkStatus();
}

}  // namespace hullwire::server
