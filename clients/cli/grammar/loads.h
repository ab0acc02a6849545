#pragma once

#include "clients/cli/grammar/declare.h"

namespace hullwire::cli {

// It fills the options of `demo`, so that they mean the same before the word "pile" and after it.
inline CLI::App& DeclarePile(CLI::App& demo, DemoOptions& options) {
  CLI::App& pile =
      *demo.add_subcommand("pile", "Pour rocks into a pit, and simulate them until they sleep");
  pile.callback([&options] { options.pile = true; });
  AddText(pile, "--rocks", options.rocks, "N", "How many (default 500)");
  AddText(pile, "--frames", options.frames, "N",
          "Frames of 1/60 s, pouring again and again (default: until they sleep)");
  pile.add_flag_callback(
      "--real-time", [&options] { options.real_time = true; },
      "Step 60 times a second, to be watched in the inspector");
  SetExamples(pile,
              "To watch it for ten minutes, add --real-time --frames 36000.\n\n"
              "Example:\n  hullwire demo pile --rocks 50 --json");
  return pile;
}

inline void DeclareDemo(CLI::App& app, Action& chosen) {
  auto [demo, options] = AddCommand(
      app, "demo", "Step a scene of 1,000 tumbling rocks, and rewind a shot", chosen, Demo);
  CLI::Option* rocks = AddText(demo, "--rocks", options.rocks, "N", "How many (default 1000)");
  CLI::Option* frames =
      AddText(demo, "--frames", options.frames, "N", "Frames of 1/60 s (default 600)");
  CLI::Option* real_time = demo.add_flag("--real-time", options.real_time,
                                         "Step 60 times a second, to be watched in the inspector");
  CLI::Option* clean =
      demo.add_flag("--clean", options.clean, "Delete the shapes of earlier demos instead");
  clean->excludes(rocks)->excludes(frames)->excludes(real_time);
  DeclarePile(demo, options).excludes(clean);
  SetExamples(demo,
              "The rocks stay registered, as demo-rock-0 and so on, for other commands to use.\n\n"
              "Examples:\n"
              "  hullwire demo\n"
              "  hullwire demo --rocks 2000 --frames 60 --json\n"
              "  hullwire demo --real-time --frames 120\n"
              "  hullwire demo --clean");
}

inline void DeclareBench(CLI::App& app, Action& chosen) {
  auto [bench, options] = AddCommand(
      app, "bench", "Measure the daemon's throughput and latency from here", chosen, Bench);
  AddText(bench, "--workload", options.workload, "KIND", "pairs (the default), steps or rays");
  AddText(bench, "--batch", options.batch, "N", "Pairs, bodies or rays per request (default 1000)");
  AddText(bench, "--streams", options.streams, "N", "Each on its own connection (default 1)");
  AddText(bench, "--rate", options.rate, "N", "Requests a second in all (default: flat out)");
  AddText(bench, "--duration", options.duration, "SECONDS", "How long to send (default 5)");
  AddText(bench, "--in-flight", options.in_flight, "N",
          "Unanswered requests per stream (default 1; with --rate, 64)");
  AddText(bench, "--detail", options.detail, "LEVEL",
          "flags, deepest, manifold (the default) or polygon");
  SetExamples(bench,
              "Latency runs from when a request was due, so time spent waiting to send counts.\n"
              "It deletes the shapes and scenes that it made, also after Ctrl-C.\n\n"
              "Examples:\n"
              "  hullwire bench --batch 10000 --in-flight 3 --duration 1\n"
              "  hullwire bench --workload steps --streams 4 --rate 240 --duration 1 --json");
}

}  // namespace hullwire::cli
