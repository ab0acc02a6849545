// What the opaque handles hold.
#pragma once

#include <memory_resource>
#include <string>
#include <variant>

#include "hullwire/c/hullwire.h"
#include "hullwire/client/client.h"

struct hw_result {
  std::string message;
  // Kept between calls for their memory. An answer's columns point into the responses.
  hullwire::v1::CollideRequest collide_request;
  hullwire::v1::CollideResponse collide_response;
  hullwire::v1::StepRequest step_request;
  hullwire::v1::StepResponse step_response;
  hullwire::v1::QueryRequest query_request;
  hullwire::v1::QueryResponse query_response;
  hullwire::v1::WatchResponse update;
  hullwire::v1::ExplainResponse explanation;
  hullwire::v1::GetShapeResponse shape;
  hullwire::v1::GetSceneResponse scene;
  std::string archive;
  // An answer's structs and strings. Those of most answers fit in the first block.
  std::array<std::byte, 4096> first_block;
  std::pmr::monotonic_buffer_resource memory{first_block.data(), first_block.size()};
};

struct hw_client {
  hullwire::client::Client client;
};

struct hw_scene {
  hullwire::client::Scene scene;
  std::string name;
};

struct hw_stream {
  std::variant<hullwire::client::CollideStream, hullwire::client::StepStream,
               hullwire::client::QueryStream>
      stream;
};

struct hw_watcher {
  hullwire::client::Watcher watcher;
};
