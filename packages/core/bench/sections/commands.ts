import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { hasCommand, runCommand } from "../harness/command.js";
import { meanMs, race } from "../harness/race.js";
import { duration, memory, type Scorecard, section, type Target, table } from "../harness/report.js";
import { oracleCow } from "../inputs/oracle.js";
import { cowPairs, DIFFUSION } from "../inputs/problems.js";
import type { Options } from "../options.js";
import { COW_SAMPLE, cppCow } from "./cow.js";

const MIB = 2 ** 20;
const TIME: Target = {
  work: "The two problems by the command: time",
  bound: "at most",
  limit: 2000,
  format: duration,
};
const MEMORY: Target = {
  work: "The two problems by the command: memory",
  bound: "at most",
  limit: 64 * MIB,
  format: memory,
};
const MILLION_SPEED: Target = {
  work: "A million pairs by the command: speed over textbook C++",
  bound: "at least",
  limit: 50,
};
const MILLION_MEMORY: Target = {
  work: "A million pairs by the command: memory",
  bound: "at most",
  limit: 96 * MIB,
  format: memory,
};

const WALL: Target = {
  work: "A wall on Diffusion in the terminal app: from the key to the answer",
  bound: "at most",
  limit: 200,
  format: duration,
};

// Relative to the bundle, dist/main.js.
const WALLS_SCRIPT = fileURLToPath(new URL("../../../../apps/tui/bench/walls.js", import.meta.url));
const EDITS = { first: "the first wall", second: "a second wall", undo: "undo" };
const APP_RUNS = 5;

const PROBLEMS = [
  ["cow", "0 100000", 22],
  ["cow --engine queue", "0 100000", 22],
  ["cow --engine bidirectional", "0 100000", 22],
  ["diffusion", "", DIFFUSION.count],
  ["diffusion --engine tiles", "", DIFFUSION.count],
] as const;

function runProblems(node?: string): { row: string; ms: number; peakBytes: number }[] {
  return PROBLEMS.map(([args, input, answer]) => ({
    row: input ? `\`${args}\` on \`${input}\`` : `\`${args}\``,
    ...runCommand(args.split(" "), `${input}\n`, `${answer}\n`, node),
  }));
}

function onOtherNode(node: string, scorecard: Scorecard): void {
  const version = execFileSync(node, ["--version"], { encoding: "utf8" }).trim();
  const target = { ...MEMORY, work: `The two problems by the command, on Node ${version}: memory` };
  const print = table([`Command, on Node ${version}`, "Time", "Peak memory"]);
  for (const { row, ms, peakBytes } of runProblems(node))
    print([row, duration(ms), scorecard.record(target, row, peakBytes)]);
}

function wallsInTheApp(scorecard: Scorecard): void {
  section(
    "Walls in the terminal app",
    `Full-size Diffusion in a 120×40 pseudo-terminal, until the screen has the right count. The median of ${APP_RUNS} fresh processes, by the wall clock.`,
  );
  const problem = JSON.stringify({ sources: DIFFUSION.sources, count: Number(DIFFUSION.count) });
  const runs: (Record<string, number> | null)[] = Array.from({ length: APP_RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, [WALLS_SCRIPT, problem], { encoding: "utf8" })),
  );
  if (runs.includes(null)) return void console.log("\n**Skipped:** node-pty has no binary for this system.");
  const print = table(["Edit", "Median", "Slowest"]);
  for (const [edit, row] of Object.entries(EDITS)) {
    const times = runs.map((run) => run![edit]!).sort((a, b) => a - b);
    print([row, scorecard.record(WALL, row, times[APP_RUNS >> 1]!), duration(times.at(-1)!)]);
  }
}

export async function commands(options: Options, scorecard: Scorecard): Promise<void> {
  if (!hasCommand()) {
    section("The command", "**Skipped:** apps/tui/dist/cli.js is not built.");
    for (const target of [TIME, MEMORY, MILLION_SPEED, MILLION_MEMORY, WALL])
      scorecard.record(target, "", NaN);
    return;
  }
  section(
    "The command",
    `Whole processes, Node's start and memory included. The C++ time for a million pairs is scaled up from the first ${COW_SAMPLE}, without reading or printing.`,
  );
  const print = table(["Command", "Time", "Peak memory"]);
  for (const { row, ms, peakBytes } of runProblems())
    print([row, scorecard.record(TIME, row, ms), scorecard.record(MEMORY, row, peakBytes)]);

  const pairs = cowPairs(1_000_000, options.seed);
  const { ms, peakBytes } = runCommand(
    ["cow"],
    pairs.map(({ from, to }) => `${from} ${to}\n`).join(""),
    pairs.map(({ from, to }) => `${oracleCow(from, to)}\n`).join(""),
  );
  const sample = await race([cppCow("textbook", options.seed)], 3 * options.budgetMs);
  const textbook = (meanMs(sample, "textbook C++") / COW_SAMPLE) * pairs.length;
  scorecard.record(MILLION_SPEED, "", textbook / ms);
  print(["`cow` on a million pairs", duration(ms), scorecard.record(MILLION_MEMORY, "", peakBytes)]);
  print(["textbook C++ on the same", duration(textbook), memory(NaN)]);
  if (options.otherNode) onOtherNode(options.otherNode, scorecard);
  wallsInTheApp(scorecard);
}
