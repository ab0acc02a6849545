#include "hullwire/client/internal/responses.h"

#include "hullwire/client/contacts.h"

namespace hullwire::client::internal {
namespace {

absl::Status ToStatus(const v1::Error& error) {
  const auto code = static_cast<absl::StatusCode>(error.code());
  return {code == absl::StatusCode::kOk ? absl::StatusCode::kUnknown : code, error.message()};
}

}  // namespace

void ClearKeepingMemory(v1::CollideResponse& response) {
  v1::Contacts* contacts = response.unsafe_arena_release_contacts();
  response.Clear();
  if (contacts == nullptr) return;
  contacts->Clear();
  response.unsafe_arena_set_allocated_contacts(contacts);
}

absl::Status StatusOf(const v1::CollideResponse& response) {
  return response.has_error() ? ToStatus(response.error()) : CheckContacts(response.contacts());
}

}  // namespace hullwire::client::internal
