#pragma once

#include "clients/cli/grammar/declare.h"

namespace hullwire::cli {

inline void DeclareReading(CLI::App& command, FileOptions& reading) {
  AddText(command, "--as", reading.as, "KIND", "Take a file as a mesh (the default) or a hull");
  AddText(command, "--scale", reading.scale, "S", "Stretch it by S or X,Y,Z; 0.001 for mm to m");
  AddText(command, "--max-vertices", reading.max_vertices, "N", "Simplify a hull, outward only");
  AddText(command, "--solid", reading.solid, "yes|no",
          "Whether a mesh's inside hits (default: if closed)");
}

inline void DeclareAdd(CLI::App& shapes, Action& chosen) {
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

inline void DeclareShapes(CLI::App& app, Action& chosen) {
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

}  // namespace hullwire::cli
