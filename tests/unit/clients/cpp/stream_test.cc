// The stream against a scripted server, for what a sound daemon cannot be made to do on cue.
#include <gmock/gmock.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server_builder.h>
#include <gtest/gtest.h>

#include <functional>
#include <future>

#include "hullwire/client/client.h"
#include "hullwire/v1/collision.grpc.pb.h"

namespace hullwire::client {
namespace {

using testing::HasSubstr;
using Wire = grpc::ServerReaderWriter<v1::CollideResponse, v1::CollideRequest>;

constexpr CallOptions kBriefly{.timeout = absl::Milliseconds(30)};

class ScriptedServer : public v1::CollisionService::Service {
 public:
  explicit ScriptedServer(std::function<grpc::Status(Wire&)> script) : script_(std::move(script)) {
    grpc::ServerBuilder builder;
    builder.AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port_);
    // Keeps the server's window small, so that it soon fills.
    builder.AddChannelArgument(GRPC_ARG_HTTP2_BDP_PROBE, 0);
    server_ = builder.RegisterService(this).BuildAndStart();
  }

  CollideStream Open() const {
    return Client::Connect({.address = "127.0.0.1:" + std::to_string(port_)})->StreamCollide();
  }

  grpc::Status StreamCollide(grpc::ServerContext* /*context*/, Wire* wire) override {
    return script_(*wire);
  }

 private:
  std::function<grpc::Status(Wire&)> script_;
  int port_ = 0;
  std::unique_ptr<grpc::Server> server_;
};

// Reads one request, and reads no other until `response` has been written.
bool AnswerOne(Wire& wire, v1::CollideResponse response = {}) {
  v1::CollideRequest request;
  if (!wire.Read(&request)) return false;
  response.set_tag(request.tag());
  return wire.Write(response);
}

v1::CollideRequest Tagged(uint64_t tag, int bytes = 0) {
  v1::CollideRequest request;
  request.set_tag(tag);
  request.mutable_pairs()->mutable_bodies()->Resize(bytes / 4, 0);
  return request;
}

TEST(Stream, SendsFarPastBothWindowsBeforeReceiving) {
  constexpr int kMessageBytes = 1 << 20;
  constexpr uint64_t kRequests = 128;
  const ScriptedServer server([](Wire& wire) {
    v1::CollideResponse large;
    large.mutable_contacts()->mutable_bodies()->Resize(kMessageBytes / 4, 0);
    while (AnswerOne(wire, large)) {
    }
    return grpc::Status::OK;
  });
  CollideStream stream = server.Open();
  for (uint64_t tag = 0; tag < kRequests; ++tag) {
    ASSERT_EQ(stream.Send(Tagged(tag, kMessageBytes)), absl::OkStatus());
  }
  EXPECT_EQ(stream.pending(), kRequests);
  v1::CollideResponse response;
  for (uint64_t tag = 0; tag < kRequests; ++tag) {
    ASSERT_EQ(stream.Receive(response), absl::OkStatus());
    EXPECT_EQ(response.tag(), tag);
    EXPECT_EQ(response.contacts().bodies_size(), kMessageBytes / 4);
  }
}

TEST(Stream, TimeoutsLoseNothing) {
  std::promise<void> resume;
  const ScriptedServer server([&](Wire& wire) {
    resume.get_future().wait();
    while (AnswerOne(wire)) {
    }
    return grpc::Status::OK;
  });
  CollideStream stream = server.Open();
  v1::CollideResponse response;
  EXPECT_EQ(stream.Send(Tagged(1, 2 << 20)), absl::OkStatus());
  EXPECT_TRUE(absl::IsDeadlineExceeded(stream.Send(Tagged(2), kBriefly)));
  EXPECT_TRUE(absl::IsDeadlineExceeded(stream.Receive(response, kBriefly)));
  EXPECT_EQ(stream.pending(), 1U);

  resume.set_value();
  ASSERT_EQ(stream.Send(Tagged(3)), absl::OkStatus());
  for (const uint64_t tag : {1, 3}) {
    ASSERT_EQ(stream.Receive(response), absl::OkStatus());
    EXPECT_EQ(response.tag(), tag);
  }
}

TEST(Stream, AnswersBeforeTheEndAreStillReceived) {
  const ScriptedServer server([](Wire& wire) {
    AnswerOne(wire);
    v1::CollideRequest unanswered;
    wire.Read(&unanswered);
    return grpc::Status(grpc::StatusCode::ABORTED, "enough");
  });
  CollideStream stream = server.Open();
  absl::Status sent;
  for (uint64_t tag = 1; sent.ok(); ++tag) sent = stream.Send(Tagged(tag));
  EXPECT_EQ(sent, absl::AbortedError("enough"));
  EXPECT_TRUE(stream.ended());

  v1::CollideResponse response;
  ASSERT_EQ(stream.Receive(response), absl::OkStatus());
  EXPECT_EQ(response.tag(), 1U);
  ASSERT_GT(stream.pending(), 0U);
  while (stream.pending() > 0) ASSERT_EQ(stream.Receive(response), sent);
}

TEST(Stream, ACleanEndWithoutAnAnswerIsAnError) {
  const ScriptedServer server([](Wire& wire) {
    v1::CollideRequest unanswered;
    wire.Read(&unanswered);
    return grpc::Status::OK;
  });
  CollideStream stream = server.Open();
  ASSERT_EQ(stream.Send(Tagged(1)), absl::OkStatus());
  v1::CollideResponse response;
  EXPECT_TRUE(absl::IsUnavailable(stream.Receive(response)));
}

TEST(Stream, RefusesColumnsThatDisagree) {
  const ScriptedServer server([](Wire& wire) {
    v1::CollideResponse broken;
    broken.mutable_contacts()->add_distances(-1);
    AnswerOne(wire, broken);
    return grpc::Status::OK;
  });
  CollideStream stream = server.Open();
  ASSERT_EQ(stream.Send(Tagged(1)), absl::OkStatus());
  v1::CollideResponse response;
  EXPECT_THAT(stream.Receive(response).ToString(), HasSubstr("contacts.bodies has 0 values"));
}

TEST(Stream, ReceivingWithNothingSentFailsInsteadOfWaiting) {
  const ScriptedServer server([](Wire& wire) {
    AnswerOne(wire);
    return grpc::Status::OK;
  });
  v1::CollideResponse response;
  EXPECT_TRUE(absl::IsFailedPrecondition(server.Open().Receive(response)));
}

}  // namespace
}  // namespace hullwire::client
