// Times the built app in a real 120×40 pseudo-terminal, from outside, while it plays full-size Diffusion.
import { setTimeout as sleep } from "node:timers/promises";
import { KEYS, pty, TerminalSession } from "../test/app/terminal-session.js";

const END_OF_FRAME = "\x1b[?2026l";
// Loaded into the app, so that it reports its own CPU time on any system: it puts it in the window's title.
const REPORT_CPU = `data:text/javascript,process.on("SIGUSR2", () => {
  const { user, system } = process.cpuUsage();
  process.stdout.write("\\x1b]0;" + (user + system) + "\\x07");
})`;

async function cpuSeconds(app) {
  const title = new Promise((resolve) => app.terminal.onTitleChange(resolve));
  app.child.kill("SIGUSR2");
  return Number(await title) / 1e6;
}

/** Frames a second, CPU use and bytes written, over a few seconds. */
async function watch(app, seconds) {
  const cpu = await cpuSeconds(app);
  const [from, start] = [app.output.length, performance.now()];
  await sleep(seconds * 1000);
  const elapsed = (performance.now() - start) / 1000;
  const frames = app.output.slice(from).split(END_OF_FRAME).length - 1;
  return { fps: frames / elapsed, cpu: ((await cpuSeconds(app)) - cpu) / elapsed };
}

async function measure(app) {
  await app.see(/step +\d/);
  app.press("r");
  const playing = await watch(app, 8);
  const keys = [];
  for (let round = 0; round < 15; round++) {
    keys.push(await app.timeKey(" ", "space play"));
    keys.push(await app.timeKey(" ", "space pause"));
    await sleep(50);
  }
  keys.push(await app.timeKey(KEYS.end, "20,312,088 cells reached in 2,020 steps."));
  for (let step = 2019; step > 2000; step--) {
    keys.push(await app.timeKey(KEYS.left, new RegExp(`step +${step.toLocaleString("en-US")} `)));
  }
  // Node collects garbage for some seconds after it goes idle.
  await sleep(10_000);
  return { playing, keys: keys.sort((a, b) => a - b), paused: await watch(app, 5) };
}

console.log("### The terminal app: Diffusion at 120×40\n");
if (pty) {
  const app = new TerminalSession(["diffusion", "--watch"], {
    columns: 120,
    rows: 40,
    node: ["--import", REPORT_CPU],
  });
  const { playing, keys, paused } = await measure(app).finally(() => app.close());
  const percent = (share) => `${(share * 100).toFixed(share < 0.01 ? 2 : 0)}% of a core`;
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  const verdict = (met) => (met ? "met" : "missed");
  const [median, worst] = [keys[keys.length >> 1], keys.at(-1)];
  row("Measure", "Result", "Target", "");
  row("---", "---", "---", "---");
  row(
    "Frames a second",
    `${playing.fps.toFixed(1)}, on ${percent(playing.cpu)}`,
    "30",
    verdict(playing.fps >= 30),
  );
  row(
    `Key to screen, ${keys.length} keys`,
    `median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`,
    "under 100 ms",
    verdict(worst < 100),
  );
  row(
    "Paused",
    `${percent(paused.cpu)}, ${paused.fps} frames`,
    "none (under 0.1%)",
    verdict(paused.cpu < 0.001 && paused.fps === 0),
  );
} else {
  console.log("Skipped: node-pty has no binary for this system.");
}
