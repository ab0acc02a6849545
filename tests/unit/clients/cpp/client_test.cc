// The client against a real daemon.
#include "hullwire/client/client.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <set>
#include <vector>

#include "hullwire/client/builders.h"
#include "hullwire/client/contacts.h"
#include "tests/unit/clients/cpp/daemon_process.h"

namespace hullwire::client {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;

// The contract's bound on a distance between unit cubes.
constexpr float kBound = 3.7e-5F;

v1::CollideRequest CubesApart(double x, uint64_t tag = 0) {
  v1::CollideRequest request = PairRequest("cube", {}, "cube", PoseAt({x, 0, 0}));
  request.set_tag(tag);
  return request;
}

class ClientTest : public testing::Test {
 public:
  void SetUp() override {
    ASSERT_EQ(client.RegisterShape(BoxShape({0.5, 0.5, 0.5}), {.name = "cube"}).status(),
              absl::OkStatus());
  }

  DaemonProcess daemon;
  Client client =
      Client::Connect({.address = daemon.address(), .reconnect_timeout = absl::Milliseconds(200)})
          .value();
};

TEST_F(ClientTest, RegistersGetsAndDeletesAShape) {
  const std::vector<float> corners{0, 0, 0, 3, 0, 0, 0, 2, 0, 0, 0, 1};
  const v1::ShapeInfo info = client.RegisterShape(HullShape(corners), {.name = "wedge"}).value();
  EXPECT_NEAR(info.volume(), 1, 1e-6);
  const v1::GetShapeResponse shape = client.GetShape("wedge").value();
  EXPECT_EQ(shape.info().id(), info.id());
  EXPECT_THAT(shape.polyhedron().face_sizes(), ElementsAre(3, 3, 3, 3));
  ASSERT_EQ(client.DeleteShapes({info.id()}), absl::OkStatus());
  EXPECT_TRUE(absl::IsNotFound(client.GetShape("wedge").status()));
}

TEST_F(ClientTest, EachBuilderMakesTheShapeThatItNames) {
  const std::vector<float> corners{0, 0, 0, 3, 0, 0, 0, 2, 0, 0, 0, 1};
  const std::vector<uint32_t> triangles{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
  const std::vector<float> heights{0, 0, 0, 0, 0, 7};
  const CompoundChild children[] = {{"cube"}, {"cube", PoseAt({1, 2, 3})}};
  const std::pair<v1::Shape, std::array<double, 3>> upper_bounds[] = {
      {PointShape(), {0, 0, 0}},
      {SphereShape(2), {2, 2, 2}},
      {CapsuleShape(1, 2), {1, 3, 1}},
      {CylinderShape(1, 2, v1::AXIS_Z), {1, 1, 2}},
      {MeshShape(corners, triangles), {3, 2, 1}},
      {HeightFieldShape(
           {.rows = 2, .columns = 3, .row_spacing = 5, .column_spacing = 2, .up = v1::AXIS_Z},
           heights),
       {4, 5, 7}},
      {CompoundShape(children), {1.5, 2.5, 3.5}},
      {ScaledShape("cube", {2, -4, 6}), {1, 2, 3}},
  };
  for (const auto& [shape, expected] : upper_bounds) {
    const v1::Vec3 found = client.RegisterShape(shape).value().bounds_max();
    EXPECT_THAT((std::array{found.x(), found.y(), found.z()}),
                testing::Pointwise(testing::DoubleNear(kBound), expected))
        << shape.kind_case();
  }
  EXPECT_TRUE(client.RegisterShape(MeshShape(corners, triangles)).value().solid());
  EXPECT_FALSE(client.RegisterShape(MeshShape(corners, triangles, false)).value().solid());
  EXPECT_EQ(HullShape(corners, 12).hull().max_vertices(), 12U);
}

TEST_F(ClientTest, ASweepNamesThePartAndTheMoment) {
  v1::RegisterShapesRequest shapes;
  AddEntry(shapes, "ball", SphereShape(0.5));
  const CompoundChild ends[] = {{"ball", PoseAt({-2, 0, 0})}, {"ball", PoseAt({2, 0, 0})}};
  AddEntry(shapes, "dumbbell", CompoundShape(ends));
  ASSERT_EQ(client.RegisterShapes(shapes).status(), absl::OkStatus());

  v1::CollideRequest request = PairRequest("dumbbell", {}, "ball", PoseAt({2, 5, 0}));
  SetPoses(*request.mutable_end_poses(), std::vector<double>{0, 0, 0, 2, -3, 0});
  SetMargins(request, std::vector<float>{2});
  const v1::CollideResponse response = client.Collide(request).value();
  const ContactRows rows(response.contacts());
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ((*rows.begin()).part_a(), 1U);
  EXPECT_NEAR((*rows.begin()).fraction().value(), 0.25, kBound);
}

TEST_F(ClientTest, GetsTheServersInfo) {
  const v1::GetServerInfoResponse info = client.GetServerInfo().value();
  EXPECT_THAT(info.available_instruction_sets(), testing::Contains(info.instruction_set()));
  EXPECT_EQ(info.limits().max_pairs(), 4'000'000U);
}

TEST_F(ClientTest, MovesANameOnlyWhenAsked) {
  const v1::Shape large = BoxShape({1, 1, 1});
  EXPECT_TRUE(absl::IsAlreadyExists(client.RegisterShape(large, {.name = "cube"}).status()));
  ASSERT_TRUE(client.RegisterShape(large, {.name = "cube", .replace_name = true}).ok());
  EXPECT_DOUBLE_EQ(client.GetShape("cube").value().info().volume(), 8);
}

TEST_F(ClientTest, ListsEveryPage) {
  v1::RegisterShapesRequest request;
  for (int i = 1; i <= 2100; ++i) {
    *request.add_entries()->mutable_shape() = BoxShape({1, 1, 1.0 * i});
  }
  std::multiset<std::string> expected{client.GetShape("cube").value().info().id()};
  const std::vector<v1::ShapeInfo> registered = client.RegisterShapes(request).value();
  for (const v1::ShapeInfo& info : registered) expected.insert(info.id());

  std::multiset<std::string> listed;
  const std::vector<v1::ShapeInfo> shapes = client.ListShapes().value();
  for (const v1::ShapeInfo& info : shapes) listed.insert(info.id());
  EXPECT_EQ(listed.size(), 2101U);
  EXPECT_EQ(listed, expected);
}

TEST_F(ClientTest, CollidesAndExplains) {
  const v1::CollideResponse response = client.Collide(CubesApart(0.75)).value();
  EXPECT_THAT(response.hits(), ElementsAre(true));
  EXPECT_THAT(response.contacts().distances(), ElementsAre(FloatNear(-0.25F, kBound)));

  v1::ExplainRequest request;
  request.set_shape_a("cube");
  request.set_shape_b("cube");
  *request.mutable_pose_b() = PoseAt({3, 0, 0});
  const v1::ExplainResponse explained = client.Explain(request).value();
  EXPECT_FALSE(explained.hit());
  EXPECT_NEAR(explained.faces_of_a().separation(), 2, kBound);
}

TEST_F(ClientTest, CarriesMessagesOverFourMebibytes) {
  constexpr int kPairs = 600'000;
  std::vector<uint32_t> pairs;
  for (int i = 0; i < kPairs; ++i) pairs.insert(pairs.end(), {0, 1});
  v1::CollideRequest request = CubesApart(0.75);
  request.set_detail(v1::DETAIL_DEEPEST);
  SetPairs(request, pairs);
  ASSERT_GT(request.ByteSizeLong(), 4U << 20);

  const v1::CollideResponse response = client.Collide(request).value();
  EXPECT_GT(response.ByteSizeLong(), 4U << 20);
  uint32_t next_pair = 0;
  for (const ContactRow row : ContactRows(response.contacts())) ASSERT_EQ(row.pair(), next_pair++);
  EXPECT_EQ(next_pair, uint32_t{kPairs});
}

TEST_F(ClientTest, ARefusedRequestLeavesTheStreamOpenAndNoStaleAnswer) {
  CollideStream stream = client.StreamCollide();
  v1::CollideRequest unknown = PairRequest("cube", {}, "ghost", {});
  unknown.set_tag(2);
  for (const auto& request : {CubesApart(0.75, 1), unknown, CubesApart(0.5, 3), CubesApart(2, 4)}) {
    ASSERT_EQ(stream.Send(request), absl::OkStatus());
  }
  v1::CollideResponse response;
  ASSERT_EQ(stream.Receive(response), absl::OkStatus());
  const double* memory = response.contacts().points().data();

  const absl::Status refused = stream.Receive(response);
  EXPECT_TRUE(absl::IsNotFound(refused));
  EXPECT_THAT(refused.ToString(), HasSubstr("ghost"));
  EXPECT_EQ(response.tag(), 2U);
  EXPECT_TRUE(ContactRows(response.contacts()).empty());
  EXPECT_FALSE(stream.ended());

  ASSERT_EQ(stream.Receive(response), absl::OkStatus());
  EXPECT_THAT(response.contacts().distances(), ElementsAre(FloatNear(-0.5F, kBound)));
  EXPECT_EQ(response.contacts().points().data(), memory);

  ASSERT_EQ(stream.Receive(response), absl::OkStatus());
  EXPECT_THAT(response.hits(), ElementsAre(false));
  EXPECT_TRUE(ContactRows(response.contacts()).empty());
}

TEST_F(ClientTest, KeepsADeadline) {
  EXPECT_TRUE(absl::IsDeadlineExceeded(client.ListShapes({.timeout = -absl::Seconds(1)}).status()));
  EXPECT_TRUE(client.ListShapes({.timeout = absl::InfiniteDuration()}).ok());
}

TEST_F(ClientTest, ReachesLoopbackWithoutTheProxy) {
  const ReservedPort proxy(ReservedPort::Behaviour::kRefuses);
  setenv("grpc_proxy", ("http://" + proxy.address()).c_str(), 1);
  // Outranks no_proxy, which often lists loopback already.
  setenv("no_grpc_proxy", "nothing.invalid", 1);
  EXPECT_EQ(Client::Connect({.address = daemon.address()}).status(), absl::OkStatus());
  unsetenv("grpc_proxy");
  unsetenv("no_grpc_proxy");
}

TEST_F(ClientTest, ReportsALostDaemonAndWorksAgainOnceItIsBack) {
  const Client hasty =
      Client::Connect({.address = daemon.address(), .reconnect_timeout = absl::Milliseconds(200)})
          .value();
  CollideStream stream = hasty.StreamCollide();
  v1::CollideResponse response;
  ASSERT_EQ(stream.Send(CubesApart(0.5)), absl::OkStatus());
  ASSERT_EQ(stream.Receive(response), absl::OkStatus());

  daemon.Kill();
  absl::Status lost = stream.Send(CubesApart(0.5));
  if (lost.ok()) lost = stream.Receive(response);
  EXPECT_TRUE(absl::IsUnavailable(lost));
  EXPECT_THAT(lost.ToString(), HasSubstr("lost the connection to the daemon at"));
  EXPECT_TRUE(stream.ended());
  EXPECT_THAT(hasty.GetShape("cube").status().ToString(),
              HasSubstr(daemon.address() + ", and it has not come back"));

  daemon.Start();
  EXPECT_EQ(client.GetShape("cube").status(), absl::OkStatus());
}

TEST(Connect, ARefusedPortFailsWithoutWaitingAndSaysHowToStartADaemon) {
  const ReservedPort port(ReservedPort::Behaviour::kRefuses);
  EXPECT_EQ(
      Client::Connect({.address = port.address(), .connect_timeout = absl::InfiniteDuration()})
          .status(),
      absl::UnavailableError("no daemon at " + port.address() +
                             "; start one with `hullwired --listen " + port.address() + "`"));
}

TEST(Connect, ReachesAUnixSocket) {
  const std::string address = "unix:" + testing::TempDir() + "hullwire-" + std::to_string(getpid());
  EXPECT_EQ(Client::Connect({.address = address}).status(),
            absl::UnavailableError("no daemon at " + address +
                                   "; start one with `hullwired --listen " + address + "`"));
  const DaemonProcess daemon({}, address);
  EXPECT_EQ(Client::Connect({.address = address}).value().ListShapes().status(), absl::OkStatus());
  std::filesystem::remove(address.substr(5));
}

TEST(Connect, GivesUpOnAPortThatNeverAnswers) {
  const ReservedPort port(ReservedPort::Behaviour::kAcceptsSilently);
  const absl::Status status =
      Client::Connect({.address = port.address(), .connect_timeout = absl::Milliseconds(100)})
          .status();
  EXPECT_TRUE(absl::IsUnavailable(status));
  EXPECT_THAT(status.ToString(), HasSubstr("no answer in 100ms"));
}

}  // namespace
}  // namespace hullwire::client
