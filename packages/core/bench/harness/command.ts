import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Usage } from "../jobs/report-usage.js";
import { quietMs } from "./clock.js";
import { jobFile } from "./jobs.js";
import { scratchFile } from "./scratch.js";

// Relative to the bundle, dist/main.js.
const COMMAND = fileURLToPath(new URL("../../../../apps/tui/dist/cli.js", import.meta.url));

export function hasCommand(): boolean {
  return existsSync(COMMAND);
}

/** The least time and the most memory of three runs, from file to file as on a judge. */
export function runCommand(
  args: readonly string[],
  input: string,
  expected: string,
  node = process.execPath,
): { ms: number; peakBytes: number } {
  const [inputFile, outputFile] = [scratchFile(), scratchFile()];
  writeFileSync(inputFile, input);
  const preload = ["--import", pathToFileURL(jobFile("report-usage")).href];
  const figures = { ms: Infinity, peakBytes: 0 };
  for (let run = 0; run < 3; run++) {
    const files = [openSync(inputFile, "r"), openSync(outputFile, "w")];
    const start = performance.now();
    const { status, output } = spawnSync(node, [...preload, COMMAND, ...args], {
      stdio: [...files, "inherit", "pipe"],
    });
    const wall = performance.now() - start;
    for (const file of files) closeSync(file);
    assert(
      status === 0 && readFileSync(outputFile, "utf8") === expected,
      `breadth ${args.join(" ")} gave a wrong answer`,
    );
    const usage: Usage = JSON.parse(String(output[3]));
    figures.ms = Math.min(figures.ms, quietMs(wall, usage.cpuMs));
    figures.peakBytes = Math.max(figures.peakBytes, usage.peakBytes);
  }
  return figures;
}
