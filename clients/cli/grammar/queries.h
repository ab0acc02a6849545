#pragma once

#include "clients/cli/grammar/declare.h"
#include "clients/cli/grammar/shapes.h"

namespace hullwire::cli {

inline constexpr char kPoseHelp[] =
    "A POSE is X,Y,Z or, with a quaternion, X,Y,Z,QX,QY,QZ,QW. The default is 0,0,0.\n\n";

inline void DeclarePair(CLI::App& command, PairOptions& pair,
                        const std::string& help = "A shape's name or id") {
  command.add_option("A", pair.shape_a, help)->required()->type_name("");
  command.add_option("B", pair.shape_b, "Another, or the same")->required()->type_name("");
  command.add_option("--pose-a", pair.pose_a, "Where A is")->type_name("POSE");
  command.add_option("--pose-b", pair.pose_b, "Where B is")->type_name("POSE");
}

inline void DeclareCheck(CLI::App& app, Action& chosen) {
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

inline void DeclareQueries(CLI::App& app, Action& chosen) {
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

  auto [explain, explained] = AddCommand(
      app, "explain", "Show how the separating axis test decides a pair", chosen, Explain);
  DeclarePair(explain, explained.pair);
  AddText(explain, "--svg", explained.svg, "FILE",
          "Also draw the pair; - prints the picture alone");
  SetExamples(explain,
              std::string(kPoseHelp) +
                  "Examples:\n"
                  "  hullwire explain crate wedge --pose-b 0.4,0,0\n"
                  "  hullwire explain crate crate --pose-b 0,0.9,0,0,0.38,0,0.92 --svg pair.svg");
}

}  // namespace hullwire::cli
