#pragma once

#include "clients/cli/grammar/declare.h"

namespace hullwire::cli {

inline void DeclareSceneName(CLI::App& command, std::string& name) {
  command.add_option("SCENE", name, "Its name")->required()->type_name("");
}

inline void DeclareCreateScene(CLI::App& scenes, Action& chosen) {
  auto [create, options] =
      AddCommand(scenes, "create", "Make an empty scene, simulated or not", chosen, CreateScene);
  DeclareSceneName(create, options.scene);
  AddText(create, "--margin", options.margin, "M", "Bodies this close make a contact (default 0)");
  AddText(create, "--history", options.history, "SECONDS", "How far back queries can look");
  AddText(create, "--extrapolation", options.extrapolation, "SECONDS", "And how far ahead");
  AddText(create, "--idle", options.idle, "SECONDS", "Delete it once it is unused for this long");
  create.add_flag("--dynamic-contacts-only", options.dynamic_contacts_only,
                  "Solid bodies meet only if one is dynamic");
  create.add_flag("--durable", options.durable, "Keep it through restarts");
  create.add_flag("--simulate", options.simulate,
                  "It moves its dynamic bodies; each option below implies this");
  AddText(create, "--gravity", options.gravity, "X,Y,Z", "Default: 0,-9.81,0");
  AddText(create, "--substeps-per-second", options.substeps_per_second, "N",
          "More make contacts and joints stiffer");
  AddText(create, "--max-interval", options.max_interval, "SECONDS",
          "Contacts are found at least this often");
  AddText(create, "--contact-offset", options.contact_offset, "M",
          "The solver knows of bodies this close");
  AddText(create, "--bounce-threshold", options.bounce_threshold, "SPEED",
          "Slower impacts do not bounce");
  AddText(create, "--max-depenetration-speed", options.max_depenetration_speed, "SPEED",
          "How fast overlapping bodies part");
  AddText(create, "--max-speed", options.max_speed, "SPEED", "No body gets faster");
  AddText(create, "--sleep-speed", options.sleep_speed, "SPEED",
          "Slower bodies fall asleep; 0 for never");
  AddText(create, "--sleep-seconds", options.sleep_seconds, "SECONDS", "After this long");
  SetExamples(create,
              "A client puts the bodies and steps it. Repeating the command changes nothing.\n\n"
              "Examples:\n"
              "  hullwire scenes create depot --simulate --durable\n"
              "  hullwire scenes create moon --gravity 0,-1.62,0 --history 1");
}

inline void DeclareArchives(CLI::App& scenes, Action& chosen) {
  auto [save, saved] =
      AddCommand(scenes, "export", "Save a scene and its shapes to a file", chosen, ExportScene);
  DeclareSceneName(save, saved.scene);
  save.add_option("FILE", saved.file, "Where to; - for standard output")->required()->type_name("");
  save.add_flag("--history", saved.history, "Also save the past that queries can look at");
  save.add_flag("--replace", saved.replace, "Replace the file if there is one");
  SetExamples(save,
              "The file appears whole or not at all.\n\n"
              "Example:\n  hullwire scenes export arena arena.scene --history --replace");

  auto [load, loaded] =
      AddCommand(scenes, "import", "Make a scene from an exported file", chosen, ImportScene);
  load.add_option("FILE", loaded.file, "From where; - for standard input")
      ->required()
      ->type_name("");
  AddText(load, "--name", loaded.name, "NAME", "The scene's name (default: the one it had)");
  SetExamples(load, "Example:\n  hullwire scenes import arena.scene --name replay");
}

inline void DeclareScenes(CLI::App& app, Action& chosen) {
  CLI::App& scenes =
      *app.add_subcommand("scenes", "Create, list, show, delete, watch, export and import scenes");
  scenes.require_subcommand(0, 1);
  SetExamples(scenes,
              "Examples:\n"
              "  hullwire scenes list\n"
              "  hullwire scenes show arena --bodies\n"
              "  hullwire scenes export arena saved.scene\n"
              "  hullwire scenes delete arena\n"
              "  hullwire scenes import saved.scene");

  DeclareCreateScene(scenes, chosen);
  SetExamples(AddCommand(scenes, "list", "List every scene", chosen, ListScenes).first,
              "Example:\n  hullwire scenes list --json");

  auto [show, shown] = AddCommand(scenes, "show", "Describe one scene", chosen, ShowScene);
  DeclareSceneName(show, shown.scene);
  show.add_flag("--bodies", shown.bodies, "Also list its bodies, joints and wheels");
  SetExamples(show, "Example:\n  hullwire scenes show arena --bodies");

  auto [remove, removed] =
      AddCommand(scenes, "delete", "Delete a scene; its shapes stay", chosen, DeleteScene);
  DeclareSceneName(remove, removed.scene);
  SetExamples(remove, "Example:\n  hullwire scenes delete arena");

  auto [watch, watched] =
      AddCommand(scenes, "watch", "Print a scene's events as they happen", chosen, WatchScene);
  DeclareSceneName(watch, watched.scene);
  watch.add_flag("--bodies", watched.bodies, "Also print what is put, moved and removed");
  AddText(watch, "--count", watched.count, "N", "Stop after N updates; the first is a snapshot");
  SetExamples(watch,
              "With --json, each update is one line.\n\n"
              "Example:\n  hullwire scenes watch arena --bodies --count 1");

  DeclareArchives(scenes, chosen);
}

}  // namespace hullwire::cli
