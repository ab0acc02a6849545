// Credentials and broken connections, through a relay in front of a real daemon.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "absl/strings/str_replace.h"
#include "hullwire/client/client.h"
#include "hullwire/client/scene_builders.h"
#include "hullwire/client/scene_views.h"
#include "tests/unit/clients/cpp/daemon_process.h"
#include "tests/unit/clients/cpp/relay_process.h"
#include "tests/unit/server/scratch_directory.h"

namespace hullwire::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

v1::StepRequest PutBall(uint32_t id) {
  v1::StepRequest step;
  PutBody(step, {.id = id, .shape = "ball"});
  return step;
}

absl::Status Reach(const ClientOptions& options) {
  const auto client = Client::Connect(options);
  return client.ok() ? client->GetServerInfo().status() : client.status();
}

TEST(Credentials, MutualTlsNeedsTheRightAuthorityNameAndCertificate) {
  const DaemonProcess daemon;
  RelayProcess relay(daemon.address(), {"--mutual-tls"});
  const TlsOptions good{relay["ca"], relay["certificate"], relay["key"]};
  const auto reach = [&](const std::optional<TlsOptions>& tls) {
    return Reach({.address = relay["address"], .reconnect_timeout = {}, .tls = tls}).ToString();
  };
  EXPECT_EQ(reach(good), "OK");
  EXPECT_EQ(relay.Tell("calls")["calls"][0]["client"], "client");
  EXPECT_EQ(reach({{good.ca_file, good.certificate_file, good.key_file, "localhost"}}), "OK");

  const char* refused = "no TLS connection";
  EXPECT_THAT(reach({{relay["other_ca"], good.certificate_file, good.key_file}}),
              HasSubstr(refused));
  EXPECT_THAT(reach({{good.ca_file, good.certificate_file, good.key_file, "other.invalid"}}),
              HasSubstr(refused));
  EXPECT_THAT(reach({{good.ca_file}}), HasSubstr("UNAVAILABLE"));
  EXPECT_THAT(reach(std::nullopt), HasSubstr("may need TLS"));

  EXPECT_THAT(reach({{good.ca_file + ".absent"}}), HasSubstr("cannot be read: No such file"));
  EXPECT_THAT(reach({{good.key_file}}), HasSubstr("holds no certificate in PEM form"));
  EXPECT_THAT(reach({{good.ca_file, good.certificate_file}}), HasSubstr("go together"));

  std::stringstream authority;
  authority << std::ifstream(good.ca_file).rdbuf();
  const auto reach_with_authority = [&](const std::string& text) {
    const std::string file = good.ca_file + ".txt";
    std::ofstream(file) << text;
    return reach({{file, good.certificate_file, good.key_file}});
  };
  for (const char* line_end : {"\r\n", "\r"}) {
    EXPECT_EQ(reach_with_authority("\xEF\xBB\xBF" +
                                   absl::StrReplaceAll(authority.str(), {{"\n", line_end}})),
              "OK");
  }
  EXPECT_THAT(reach_with_authority(authority.str().substr(0, 100)), HasSubstr("is damaged"));
  EXPECT_THAT(reach({{good.ca_file, relay["other_ca"], good.key_file}}),
              HasSubstr("is not the certificate's"));
}

TEST(Credentials, ATokenComesFromTheCallerThenTheEnvironmentAndIsNeverQuoted) {
  const DaemonProcess daemon;
  const RelayProcess relay(daemon.address(), {"--token", "sesame"});
  const auto reach = [&](const char* token) {
    return Reach({.address = relay["address"], .token = token});
  };
  unsetenv(kTokenVariable);
  EXPECT_TRUE(absl::IsUnauthenticated(reach("")));
  EXPECT_EQ(reach("sesame"), absl::OkStatus());
  setenv(kTokenVariable, "sesame\r\n", 1);
  EXPECT_EQ(reach(""), absl::OkStatus());
  EXPECT_TRUE(absl::IsUnauthenticated(reach("barley")));
  unsetenv(kTokenVariable);
  EXPECT_TRUE(absl::IsInvalidArgument(reach("sesame\nx-role: admin")));
  EXPECT_THAT(reach("sesame\nx-role: admin").ToString(), Not(HasSubstr("sesame")));
}

