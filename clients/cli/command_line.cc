// The grammar and the help. CLI11 is slow to compile, so no other file includes it.
#include "clients/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <functional>
#include <iostream>

#include "clients/cli/commands/commands.h"
#include "clients/cli/text/arguments.h"

namespace hullwire::cli {
namespace {

constexpr char kGlobalHelp[] =
    "\n\n--address, --timeout and --json work here too; see `hullwire --help`.";
constexpr char kPoseHelp[] =
    "A POSE is X,Y,Z or, with a quaternion, X,Y,Z,QX,QY,QZ,QW. The default is 0,0,0.\n\n";

using Action = std::function<absl::Status(const GlobalOptions&)>;

// Declares a command whose options fill an `Options`, which `run` gets if the command is chosen.
template <class Options>
std::pair<CLI::App&, Options&> AddCommand(CLI::App& parent, const std::string& name,
                                          const std::string& summary, Action& chosen,
                                          absl::Status (*run)(const GlobalOptions&,
                                                              const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *parent.add_subcommand(name, summary);
  command.callback([&chosen, options, run] {
    chosen = [options, run](const GlobalOptions& global) { return run(global, *options); };
  });
  return {command, *options};
}

void SetExamples(CLI::App& command, const std::string& text) { command.footer(text + kGlobalHelp); }

// Unlike a bound string, this tells an option that is absent from one that is empty.
CLI::Option* AddText(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                     const std::string& type, const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&value](const std::string& text) { value = text; }, help)
      ->type_name(type);
}

void DeclareReading(CLI::App& command, FileOptions& reading) {
  AddText(command, "--as", reading.as, "KIND", "Take a file as a mesh (the default) or a hull");
  AddText(command, "--scale", reading.scale, "S", "Stretch it by S or X,Y,Z; 0.001 for mm to m");
  AddText(command, "--max-vertices", reading.max_vertices, "N", "Simplify a hull, outward only");
  AddText(command, "--solid", reading.solid, "yes|no",
          "Whether a mesh's inside hits (default: if closed)");
}

void DeclareAdd(CLI::App& shapes, Action& chosen) {
  auto [add, added] =
      AddCommand(shapes, "add", "Register a mesh file or a simple shape", chosen, AddShape);
  AddText(add, "FILE", added.file, "", "STL, OBJ, PLY, glTF, GLB or COLLADA");
  AddText(add, "--name", added.name, "NAME", "A name to use instead of the shape's id");
  add.add_flag("--replace", added.replace, "Take the name even if another shape has it");
  DeclareReading(add, added.reading);
  AddText(add, "--box", added.box, "X,Y,Z", "A box with these half extents");
  AddText(add, "--sphere", added.sphere, "R", "A sphere of this radius");
  AddText(add, "--capsule", added.capsule, "R,H", "A capsule; H runs from its centre to a cap's");
  AddText(add, "--cylinder", added.cylinder, "R,H", "A cylinder; H is half its height");
  AddText(add, "--axis", added.axis, "x|y|z", "Along which those two lie (default y)");
  add.add_flag("--point", added.point, "A point, to ask what is nearest to a place");
  AddText(add, "--points", added.points, "X,Y,Z,...", "The convex hull of these points");
  AddText(add, "--copy", added.copy, "SHAPE", "A registered shape, stretched by --scale");
  SetExamples(add,
              "Examples:\n"
              "  hullwire shapes add level.obj --name level\n"
              "  hullwire shapes add link.stl --as hull --scale 0.001 --name link\n"
              "  hullwire shapes add --box 0.5,0.5,0.5 --name crate\n"
              "  hullwire shapes add --capsule 0.3,0.6 --axis z --name player\n"
              "  hullwire shapes add --points 0,0,0,1,0,0,0,1,0,0,0,1 --name wedge\n"
              "  hullwire shapes add --copy wedge --scale -1,1,1 --name left-wedge");
}

void DeclareShapes(CLI::App& app, Action& chosen) {
  CLI::App& shapes = *app.add_subcommand("shapes", "Add, list, show and delete shapes");
  shapes.require_subcommand(0, 1);
  SetExamples(shapes,
              "Examples:\n"
              "  hullwire shapes add level.obj --name level\n"
              "  hullwire shapes add --box 0.5,0.5,0.5 --name crate\n"
              "  hullwire shapes list\n"
              "  hullwire shapes show crate\n"
              "  hullwire shapes delete crate");

  DeclareAdd(shapes, chosen);

  SetExamples(AddCommand(shapes, "list", "List every shape", chosen, ListShapes).first,
              "Example:\n  hullwire shapes list --json");

  auto [show, shown] = AddCommand(shapes, "show", "Describe one shape", chosen, ShowShape);
  show.add_option("SHAPE", shown.shape, "Its name or id")->required()->type_name("");
  show.add_flag("--geometry", shown.geometry, "Also list its vertices and faces, or its heights");
  SetExamples(show, "Example:\n  hullwire shapes show crate --geometry");

  auto [remove, removed] =
      AddCommand(shapes, "delete", "Delete names or shapes, all or none", chosen, DeleteShapes);
  remove
      .add_option("SHAPE", removed.shapes,
                  "A name removes that name alone; an id, the shape and its names")
      ->required()
      ->type_name("");
  SetExamples(remove, "Example:\n  hullwire shapes delete crate wedge");
}

void DeclarePair(CLI::App& command, PairOptions& pair,
                 const std::string& help = "A shape's name or id") {
  command.add_option("A", pair.shape_a, help)->required()->type_name("");
  command.add_option("B", pair.shape_b, "Another, or the same")->required()->type_name("");
  command.add_option("--pose-a", pair.pose_a, "Where A is")->type_name("POSE");
  command.add_option("--pose-b", pair.pose_b, "Where B is")->type_name("POSE");
}

void DeclareCheck(CLI::App& app, Action& chosen) {
  auto [check, asked] =
      AddCommand(app, "check", "Say whether two files or shapes hit, and how far apart they are",
                 chosen, Check);
  DeclarePair(check, asked.pair, "A mesh file, or a shape's name or id");
  DeclareReading(check, asked.reading);
  SetExamples(check, std::string(kPoseHelp) +
                         "A file stays registered, without a name; check deletes nothing.\n\n"
                         "Examples:\n"
                         "  hullwire check link.stl level.obj --pose-a 0,2,0\n"
                         "  hullwire check link.stl crate --as hull --scale 0.001 --json");
}

void DeclareQueries(CLI::App& app, Action& chosen) {
  auto [collide, asked] = AddCommand(
      app, "collide", "Test two registered shapes, at rest or in motion", chosen, Collide);
  DeclarePair(collide, asked.pair);
  collide.add_option("--detail", asked.detail, "flags, deepest, manifold (the default) or polygon")
      ->type_name("LEVEL");
  AddText(collide, "--margin", asked.margin, "M", "Count a gap of up to M, or inf, as a hit");
  AddText(collide, "--end-a", asked.end_a, "POSE", "Sweep A to here; X,Y,Z keeps its rotation");
  AddText(collide, "--end-b", asked.end_b, "POSE", "Sweep B to here");
  collide.add_flag("--closest", asked.closest, "Show when in the sweep they are closest");
  SetExamples(collide,
              std::string(kPoseHelp) +
                  "Examples:\n"
                  "  hullwire collide crate crate --pose-b 0,0.9,0\n"
                  "  hullwire collide crate crate --pose-b 0,0.9,0,0,0.38,0,0.92 --detail polygon\n"
                  "  hullwire collide crate crate --pose-b 0,1.2,0 --margin 0.5\n"
                  "  hullwire collide crate crate --pose-b -5,0,0 --end-b 5,0,0\n"
                  "  hullwire collide crate crate --pose-b -5,2,0 --end-b 5,2,0 --closest");

  auto [explain, pair] = AddCommand(
      app, "explain", "Show how the separating axis test decides a pair", chosen, Explain);
  DeclarePair(explain, pair);
  SetExamples(explain,
              std::string(kPoseHelp) + "Example:\n  hullwire explain crate wedge --pose-b 0.4,0,0");
}

void DeclareDemo(CLI::App& app, Action& chosen) {
  auto [demo, options] =
      AddCommand(app, "demo", "Stream 1,000 tumbling rocks and show the speed", chosen, Demo);
  CLI::Option* rocks = AddText(demo, "--rocks", options.rocks, "N", "How many (default 1000)");
  CLI::Option* frames =
      AddText(demo, "--frames", options.frames, "N", "Frames of 1/60 s (default 600)");
  demo.add_flag("--clean", options.clean, "Delete the rocks of earlier demos instead")
      ->excludes(rocks)
      ->excludes(frames);
  SetExamples(demo,
              "The rocks stay registered, as demo-rock-0 and so on, for other commands to use.\n\n"
              "Examples:\n"
              "  hullwire demo\n"
              "  hullwire demo --rocks 2000 --frames 60 --json\n"
              "  hullwire demo --clean");
}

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
  CLI::App app("Asks a hullwire daemon about shapes and their collisions.", "hullwire");
  app.fallthrough()->require_subcommand(0, 1);
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", "hullwire " HULLWIRE_VERSION, "Print the version");
  GlobalOptions global;
  global.program = program;
  AddText(app, "--address", global.address, "HOST:PORT",
          "The daemon (default $HULLWIRE_ADDRESS, else 127.0.0.1:7447)");
  AddText(app, "--timeout", global.timeout, "SECONDS", "How long to wait for it (default 120)");
  app.add_flag("--json", global.json, "Print JSON instead of tables");

  Action chosen;
  DeclareShapes(app, chosen);
  DeclareCheck(app, chosen);
  DeclareQueries(app, chosen);
  SetExamples(
      AddCommand(app, "info", "Show the daemon's version, instruction set and limits", chosen, Info)
          .first,
      "Example:\n  hullwire info --json");
  DeclareDemo(app, chosen);
  app.footer(
      "Examples, with `hullwired` running:\n"
      "  hullwire demo\n"
      "  hullwire check link.stl level.obj --pose-a 0,2,0\n"
      "  hullwire shapes add --box 0.5,0.5,0.5 --name crate\n"
      "  hullwire collide crate crate --pose-b 0,0.9,0\n\n"
      "Exit codes: 0 done, hit or miss; 2 bad input; 3 no daemon, or no answer in time;\n"
      "4 unknown shape; 1 any other failure.");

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
