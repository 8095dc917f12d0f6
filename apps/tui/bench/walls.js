// For the benchmark's `commands` section: puts walls on full-size Diffusion in a real 120×40 pseudo-terminal.
// Prints JSON: for each edit, the time from its key until the screen has the right count.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { KEYS, pty, TerminalSession } from "../test/app/terminal-session.js";

const { sources, count } = JSON.parse(process.argv[2]);
const answer = (walls) => `${(count - walls).toLocaleString("en-US")} cells reached in 2,020 steps.`;

/** A wall that is in line with no source, nor beside another wall, takes away its own cell alone. */
function checkCursor(app) {
  const [x, y] = /cursor (-?\d+),(-?\d+)/.exec(app.text).slice(1).map(Number);
  assert(sources.every((source) => source.x !== x && source.y !== y));
}

async function measure(app) {
  const edit = async (key, walls) => {
    await sleep(300);
    checkCursor(app);
    return app.timeKey(key, answer(walls));
  };
  await app.see(/step +\d/);
  await app.timeKey(KEYS.end, answer(0));
  await app.timeKey("e", "cursor ");
  const first = await edit("w", 1);
  app.press(KEYS.right + KEYS.up + KEYS.up);
  return { first, second: await edit("w", 2), undo: await edit("u", 1) };
}

if (pty) {
  const app = new TerminalSession(["diffusion", "--paused"], { columns: 120, rows: 40 });
  console.log(JSON.stringify(await measure(app).finally(() => app.close())));
} else {
  console.log("null");
}
