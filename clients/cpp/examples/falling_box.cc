// Lowers a box onto a floor, one request per frame, and prints each contact.
#include <array>
#include <iostream>
#include <string>

#include "hullwire/client/builders.h"
#include "hullwire/client/client.h"
#include "hullwire/client/contacts.h"

namespace hw = hullwire::client;

namespace {

absl::Status Run() {
  const auto client = hw::Client::Connect();
  if (!client.ok()) return client.status();

  const auto floor = client->RegisterShape(hw::BoxShape({10, 0.5, 10}));
  if (!floor.ok()) return floor.status();
  const auto box = client->RegisterShape(hw::BoxShape({0.5, 0.5, 0.5}));
  if (!box.ok()) return box.status();

  hullwire::v1::CollideRequest request;
  hw::SetShapes(*request.mutable_bodies(), std::array{floor->id(), box->id()});

  // Every frame goes out before the first answer is read.
  hw::CollideStream stream = client->StreamCollide();
  for (int frame = 0; frame < 5; ++frame) {
    const std::array<double, 6> positions{0, -0.5, 0, 0, 1.125 - 0.25 * frame, 0};
    request.set_tag(frame);
    hw::SetPoses(*request.mutable_bodies()->mutable_poses(), positions);
    if (absl::Status sent = stream.Send(request); !sent.ok()) return sent;
  }

  hullwire::v1::CollideResponse response;
  while (stream.pending() > 0) {
    if (absl::Status received = stream.Receive(response); !received.ok()) return received;
    if (!response.hits(0)) std::cout << "frame " << response.tag() << ": apart\n";
    for (const hw::ContactRow contact : hw::ContactRows(response.contacts())) {
      std::cout << "frame " << response.tag() << ": " << -contact.distance() << " deep at "
                << contact.point_count() << " points\n";
    }
  }
  return absl::OkStatus();
}

}  // namespace

int main() {
  const absl::Status status = Run();
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
