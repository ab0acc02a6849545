// Run by tests/inspector. One process, so that all the tests share one browser.
import { describe } from "node:test";
import { useBench } from "./bench.js";
import { modelTests } from "./models.js";
import { pairTests } from "./pair.js";
import { sceneTests } from "./scene.js";
import { serverTests } from "./server.js";
import { shapeTests } from "./shapes.js";
import { simulationTests } from "./simulation.js";
import { troubleTests } from "./trouble.js";

describe("the inspector", () => {
  useBench();
  modelTests();
  shapeTests();
  pairTests();
  sceneTests();
  simulationTests();
  serverTests();
  troubleTests();
});
