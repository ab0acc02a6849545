#pragma once

#include "clients/cli/commands/backup.h"
#include "clients/cli/grammar/declare.h"

namespace hullwire::cli {

inline void DeclareBackup(CLI::App& app, Action& chosen) {
  auto [save, saved] = AddCommand(
      app, "backup", "Save every shape, name and durable scene to a file", chosen, Backup);
  save.add_option("FILE", saved.file, "Where to; - for standard output")->required()->type_name("");
  save.add_flag("--replace", saved.replace, "Replace the file if there is one");
  SetExamples(save,
              "The daemon keeps serving. The file appears whole or not at all.\n\n"
              "Example:\n  hullwire backup nightly.backup --replace");

  auto [load, loaded] =
      AddCommand(app, "restore", "Add a backup's contents to the store", chosen, Restore);
  load.add_option("FILE", loaded.file, "From where; - for standard input")
      ->required()
      ->type_name("");
  load.add_flag("--replace-names", loaded.replace_names,
                "Move names that now stand for other shapes");
  load.add_flag("--skip-existing-scenes", loaded.skip_existing_scenes,
                "Leave out scenes whose names are taken");
  SetExamples(load,
              "It applies all of the file or none, and deletes nothing.\n\n"
              "Example:\n  hullwire backup nightly.backup\n  hullwire restore nightly.backup");
}

}  // namespace hullwire::cli
