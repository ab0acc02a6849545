#include "server/store/database.h"

#include "absl/strings/numbers.h"

namespace hullwire::server {

absl::Status BusyStore() {
  return absl::UnavailableError("the store is busy with another writer; try again");
}

bool IsBusy(const absl::Status& status) { return status == BusyStore(); }

absl::StatusOr<int64_t> Connection::SelectNumber(const char* sql, Parameters parameters) {
  const auto values = Select(sql, parameters);
  if (!values.ok()) return values.status();
  if (values->empty()) return absl::NotFoundError("the store has no such row");
  int64_t number = 0;
  if (values->size() != 1 || !absl::SimpleAtoi(values->front(), &number)) {
    return absl::DataLossError("the store is damaged: it holds text in place of a number");
  }
  return number;
}

}  // namespace hullwire::server
