#include "server/services/workspaces.h"

#include <utility>

namespace hullwire::server {

size_t Workspace::capacity_bytes() const {
  size_t bytes = columns.capacity_bytes() +
                 references.capacity() * (sizeof(absl::string_view) + sizeof(void*)) +
                 collider.capacity_bytes() + querier.capacity_bytes() +
                 result.hits.capacity_bytes() + result.contacts.capacity_bytes() +
                 step.contacts.capacity_bytes() + step.impacts.capacity_bytes() +
                 step.changed.ids.capacity_bytes() + step.changed.positions.capacity_bytes() +
                 step.changed.rotations.capacity_bytes() + CapacityBytes(step.simulation) +
                 answers.capacity_bytes();
  for (const PairEvents* events : {&step.collisions, &step.triggers, &step.near}) {
    bytes += events->entered.capacity_bytes() + events->exited.capacity_bytes();
  }
  return bytes;
}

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
  if (!workspace) workspace = std::make_unique<Workspace>(options_);
  return {workspace.release(), GiveBack{this}};
}

void Workspaces::GiveBack::operator()(Workspace* workspace) const {
  std::unique_ptr<Workspace> returned(workspace);
  returned->columns.Reset();
  returned->shapes.pin.reset();
  returned->shapes.loaded.clear();
  if (returned->capacity_bytes() > owner->max_bytes_each_) return;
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
