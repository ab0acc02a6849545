#include "rounds.h"

#include <chrono>
#include <fstream>
#include <iostream>
#include <string>

namespace hullwire::bench {
namespace {

void Write(const std::string& path, const std::vector<Answer>& answers) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(answers.data()), answers.size() * sizeof(Answer));
  if (!file.flush()) Fail("cannot write " + path);
}

}  // namespace

void ServeRounds(Invocation& invocation, const std::function<void()>& round,
                 const std::function<std::vector<Answer>()>& answers) {
  const std::string answer_path = invocation.Take("answers", "");
  invocation.ExpectAllTaken();
  for (std::string line; std::getline(std::cin, line);) {
    const auto start = std::chrono::steady_clock::now();
    round();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    if (!answer_path.empty()) Write(answer_path, answers());
    std::cout << elapsed.count() << std::endl;
  }
}

}  // namespace hullwire::bench
