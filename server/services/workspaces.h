#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/query/collider.h"
#include "hullwire/core/scene/queries/scene_querier.h"
#include "server/store/shape_cache.h"
#include "server/wire/column_reader.h"
#include "server/wire/scene_responses.h"

namespace hullwire::server {

// The memory that one request needs.
struct Workspace {
  explicit Workspace(const ColliderOptions& options) : collider(options) {}

  size_t capacity_bytes() const;

  ColumnReader columns;
  std::vector<absl::string_view> references;
  PinnedShapes shapes;
  Collider collider;
  SceneQuerier querier;
  CollideResult result;
  StepResult step;
  Answers answers;
};

// Lends warm workspaces for the length of a request, so that memory follows the requests being
// worked on and not the streams that are open. Any thread may call it.
class Workspaces {
 public:
  struct GiveBack {
    void operator()(Workspace* workspace) const;
    Workspaces* owner;
  };
  using Loan = std::unique_ptr<Workspace, GiveBack>;

  // It keeps at most `max_spare` between requests, none larger than `max_bytes_each`.
  Workspaces(const ColliderOptions& options, size_t max_spare, size_t max_bytes_each);

  Loan Borrow();
  void DropSpares();
  size_t spare_count() const;

 private:
  ColliderOptions options_;
  size_t max_spare_;
  size_t max_bytes_each_;
  mutable std::mutex mutex_;
  std::vector<std::unique_ptr<Workspace>> spare_;
};

}  // namespace hullwire::server
