#include "tests/unit/clients/cpp/daemon_process.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <thread>
#include <vector>

namespace hullwire::client {
namespace {

std::string AddressInLog(const std::filesystem::path& log) {
  const std::string marker = "listening on ";
  std::ifstream file(log);
  // A line that reaches the end of the file may still be half written.
  for (std::string line; std::getline(file, line) && !file.eof();) {
    const size_t found = line.find(marker);
    if (found == std::string::npos) continue;
    const size_t start = found + marker.size();
    return line.substr(start, line.find_first_of(" ,;", start) - start);
  }
  return "";
}

}  // namespace

DaemonProcess::DaemonProcess(std::vector<std::string> flags, std::string address)
    : flags_(std::move(flags)), address_(std::move(address)) {
  std::string folder = std::filesystem::temp_directory_path() / "hullwire-client-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) throw std::runtime_error("cannot make " + folder);
  folder_ = folder;
  Start();
}

DaemonProcess::~DaemonProcess() {
  Kill();
  std::filesystem::remove_all(folder_);
}

void DaemonProcess::Start() {
  const std::filesystem::path log = folder_ / "log";
  std::vector<std::string> words{HULLWIRED, "--listen", address_, "--data-dir", folder_ / "data"};
  words.insert(words.end(), flags_.begin(), flags_.end());
  std::vector<char*> arguments(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  const int error = posix_spawn(&pid_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot run " + words[0]);

  for (int attempt = 0; attempt < 6000; ++attempt) {
    if (const std::string address = AddressInLog(log); !address.empty()) {
      address_ = address;
      return;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  Kill();
  throw std::runtime_error("the daemon did not start; see " + log.string());
}

void DaemonProcess::Stop(int signal) {
  if (pid_ == 0) return;
  kill(pid_, signal);
  waitpid(pid_, nullptr, 0);
  pid_ = 0;
}

ReservedPort::ReservedPort(Behaviour behaviour) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(socket_, generic, size) != 0 || getsockname(socket_, generic, &size) != 0 ||
      (behaviour == Behaviour::kAcceptsSilently && listen(socket_, 8) != 0)) {
    throw std::runtime_error("cannot reserve a port");
  }
  address_ = "127.0.0.1:" + std::to_string(ntohs(address.sin_port));
}

ReservedPort::~ReservedPort() { close(socket_); }

}  // namespace hullwire::client
