// A job is a file in jobs/, run in a Node process of its own: input as an argument, output as JSON.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { FirstCall, FirstCallInput } from "../jobs/first-call.js";
import type { PeerInput, PeerResult } from "../jobs/peer.js";
import { least } from "./race.js";

export function jobFile(name: string): string {
  return fileURLToPath(new URL(`jobs/${name}.js`, import.meta.url));
}

function runJob<Output>(name: string, input: unknown, flags: string[] = []): Output {
  const args = [...flags, jobFile(name), JSON.stringify(input)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

/** The best figures of several fresh processes. */
function bestFirstCall(input: FirstCallInput, runs: number): FirstCall {
  const calls = Array.from({ length: runs }, () => runJob<FirstCall>("first-call", input));
  const best = (figure: keyof FirstCall): number => least(calls.map((call) => call[figure]));
  return {
    loadMs: best("loadMs"),
    buildMs: best("buildMs"),
    callMs: best("callMs"),
    againMs: best("againMs"),
    peakBytes: best("peakBytes"),
    addedBytes: best("addedBytes"),
  };
}

let idleBytes: number | undefined;

/** The peak memory of a job that does nothing. */
export function nodeOwnBytes(): number {
  idleBytes ??= bestFirstCall({ work: "nothing" }, 3).peakBytes;
  return idleBytes;
}

/** Its peak memory leaves out Node's own. */
export function firstCall(input: FirstCallInput, runs: number): FirstCall {
  const call = bestFirstCall(input, runs);
  return { ...call, peakBytes: call.peakBytes - nodeOwnBytes() };
}

export function runPeer(input: PeerInput): PeerResult {
  const result = runJob<PeerResult>("peer", input, ["--max-old-space-size=8192"]);
  return { ...result, peakBytes: result.peakBytes - nodeOwnBytes() };
}
