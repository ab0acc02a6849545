// Only for a file that includes CLI11 anyway.
#pragma once

#include <CLI/App.hpp>
#include <map>
#include <string>
#include <vector>

#include "server/config/completion/completion.h"

namespace hullwire::completion {

// By the flag's name.
using Choices = std::map<std::string, std::vector<std::string>>;

inline Offer OfferFor(const CLI::Option& option, const Choices& choices) {
  if (choices.contains(option.get_name())) return {Offer::kChoices, choices.at(option.get_name())};
  const std::string type = option.get_type_name();
  if (type.find('|') != std::string::npos) return {Offer::kChoices, CLI::detail::split(type, '|')};
  if (type == "DIR") return {Offer::kDirectories};
  // An operand may be a file or something else, and then its help says so.
  const bool file =
      type == "FILE" || option.get_name() == "FILE" ||
      (option.get_positional() && option.get_description().find(" file") != std::string::npos);
  return {file ? Offer::kFiles : Offer::kNothing};
}

// `app` and all below it.
inline std::vector<Command> CommandsOf(const CLI::App& app, const Choices& choices,
                                       const Command& parent = {}) {
  Command command{parent.path + (parent.path.empty() ? "" : " ") + app.get_name(), {}, {}};
  for (const CLI::Option* option : app.get_options()) {
    const Offer offer = OfferFor(*option, choices);
    if (option->get_positional()) {
      command.takes_files |= offer.kind == Offer::kFiles;
    } else {
      command.flags.push_back(
          {option->get_name(), option->get_description(),
           option->get_items_expected_max() > 0 ? std::optional(offer) : std::nullopt});
    }
  }
  for (const Flag& flag : parent.flags) {
    if (app.get_option_no_throw(flag.name) == nullptr) command.flags.push_back(flag);
  }
  std::vector<Command> commands = {command};
  for (const CLI::App* child : app.get_subcommands({})) {
    commands[0].subcommands.push_back({child->get_name(), child->get_description()});
    for (Command& below : CommandsOf(*child, choices, command))
      commands.push_back(std::move(below));
  }
  return commands;
}

}  // namespace hullwire::completion
