// Runs the built command in a real pseudo-terminal, and reads its screen through a terminal emulator.
// The tests, the benchmark and the README's recording all use it.
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import xterm from "@xterm/headless";

/** `null` where node-pty has no binary that runs on this system. */
export const pty = await import("node-pty").catch(() => null);

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  backspace: "\x7f",
};

export class TerminalSession {
  /** Every byte that the program has written. */
  output = "";

  constructor(
    args = [],
    { columns = 80, rows = 24, env = {}, cwd, light = false, node = [], piped, shell } = {},
  ) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const pipe = piped === undefined ? [] : ["sh", "-c", 'printf %s "$0" | "$@"', piped];
    const [command, ...words] = shell ?? [...pipe, process.execPath, ...node, CLI, ...args];
    this.child = pty.spawn(command, words, {
      cols: columns,
      rows,
      cwd,
      env: { PATH: process.env.PATH, TERM: "xterm-256color", COLORTERM: "truecolor", ...env },
    });
    this.terminal.parser.registerOscHandler(11, () => {
      this.child.write(`\x1b]11;rgb:${light ? "ffff/ffff/ffff" : "0d0d/1111/1717"}\x07`);
      return true;
    });
    this.terminal.onData((reply) => this.child.write(reply));
    this.child.onData((data) => {
      this.output += data;
      this.terminal.write(data);
    });
    this.exited = new Promise((resolve) => {
      this.child.onExit((exit) => this.terminal.write("", () => resolve(exit)));
    });
  }

  get text() {
    const { active } = this.terminal.buffer;
    const line = (_, row) => active.getLine(active.baseY + row).translateToString(true);
    return Array.from({ length: this.terminal.rows }, line).join("\n");
  }

  /** Whether the screen holds a whole frame. */
  get settled() {
    return !this.terminal.modes.synchronizedOutputMode;
  }

  press(keys) {
    this.child.write(keys);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  /** Waits for a text or a pattern to be on the screen. */
  async see(expected, patienceMs = 40_000) {
    const deadline = Date.now() + patienceMs;
    const shown = () =>
      typeof expected === "string" ? this.text.includes(expected) : expected.test(this.text);
    while (!(this.settled && shown())) {
      if (Date.now() > deadline) throw new Error(`Never saw ${expected} on this screen:\n${this.text}`);
      await sleep(5);
    }
  }

  /** The milliseconds from sending a key until the screen shows what it did. */
  async timeKey(key, effect) {
    const start = performance.now();
    this.press(key);
    await this.see(effect);
    return performance.now() - start;
  }

  close() {
    this.child.kill("SIGKILL");
    return this.exited;
  }
}
