// The grammar and the help. CLI11 is slow to compile, so this file alone includes grammar/.
#include "clients/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "clients/cli/grammar/backup.h"
#include "clients/cli/grammar/completion.h"
#include "clients/cli/grammar/loads.h"
#include "clients/cli/grammar/queries.h"
#include "clients/cli/grammar/scenes.h"
#include "clients/cli/grammar/shapes.h"
#include "clients/cli/text/arguments.h"

namespace hullwire::cli {
namespace {

// CLI11 reads the word "[a,b]" as a list of two, so deleting that name would delete a and b.
// A final NUL, which no real argument holds, hides the bracket until the word has been taken.
std::string Guarded(const std::string& word) { return word.ends_with(']') ? word + '\0' : word; }
std::string Unguarded(const std::string& word) { return word.substr(0, word.find('\0')); }

void UnguardValues(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) option->transform(Unguarded);
  for (CLI::App* child : command.get_subcommands({})) UnguardValues(*child);
}

absl::Status UsageError(const CLI::App& app, const std::string& cause) {
  std::string path = app.get_name();
  for (const CLI::App* command = &app; !command->get_subcommands().empty();) {
    command = command->get_subcommands().front();
    path += " " + command->get_name();
  }
  return absl::InvalidArgumentError(cause + "; see `" + path + " --help`");
}

}  // namespace

absl::Status RunCommandLine(const std::string& program, const std::vector<std::string>& arguments) {
  CLI::App app("Asks a hullwire daemon about shapes, scenes and their collisions.", "hullwire");
  app.fallthrough()->require_subcommand(0, 1);
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", "hullwire " HULLWIRE_VERSION, "Print the version");
  GlobalOptions global;
  global.program = program;
  AddText(app, "--address", global.address, "HOST:PORT",
          "The daemon, or unix:PATH (default $HULLWIRE_ADDRESS, else 127.0.0.1:7447)");
  AddText(app, "--timeout", global.timeout, "SECONDS", "How long to wait for it (default 120)");
  AddText(app, "--reconnect-timeout", global.reconnect_timeout, "SECONDS",
          "How long to go on trying once it has gone away (default 10)");
  app.add_flag("--json", global.json, "Print JSON instead of tables");
  app.add_flag("--tls", global.tls, "Use TLS; each of the next four implies it");
  AddText(app, "--tls-ca", global.tls_ca, "FILE", "Who may vouch for it (default: the system's)");
  AddText(app, "--tls-cert", global.tls_certificate, "FILE", "Your certificate, for mutual TLS");
  AddText(app, "--tls-key", global.tls_key, "FILE", "Its private key");
  AddText(app, "--tls-name", global.tls_name, "NAME", "The name on the server's certificate");

  Action chosen;
  DeclareShapes(app, chosen);
  DeclareScenes(app, chosen);
  DeclareCheck(app, chosen);
  DeclareQueries(app, chosen);
  SetExamples(
      AddCommand(app, "info", "Show the daemon's version, instruction set and limits", chosen, Info)
          .first,
      "Example:\n  hullwire info --json");
  SetExamples(AddCommand(app, "health", "Exit with 0 if the daemon is serving; needs no token",
                         chosen, Health)
                  .first,
              "Example:\n  hullwire health --timeout 2");
  DeclareBackup(app, chosen);
  DeclareDemo(app, chosen);
  DeclareBench(app, chosen);
  DeclareCompletion(app, chosen);
  app.footer(
      "Examples, with `hullwired` running:\n"
      "  hullwire demo\n"
      "  hullwire check link.stl level.obj --pose-a 0,2,0\n"
      "  hullwire shapes add --box 0.5,0.5,0.5 --name crate\n"
      "  hullwire collide crate crate --pose-b 0,0.9,0\n\n"
      "$HULLWIRE_TOKEN, if set, is sent as a bearer token.\n\n"
      "Exit codes: 0 done, hit or miss; 2 bad input; 3 no daemon, or no answer in time;\n"
      "4 unknown shape or scene; 1 any other failure.");

  std::vector<std::string> words = JoinNumberLists(arguments);
  std::ranges::transform(words, words.begin(), Guarded);
  UnguardValues(app);
  // CLI11 takes them from the back.
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version);
    return absl::OkStatus();
  } catch (const CLI::ExtrasError&) {
    return UsageError(app,
                      "unexpected argument \"" + Unguarded(app.remaining(true).front()) + "\"");
  } catch (const CLI::ParseError& error) {
    return UsageError(app, error.what());
  }
  if (chosen) return chosen(global);
  std::cerr << app.help() << '\n';
  return absl::InvalidArgumentError("choose one of the subcommands above");
}

}  // namespace hullwire::cli
