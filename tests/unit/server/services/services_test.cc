#include <gtest/gtest.h>

#include <list>

#include "server/services/open_calls.h"
#include "server/services/workspaces.h"

namespace hullwire::server {
namespace {

using Code = absl::StatusCode;
using Clock = OpenCalls::Clock;
using std::chrono::seconds;

struct FakeCall {
  FakeCall(OpenCalls& calls, CallKind kind, CallPhase phase)
      : ticket(calls, kind, [this](const absl::Status& why) { endings.push_back(why.code()); }) {
    if (ticket.admission().ok()) ticket.Enter(phase);
  }

  std::vector<Code> endings;
  OpenCalls::Ticket ticket;
};

Code Admission(OpenCalls& calls, CallKind kind) {
  return OpenCalls::Ticket(calls, kind, nullptr).admission().code();
}

TEST(OpenCalls, LimitsEachKindApartAndNeverAProbe) {
  Limits limits;
  limits.max_streams = limits.max_unary_calls = 1;
  OpenCalls calls(limits);
  {
    const FakeCall stream(calls, CallKind::kStream, CallPhase::kReading);
    EXPECT_EQ(Admission(calls, CallKind::kStream), Code::kResourceExhausted);
    EXPECT_EQ(Admission(calls, CallKind::kUnary), Code::kOk);
    const FakeCall unary(calls, CallKind::kUnary, CallPhase::kWorking);
    EXPECT_EQ(Admission(calls, CallKind::kUnary), Code::kResourceExhausted);
    EXPECT_EQ(Admission(calls, CallKind::kProbe), Code::kOk);
  }
  EXPECT_TRUE(calls.empty());
  EXPECT_EQ(Admission(calls, CallKind::kStream), Code::kOk);
}

TEST(OpenCalls, AProbePastTheMostEndsTheOldestThatWaitsAndNoneHoldsUpADrain) {
  OpenCalls calls({});
  const FakeCall working(calls, CallKind::kProbe, CallPhase::kWorking);
  std::list<FakeCall> silent;
  while (silent.size() + 1 < OpenCalls::kMostProbes) {
    silent.emplace_back(calls, CallKind::kProbe, CallPhase::kReading);
  }
  EXPECT_TRUE(silent.front().endings.empty());
  EXPECT_EQ(Admission(calls, CallKind::kProbe), Code::kOk);
  EXPECT_EQ(silent.front().endings, std::vector{Code::kResourceExhausted});
  EXPECT_TRUE(working.endings.empty() && std::next(silent.begin())->endings.empty());
  EXPECT_TRUE(calls.empty());
}

TEST(OpenCalls, AClosingCallFreesItsPlaceButIsStillBoundedAndWatched) {
  Limits limits;
  limits.max_unary_calls = 1;
  OpenCalls calls(limits);
  FakeCall first(calls, CallKind::kUnary, CallPhase::kWriting);
  ASSERT_TRUE(first.ticket.StartClosing());
  FakeCall second(calls, CallKind::kUnary, CallPhase::kWriting);
  ASSERT_TRUE(second.ticket.admission().ok());
  EXPECT_FALSE(second.ticket.StartClosing());
  EXPECT_EQ(Admission(calls, CallKind::kUnary), Code::kResourceExhausted);

  EXPECT_FALSE(first.ticket.was_interrupted());
  calls.Sweep(Clock::now() + seconds(30));
  EXPECT_TRUE(first.ticket.was_interrupted());
  EXPECT_EQ(first.ticket.ending().code(), Code::kResourceExhausted);
}

TEST(OpenCalls, EndsOnlyAStalledWriteAndOnlyOnce) {
  OpenCalls calls({});
  const Clock::time_point start = Clock::now();
  FakeCall writing(calls, CallKind::kStream, CallPhase::kWriting);
  FakeCall reading(calls, CallKind::kStream, CallPhase::kReading);
  FakeCall working(calls, CallKind::kStream, CallPhase::kWorking);
  calls.Sweep(start + seconds(29));
  EXPECT_TRUE(writing.endings.empty());
  calls.Sweep(Clock::now() + seconds(30));
  calls.Sweep(Clock::now() + seconds(3000));
  EXPECT_EQ(writing.endings, std::vector{Code::kResourceExhausted});
  EXPECT_TRUE(reading.endings.empty() && working.endings.empty());
}

TEST(OpenCalls, ADrainEndsIdleStreamsFirstAndWorkNever) {
  OpenCalls calls({});
  FakeCall idle(calls, CallKind::kStream, CallPhase::kReading);
  FakeCall arriving(calls, CallKind::kUnary, CallPhase::kReading);
  FakeCall working(calls, CallKind::kStream, CallPhase::kWorking);
  const Clock::time_point start = Clock::now();
  calls.StartDrain();
  EXPECT_EQ(Admission(calls, CallKind::kUnary), Code::kUnavailable);
  EXPECT_EQ(Admission(calls, CallKind::kProbe), Code::kOk);

  calls.Sweep(start + OpenCalls::kIdle);
  EXPECT_EQ(idle.endings, std::vector{Code::kUnavailable});
  EXPECT_TRUE(arriving.endings.empty());
  calls.Sweep(Clock::now() + OpenCalls::kLastRequests);
  EXPECT_EQ(arriving.endings, std::vector{Code::kUnavailable});
  EXPECT_TRUE(working.endings.empty());
}

TEST(OpenCalls, EndsACallSoonWithoutCuttingItsLastResponseShort) {
  OpenCalls calls({});
  const Clock::time_point start = Clock::now();
  FakeCall reading(calls, CallKind::kStream, CallPhase::kReading);
  FakeCall writing(calls, CallKind::kStream, CallPhase::kWriting);
  FakeCall working(calls, CallKind::kStream, CallPhase::kWorking);
  for (FakeCall* call : {&reading, &writing, &working}) {
    call->ticket.EndSoon(absl::NotFoundError("gone"));
    call->ticket.EndSoon(OpenCalls::ShuttingDown());
  }
  calls.Sweep(start);
  EXPECT_EQ(reading.endings, std::vector{Code::kNotFound});
  EXPECT_TRUE(writing.endings.empty());
  calls.Sweep(Clock::now() + OpenCalls::kIdle);
  EXPECT_EQ(writing.endings, std::vector{Code::kNotFound});
  EXPECT_TRUE(working.endings.empty());
  EXPECT_EQ(working.ticket.ending().code(), Code::kNotFound);
}

TEST(Workspaces, KeepsAFewSmallOnesWarm) {
  Workspaces workspaces({}, 2, 1 << 20);
  workspaces.Borrow()->result.hits.resize(1000);
  EXPECT_GE(workspaces.Borrow()->result.hits.capacity_bytes(), 1000U);
  workspaces.Borrow()->result.hits.resize(2 << 20);
  EXPECT_EQ(workspaces.spare_count(), 0U);
  {
    const auto a = workspaces.Borrow(), b = workspaces.Borrow(), c = workspaces.Borrow();
  }
  EXPECT_EQ(workspaces.spare_count(), 2U);
  workspaces.DropSpares();
  EXPECT_EQ(workspaces.spare_count(), 0U);
}

}  // namespace
}  // namespace hullwire::server
