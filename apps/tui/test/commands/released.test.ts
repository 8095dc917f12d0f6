import { readFileSync } from "node:fs";
import { PROBLEMS } from "@breadth/judge";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { BUNDLE } from "../../scripts/bundle.js";
import { createProgram } from "../../src/cli/program.js";

// Scripts depend on all of these. Add to the lists; never remove or change an entry. "=" takes a value.
const search = "--engine= --json --watch --timeout= --max-states=";
const grids = `${search} --moves= --steps= --layers --png=`;
const RELEASED = {
  cow: `[N] [K] --ways --path --moves= --min= --max= --blocked= ${search}`,
  diffusion: `[file] --source= --minutes= ${grids}`,
  map: `<file> --from= --to= --ways --path --flood --wrap --wall= --open= --start= --goal= --threshold= --field= --scen= ${grids}`,
  open: "<file>",
  problems: "[id]",
  solve: "<id>",
  check: "<id> <command> --cases= --seed= --time-limit=",
};
const RELEASED_PROBLEMS =
  "poj-3278 boj-1697 boj-12851 boj-13549 boj-13913 cf-520b abc188-f agc033-a boj-7576 uva-11624";

const commands = createProgram().commands;

test.each(Object.entries(RELEASED))("%s still takes its released arguments and flags", (name, released) => {
  const command = commands.find((one) => one.name() === name);
  const flags = command.options.map((option) => option.long + (option.required ? "=" : ""));
  expect(flags).toEqual(expect.arrayContaining(released.match(/--\S+/g) ?? []));
  expect(command.registeredArguments.length).toBeGreaterThanOrEqual(released.match(/[[<]/g).length);
  const required = command.registeredArguments.filter((word) => word.required);
  expect(required.length).toBeLessThanOrEqual(released.split("<").length - 1);
});

test("the released judge problems are all there", () => {
  const names = PROBLEMS.flatMap(({ id, aliases = [] }) => [id, ...aliases.map((alias) => alias.id)]);
  expect(names).toEqual(expect.arrayContaining(RELEASED_PROBLEMS.split(" ")));
});

test("the manual names every flag", () => {
  const manual = ["commands", "judge", "maps"].map((page) =>
    readFileSync(new URL(`../../../../docs/${page}.md`, import.meta.url)),
  );
  const flags = commands.flatMap((command) => command.options.map((option) => option.long));
  expect(flags.filter((flag) => !manual.join().includes(`\`${flag}`))).toEqual([]);
});

test("cow and diffusion load neither Ink nor the map libraries, which would pass the judge's 64 MiB", async () => {
  const { outputs } = (await build({ ...BUNDLE, write: false })).metafile;
  const loaded = new Set(
    Object.keys(outputs).filter((file) => /\/(cli|(cow|diffusion)-\w+)\.js$/.test(file)),
  );
  expect(loaded.size).toBe(3);
  for (const file of loaded) {
    for (const { path, kind, external } of outputs[file].imports)
      if (kind === "import-statement" && !external) loaded.add(path);
  }
  const inputs = [...loaded].flatMap((file) => Object.keys(outputs[file].inputs));
  const libraries = new Set(inputs.flatMap((input) => input.match(/(?<=\.pnpm\/)[^/]+?(?=@\d)/g) ?? []));
  expect([...libraries].sort()).toEqual(["@exodus+bytes", "commander"]);
});
