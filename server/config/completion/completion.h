// Shell completion, which the `hullwire` command shares with the daemon.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hullwire::completion {

// What to offer for a value.
struct Offer {
  enum Kind : uint8_t { kNothing, kChoices, kFiles, kDirectories };
  Kind kind = kNothing;
  std::vector<std::string> choices{};
};

struct Flag {
  // With its two dashes.
  std::string name;
  std::string description;
  // Absent if it takes none.
  std::optional<Offer> value;
};

struct Subcommand {
  std::string name;
  std::string description;
};

struct Command {
  // Such as "hullwire shapes add".
  std::string path;
  // With those that it inherits.
  std::vector<Flag> flags;
  std::vector<Subcommand> subcommands;
  bool takes_files = false;
};

// The program itself comes first. Absent unless `shell` is bash, zsh or fish.
std::optional<std::string> Script(const std::string& shell, const std::vector<Command>& commands);

}  // namespace hullwire::completion
