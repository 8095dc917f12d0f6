import assert from "node:assert/strict";
import { type Engine, grid, layerSizes, spread } from "@breadth/core";
import { cppContender } from "../harness/cpp.js";
import { duels } from "../harness/duel.js";
import { affordable, compareEngines, engineContenders } from "../harness/engines.js";
import { firstCall, nodeOwnBytes } from "../harness/jobs.js";
import { contender, meanMs, race } from "../harness/race.js";
import {
  duration,
  ENGINE_HEADINGS,
  memory,
  type Scorecard,
  section,
  type Target,
  table,
} from "../harness/report.js";
import { oracleSpread } from "../inputs/oracle.js";
import { DIFFUSION } from "../inputs/problems.js";
import { seededRandom } from "../inputs/random.js";
import type { Options } from "../options.js";

const WALLS: Target = {
  work: "Diffusion among 100 walls by `tiles`: speed over textbook C++ without them",
  bound: "at least",
  limit: 30,
};
const FAR_APART = "100,000 far-apart sources by `tiles`, in a fresh process";
const FAR_TIME: Target = { work: `${FAR_APART}: time`, bound: "at most", limit: 500, format: duration };
const FAR_MEMORY: Target = {
  work: `${FAR_APART}: memory, with Node's own`,
  bound: "at most",
  limit: 100 * 2 ** 20,
  format: memory,
};

/** Sources at random in a square, on either side of where `auto` changes engines. */
const SHORT_FLOODS = [
  { count: 3000, side: 100, steps: 6 },
  { count: 3000, side: 2000, steps: 2 },
  { count: 3000, side: 2000, steps: 60 },
  { count: 300, side: 5000, steps: 6 },
];

async function shortFloods(options: Options, scorecard: Scorecard): Promise<void> {
  const print = table(["Work".padEnd(46), "`auto`", ...ENGINE_HEADINGS]);
  const random = seededRandom(options.seed);
  for (const { count, side, steps } of SHORT_FLOODS) {
    const sources = Array.from({ length: count }, () => ({ x: random(side), y: random(side) }));
    const expected = oracleSpread(sources, steps);
    const totals = {
      spread: (engine: Engine) => spread(grid(), { sources, steps }, { engine }).count,
      layerSizes: (engine: Engine) =>
        BigInt(layerSizes(grid(), { sources, steps }, { engine }).reduce((sum, size) => sum + size)),
    };
    for (const [question, total] of Object.entries(totals)) {
      const contenders = engineContenders(
        [total],
        (ask, engine) => ask(engine),
        (answer) => assert.equal(answer, expected),
      );
      const times = await race(affordable(contenders, Number(expected)), options.budgetMs);
      const row = `\`${question}\`, ${count} sources in ${side}², ${steps} steps`;
      print([row, duration(meanMs(times, "auto")), ...scorecard.recordEngines(row, compareEngines(times))]);
    }
  }
}

export async function floods(options: Options, scorecard: Scorecard): Promise<void> {
  section(
    "Floods",
    "On the infinite grid. The walls lie at random, and the far-apart sources take 10 steps.",
  );
  const { sources, steps, count } = DIFFUSION;
  const random = seededRandom(options.seed);
  const walls = Array.from({ length: 100 }, () => ({ x: random(4000) - 1000, y: random(4000) - 1000 }));
  const expected = oracleSpread(sources, steps, walls);
  const args = ["diffusion", "textbook", steps, ...sources.flatMap(({ x, y }) => [x, y])];
  await duels(WALLS, 5 * options.budgetMs, scorecard)(
    "100 walls",
    contender(
      "tiles",
      [grid({ walls })],
      (space) => spread(space, { sources, steps }, { engine: "tiles" }),
      (answer) => assert.equal(answer.count, expected),
    ),
    [cppContender("textbook", { args, answers: [count] })],
  );
  const { callMs, peakBytes } = firstCall({ work: "far-apart sources" }, 2);
  table(["Work", "Time", "Peak memory"])([
    FAR_APART,
    scorecard.record(FAR_TIME, "", callMs),
    scorecard.record(FAR_MEMORY, "", peakBytes + nodeOwnBytes()),
  ]);
  await shortFloods(options, scorecard);
}