TEST(Credentials, ReachTheDaemonsOwnTlsAndRoles) {
  const server::ScratchDirectory scratch;
  const std::string folder = scratch.path();
  const std::string guard = "/usr/bin/python3 '" CONFORMANCE "/certificates.py' '" + folder + "'";
  ASSERT_EQ(std::system(guard.c_str()), 0);
  const DaemonProcess daemon({"--config", folder + "/guarded.toml"});
  const TlsOptions tls{folder + "/ca.pem", folder + "/client.pem", folder + "/client.key"};
  const auto delete_shape = [&](const char* token) {
    return Client::Connect({.address = daemon.address(), .token = token, .tls = tls})
        .value()
        .DeleteShapes({"absent"});
  };
  EXPECT_TRUE(absl::IsNotFound(delete_shape("sesame")));
  EXPECT_TRUE(absl::IsPermissionDenied(delete_shape("reader")));
  EXPECT_TRUE(absl::IsUnauthenticated(delete_shape("barley")));
}

class RelayTest : public testing::Test {
 public:
  void SetUp() override {
    ASSERT_TRUE(client.RegisterShape(SphereShape(0.5), {.name = "ball"}).ok());
    relay.MethodsCalled();
  }

  // They put balls 2 and 3, and have not reached the daemon.
  StepStream StalledWithTwoSteps() {
    relay.Tell("stall StreamStep");
    relay.MethodsCalled();
    StepStream stream = scene.StreamStep();
    for (const uint32_t id : {2, 3}) EXPECT_EQ(stream.Send(PutBall(id)), absl::OkStatus());
    for (v1::StepResponse none; relay.MethodsCalled().empty();) {
      EXPECT_TRUE(absl::IsDeadlineExceeded(stream.Receive(none, {absl::Milliseconds(5)})));
    }
    return stream;
  }

  DaemonProcess daemon;
  RelayProcess relay{daemon.address()};
  Client client = Client::Connect({.address = relay["address"], .token = "sesame"}).value();
  Scene scene = client.CreateScene("arène 1/2").value();
};

TEST_F(RelayTest, EveryCallAboutASceneCarriesItsKeyAndTheToken) {
  v1::StepResponse stepped;
  v1::QueryResponse answered;
  std::stringstream archive;
  StepStream steps = scene.StreamStep();
  QueryStream queries = scene.StreamQuery();
  for (const absl::Status& status :
       {client.CreateScene(scene.name()).status(), client.OpenScene(scene.name()).status(),
        scene.Step({}).status(), steps.Send({}), steps.Receive(stepped), scene.Query({}).status(),
        queries.Send({}), queries.Receive(answered), scene.Watch().status(), scene.Export(archive),
        scene.Delete(), client.ImportScene(archive, scene.name()).status()}) {
    EXPECT_EQ(status, absl::OkStatus());
  }
  const nlohmann::json calls = relay.Tell("calls")["calls"];
  EXPECT_EQ(calls.size(), 11U);
  for (const nlohmann::json& call : calls) {
    EXPECT_EQ(call["metadata"].value("hullwire-scene", ""), "ar%C3%A8ne%201%2F2") << call;
    EXPECT_EQ(call["metadata"].value("authorization", ""), "Bearer sesame") << call;
  }
}

TEST_F(RelayTest, AStepWhoseAnswerIsLostIsAppliedOnceAndKeepsItsEvents) {
  ASSERT_TRUE(scene.Step(PutBall(1)).ok());
  relay.Tell("drop Step");
  const v1::StepResponse retried = scene.Step(PutBall(2)).value();
  EXPECT_THAT(BodyPairs(retried.collisions().entered()), ElementsAre(BodyPair{1, 2}));
  EXPECT_EQ(scene.Info().value().tick(), 2U);
  EXPECT_THAT(relay.MethodsCalled(), ElementsAre("Step", "Step", "Step", "GetScene"));
}

TEST_F(RelayTest, AfterAStepInDoubtTheSameOneIsARepeatAndAnotherIsNext) {
  scene = Client::Connect({.address = relay["address"], .reconnect_timeout = {}})
              ->OpenScene(scene.name())
              .value();
  relay.Tell("drop Step");
  EXPECT_THAT(scene.Step(PutBall(1)).status().ToString(), HasSubstr("may or may not"));
  EXPECT_EQ(scene.Step(PutBall(1)).value().tick(), 1U);

  relay.Tell("drop Step");
  EXPECT_TRUE(absl::IsUnavailable(scene.Step(PutBall(2)).status()));
  EXPECT_EQ(scene.Step(PutBall(3)).value().tick(), 3U);

  relay.Tell("stall Step");
  EXPECT_TRUE(absl::IsDeadlineExceeded(
      scene.Step(PutBall(4), {.timeout = absl::Milliseconds(500)}).status()));
  EXPECT_EQ(scene.Step(PutBall(5)).value().tick(), 4U);
  EXPECT_EQ(scene.Info().value().body_count(), 4U);
}

