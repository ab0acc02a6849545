// What the store's tables are written on, once for SQLite and PostgreSQL.
//
// SQL is in what the two have in common, with SQLite's spelling where they differ:
//   ? and ?N                 parameters
//   TEXT, BLOB               any bytes, NUL too, compared and ordered as bytes. Bind every value:
//                            SQL holds no string literal
//   INTEGER                  64 bits. The sum of such a column needs CAST(... AS INTEGER)
//   WITHOUT ROWID            is dropped for PostgreSQL
// and with two words of our own:
//   NOW_MS                   the database's clock, in milliseconds since 1970
//   FOR_UPDATE, FOR_SHARE    end a SELECT, and lock its rows until the transaction ends
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"

namespace hullwire::server {

// For a BLOB column. A bare string is for a TEXT column.
struct Blob {
  absl::string_view bytes;
};

// UNAVAILABLE, because another writer held a lock for too long. Nothing was written.
absl::Status BusyStore();
bool IsBusy(const absl::Status& status);

// For one thread at a time. It connects on first use, and again after a failure.
//
// Damage is DATA_LOSS, a full disk RESOURCE_EXHAUSTED, a broken constraint or a deadlock ABORTED,
// and any other failure UNAVAILABLE. A write that ends in UNAVAILABLE may still have committed.
class Connection {
 public:
  using Parameter = std::variant<int64_t, absl::string_view, Blob>;
  using Parameters = std::initializer_list<Parameter>;

  virtual ~Connection() = default;

  // One statement. Returns the columns of all its rows in one list, each as its bytes or digits;
  // NULL is empty. To learn what a write changed, end it with RETURNING.
  virtual absl::StatusOr<std::vector<std::string>> Select(const char* sql,
                                                          Parameters parameters) = 0;
  absl::Status Run(const char* sql, Parameters parameters) {
    return Select(sql, parameters).status();
  }
  // Of a statement that gives one number. NOT_FOUND if it gives no row.
  absl::StatusOr<int64_t> SelectNumber(const char* sql, Parameters parameters);
  // Several statements with no parameters.
  virtual absl::Status RunScript(const std::string& sql) = 0;

  // Commits if `change` succeeds, and otherwise undoes it. It must give up at the first statement
  // that fails, and write through no other connection. SQLite runs one at a time. In PostgreSQL
  // each statement sees what others have committed, so lock the rows that a decision rests on.
  virtual absl::Status InTransaction(FunctionRef<absl::Status()> change) = 0;
  // Every statement of `read` sees the moment of the first. It holds up no writer.
  virtual absl::Status InSnapshot(FunctionRef<absl::Status()> read) = 0;
};

// How long PostgreSQL is waited for, and waits for us.
struct Patience {
  std::chrono::milliseconds connect{2000};
  // For a statement's answer, and for a lock within that.
  std::chrono::milliseconds statement{4000};
  std::chrono::milliseconds lock{3000};
  // Between two statements of a transaction. Then the server undoes it, so that a paused replica's
  // locks go.
  std::chrono::milliseconds idle_in_transaction{2500};
};

// Any thread may call it, and it must outlive its connections.
class Database {
 public:
  virtual ~Database() = default;

  // Give work that must not wait for other work a connection of its own.
  virtual std::unique_ptr<Connection> Connect(const Patience& patience) = 0;

  // Whether other daemons may be using it.
  virtual bool shared() const = 0;
  // Where it is, for people. It holds no password.
  virtual std::string location() const = 0;

  // Of statements, on any connection.
  uint64_t failures() const { return failures_; }

 protected:
  std::atomic<uint64_t>& failure_counter() { return failures_; }

 private:
  std::atomic<uint64_t> failures_ = 0;
};

}  // namespace hullwire::server
