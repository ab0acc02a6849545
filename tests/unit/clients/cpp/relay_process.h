#pragma once

#include <sys/types.h>

#include <cstdio>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace hullwire::client {

// tests/conformance/relay.py, in front of a daemon. Throws if it fails.
class RelayProcess {
 public:
  explicit RelayProcess(const std::string& daemon, const std::vector<std::string>& flags = {});
  RelayProcess(const RelayProcess&) = delete;
  RelayProcess& operator=(const RelayProcess&) = delete;
  ~RelayProcess();

  // "address", and with TLS the paths "ca", "certificate", "key" and "other_ca".
  std::string operator[](const std::string& key) const { return greeting_.at(key); }
  nlohmann::json Tell(const std::string& command, int times = 1);
  // Those since it was last asked.
  std::vector<std::string> MethodsCalled();

 private:
  nlohmann::json ReadReply();

  pid_t pid_ = 0;
  std::FILE* commands_;
  std::FILE* replies_;
  nlohmann::json greeting_;
};

}  // namespace hullwire::client
