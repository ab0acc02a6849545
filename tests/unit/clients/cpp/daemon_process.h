#pragma once

#include <sys/types.h>

#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

namespace hullwire::client {

// A real hullwired with a data directory of its own. Throws if it does not start.
class DaemonProcess {
 public:
  explicit DaemonProcess(std::vector<std::string> flags = {}, std::string address = "127.0.0.1:0");
  DaemonProcess(const DaemonProcess&) = delete;
  DaemonProcess& operator=(const DaemonProcess&) = delete;
  ~DaemonProcess();

  const std::string& address() const { return address_; }
  void Kill() { Stop(SIGKILL); }
  void Stop(int signal);
  // Once stopped: again, at the same address and with the same data.
  void Start();

 private:
  std::filesystem::path folder_;
  std::vector<std::string> flags_;
  std::string address_;
  pid_t pid_ = 0;
};

// A loopback port that nothing else can take.
class ReservedPort {
 public:
  enum class Behaviour { kRefuses, kAcceptsSilently };

  explicit ReservedPort(Behaviour behaviour);
  ReservedPort(const ReservedPort&) = delete;
  ReservedPort& operator=(const ReservedPort&) = delete;
  ~ReservedPort();

  const std::string& address() const { return address_; }

 private:
  int socket_;
  std::string address_;
};

}  // namespace hullwire::client
