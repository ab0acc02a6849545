#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "server/store/database.h"

struct sqlite3;
struct sqlite3_stmt;

namespace hullwire::server {

// Lets one file's connections write in the order in which they ask. SQLite would have them poll.
class WriterQueue {
 public:
  // False if its turn did not come in time.
  bool Enter(const void* writer);
  void Leave(const void* writer);

 private:
  std::mutex mutex_;
  std::condition_variable moved_;
  std::deque<const void*> writers_;
};

// Creates the file if it is missing. Nothing is written to it before AllowCheckpointOnClose or a
// statement that writes.
class SqliteConnection final : public Connection {
 public:
  // Borrows `writers` and `failures`.
  SqliteConnection(std::string path, WriterQueue& writers, std::atomic<uint64_t>& failures)
      : path_(std::move(path)), writers_(writers), failures_(failures) {}

  void AllowCheckpointOnClose();

  absl::StatusOr<std::vector<std::string>> Select(const char* sql, Parameters parameters) override;
  absl::Status RunScript(const std::string& sql) override;
  absl::Status InTransaction(FunctionRef<absl::Status()> change) override;
  absl::Status InSnapshot(FunctionRef<absl::Status()> read) override;

 private:
  struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  absl::Status EnsureOpen();
  absl::Status Enclose(const char* begin, FunctionRef<absl::Status()> statements);
  absl::Status LastError() const;

  std::string path_;
  WriterQueue& writers_;
  std::atomic<uint64_t>& failures_;
  bool enclosed_ = false;
  std::unique_ptr<sqlite3, Release> connection_;
  absl::flat_hash_map<std::string, std::unique_ptr<sqlite3_stmt, Release>> statements_;
};

}  // namespace hullwire::server
