#include "tests/unit/clients/cpp/relay_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>

namespace hullwire::client {

RelayProcess::RelayProcess(const std::string& daemon, const std::vector<std::string>& flags) {
  std::vector<std::string> words{"/usr/bin/python3", CONFORMANCE "/relay.py", daemon};
  words.insert(words.end(), flags.begin(), flags.end());
  std::vector<char*> arguments(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  int in[2];
  int out[2];
  if (pipe2(in, O_CLOEXEC) != 0 || pipe2(out, O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  const int error = posix_spawn(&pid_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(in[0]);
  close(out[1]);
  if (error != 0) throw std::runtime_error("cannot run the relay");
  commands_ = fdopen(in[1], "w");
  replies_ = fdopen(out[0], "r");
  greeting_ = ReadReply();
}

RelayProcess::~RelayProcess() {
  std::fclose(commands_);
  waitpid(pid_, nullptr, 0);
  std::fclose(replies_);
}

nlohmann::json RelayProcess::Tell(const std::string& command, int times) {
  nlohmann::json reply;
  for (int time = 0; time < times; ++time) {
    std::fprintf(commands_, "%s\n", command.c_str());
    std::fflush(commands_);
    reply = ReadReply();
  }
  return reply;
}

std::vector<std::string> RelayProcess::MethodsCalled() {
  const nlohmann::json reply = Tell("calls");
  std::vector<std::string> methods;
  for (const nlohmann::json& call : reply.at("calls")) methods.push_back(call.at("method"));
  return methods;
}

nlohmann::json RelayProcess::ReadReply() {
  std::string line;
  for (int c = 0; (c = std::fgetc(replies_)) != EOF && c != '\n';) line += static_cast<char>(c);
  nlohmann::json reply = nlohmann::json::parse(line);
  if (reply.contains("error")) throw std::runtime_error(line);
  return reply;
}

}  // namespace hullwire::client
