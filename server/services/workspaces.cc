#include "server/services/workspaces.h"

#include <utility>

namespace hullwire::server {

Workspaces::Workspaces(const ColliderOptions& options, size_t max_spare, size_t max_bytes_each)
    : options_(options), max_spare_(max_spare), max_bytes_each_(max_bytes_each) {
  spare_.reserve(max_spare);  // so that giving back cannot fail
}

Workspaces::Loan Workspaces::Borrow() {
  std::unique_ptr<Workspace> workspace;
  if (const std::lock_guard lock(mutex_); !spare_.empty()) {
    workspace = std::move(spare_.back());
    spare_.pop_back();
  }
  if (!workspace) workspace = std::make_unique<Workspace>(Workspace{Collider(options_), {}});
  return {workspace.release(), GiveBack{this}};
}

void Workspaces::GiveBack::operator()(Workspace* workspace) const {
  std::unique_ptr<Workspace> returned(workspace);
  const CollideResult& result = returned->result;
  const size_t bytes = returned->collider.capacity_bytes() + result.hits.capacity_bytes() +
                       result.contacts.capacity_bytes();
  if (bytes > owner->max_bytes_each_) return;
  const std::lock_guard lock(owner->mutex_);
  if (owner->spare_.size() < owner->max_spare_) owner->spare_.push_back(std::move(returned));
}

void Workspaces::DropSpares() {
  const std::lock_guard lock(mutex_);
  spare_.clear();
}

size_t Workspaces::spare_count() const {
  const std::lock_guard lock(mutex_);
  return spare_.size();
}

}  // namespace hullwire::server
