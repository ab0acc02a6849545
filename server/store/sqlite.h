#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"

struct sqlite3;
struct sqlite3_stmt;

namespace hullwire::server {

// One SQLite connection, for one thread at a time. Damage is DATA_LOSS, a full disk
// RESOURCE_EXHAUSTED, and any other failure UNAVAILABLE.
class Sqlite {
 public:
  struct Blob {
    absl::string_view bytes;
  };
  using Parameter = std::variant<int64_t, absl::string_view, Blob>;
  using Parameters = std::initializer_list<Parameter>;

  // Creates the file if it is missing. Nothing is written to it before AllowCheckpointOnClose or a
  // statement that writes.
  static absl::StatusOr<Sqlite> Open(const std::string& path);
  void AllowCheckpointOnClose();

  // Several statements with no parameters.
  absl::Status RunScript(const std::string& sql);

  // One statement, prepared on first use. Returns the columns of all its rows in one list, each as
  // its bytes or digits.
  absl::StatusOr<std::vector<std::string>> Select(const char* sql, Parameters parameters = {});
  absl::Status Run(const char* sql, Parameters parameters = {});

  // Commits if `change` succeeds, and otherwise undoes it.
  absl::Status InTransaction(FunctionRef<absl::Status()> change);

 private:
  struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  explicit Sqlite(sqlite3* connection) : connection_(connection) {}
  absl::Status LastError() const;

  std::unique_ptr<sqlite3, Release> connection_;
  absl::flat_hash_map<std::string, std::unique_ptr<sqlite3_stmt, Release>> statements_;
};

}  // namespace hullwire::server