TEST_F(RelayTest, WhatIsNotSafeToRepeatIsSentOnce) {
  std::stringstream archive;
  ASSERT_EQ(scene.Export(archive), absl::OkStatus());
  relay.MethodsCalled();
  const std::vector<std::string> methods{"Step", "ImportScene", "DeleteScene", "DeleteShapes"};
  for (const std::string& method : methods) relay.Tell("drop " + method);
  for (const absl::Status& status :
       {scene.Unnumbered().Step({}).status(), client.ImportScene(archive, "copy").status(),
        scene.Delete(), client.DeleteShapes({"ball"})}) {
    EXPECT_TRUE(absl::IsUnavailable(status));
    EXPECT_THAT(status.ToString(), HasSubstr("may or may not have taken effect"));
  }
  EXPECT_EQ(relay.MethodsCalled(), methods);
}

TEST_F(RelayTest, ReadsAreRetriedUnlessThatIsTurnedOff) {
  relay.Tell("refuse Collide", 5);
  EXPECT_TRUE(client.Collide(PairRequest("ball", {}, "ball", {})).value().hits(0));
  relay.Tell("refuse ExportScene");
  std::stringstream archive;
  EXPECT_EQ(scene.Export(archive), absl::OkStatus());
  relay.Tell("refuse GetServerInfo");
  EXPECT_TRUE(absl::IsUnavailable(Reach({.address = relay["address"], .reconnect_timeout = {}})));
}

TEST_F(RelayTest, AStreamRepeatsWhatWasUnansweredInOrder) {
  CollideStream stream = client.StreamCollide();
  v1::CollideRequest request = PairRequest("ball", {}, "ball", {});
  v1::CollideResponse response;
  uint64_t next = 0;
  for (const char* fault : {"drop StreamCollide", "cut", "reset StreamCollide", "cut", "cut"}) {
    relay.Tell(fault);
    for (uint64_t tag = next; tag < next + 10; ++tag) {
      request.set_tag(tag);
      ASSERT_EQ(stream.Send(request), absl::OkStatus());
    }
    while (stream.pending() > 0) {
      ASSERT_EQ(stream.Receive(response), absl::OkStatus());
      ASSERT_EQ(response.tag(), next++);
    }
  }
  EXPECT_EQ(next, 50U);
}

TEST_F(RelayTest, AStepStreamRepeatsWhatWasUnanswered) {
  relay.Tell("reset StreamStep");
  StepStream stream = scene.StreamStep();
  v1::StepResponse response;
  ASSERT_EQ(stream.Send(PutBall(1)), absl::OkStatus());
  ASSERT_EQ(stream.Receive(response), absl::OkStatus());
  EXPECT_EQ(scene.Info().value().tick(), 1U);

  stream = StalledWithTwoSteps();
  relay.Tell("cut");
  for (const uint64_t tick : {2, 3}) {
    ASSERT_EQ(stream.Receive(response), absl::OkStatus());
    EXPECT_EQ(response.tick(), tick);
  }
}

TEST_F(RelayTest, SeveralStepsThatWereAppliedUnansweredAreInDoubt) {
  const Scene around =
      Client::Connect({.address = daemon.address()})->OpenScene(scene.name()).value();
  StepStream stream = StalledWithTwoSteps();
  for (const uint32_t id : {2, 3}) ASSERT_TRUE(around.Step(PutBall(id)).ok());
  relay.Tell("cut");
  v1::StepResponse response;
  while (stream.pending() > 0) {
    EXPECT_THAT(stream.Receive(response).ToString(), HasSubstr("may or may not"));
  }
  EXPECT_EQ(scene.Step({}).value().tick(), 3U);
}

TEST_F(RelayTest, AWatcherThatReconnectsGetsASnapshot) {
  Watcher watcher = scene.Watch({.include_bodies = true}).value();
  v1::WatchResponse update;
  ASSERT_EQ(watcher.Next(update), absl::OkStatus());
  relay.Tell("cut");
  ASSERT_TRUE(scene.Step(PutBall(7)).ok());
  ASSERT_EQ(watcher.Next(update), absl::OkStatus());
  EXPECT_TRUE(update.snapshot());
  EXPECT_THAT(update.moved(), ElementsAre(7));
}

}  // namespace
}  // namespace hullwire::client
