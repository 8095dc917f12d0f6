import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { MAP_KINDS } from "./inputs/generators.js";
import { MOVE_SETS, type MoveSet } from "./inputs/oracle.js";
import { TERRAIN_KINDS } from "./inputs/terrains.js";

const KINDS = [...MAP_KINDS, ...TERRAIN_KINDS];

export interface Options {
  readonly sections: readonly string[];
  readonly mapNames: readonly string[] | undefined;
  readonly sizes: readonly number[] | undefined;
  readonly moves: readonly MoveSet[];
  readonly folder: string | undefined;
  readonly otherNode: string | undefined;
  readonly peers: "none" | "sampled" | "all";
  readonly budgetMs: number;
  readonly seed: number;
  readonly writesPage: boolean;
}

function usage(sections: readonly string[]): string {
  return `Usage: pnpm bench [SECTION...] [options]

Sections (default: all): ${sections.join(", ")}, terminal, site

  --map NAME,...    only maps with NAME in their name: ${KINDS.join(", ")}
  --size N,...      sides of the maps (default: by section, from 256 to 4096)
  --moves SET,...   moves of the fields: ${MOVE_SETS.join(", ")}
  --maps FOLDER     add its Moving AI maps of side 256 or more; "--map .map" keeps them alone
  --peers WHICH     none, sampled (default: each on the maps that it builds in seconds) or all (up to 2048²)
  --node FILE       take the command's memory with this Node too
  --budget MS       time for each contender on each row (default: 120); more is steadier
  --seed N          other maps and queries (default: 1)
  --write           put the summary into docs/performance.md; the rows of other sections stay

Example: pnpm bench fields --map rooms --size 1024 --moves four`;
}

function oneOf<Choice extends string>(what: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (!choice) throw new Error(`"${value}" is no ${what}. Use ${choices.join(", ")}.`);
  return choice;
}

function whole(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`${flag} takes a whole number from ${min} to ${max}, not "${text}".`);
}

/** Gives the help text when that is what was asked for. */
export function readOptions(args: string[], sections: readonly string[]): Options | string {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      map: { type: "string", multiple: true },
      size: { type: "string", multiple: true },
      moves: { type: "string", multiple: true },
      maps: { type: "string" },
      node: { type: "string" },
      peers: { type: "string", default: "sampled" },
      budget: { type: "string", default: "120" },
      seed: { type: "string", default: "1" },
      write: { type: "boolean", default: false },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return usage(sections);
  const list = (given: string[] | undefined): string[] | undefined =>
    given?.flatMap((text) => text.split(","));
  const folder = values.maps && resolve(process.env.INIT_CWD ?? ".", values.maps);
  if (folder !== undefined && !existsSync(folder)) throw new Error(`There is no folder "${values.maps}".`);
  const otherNode = values.node && resolve(process.env.INIT_CWD ?? ".", values.node);
  if (otherNode !== undefined && !existsSync(otherNode))
    throw new Error(`There is no file "${values.node}".`);
  const mapNames = list(values.map);
  const unknown = mapNames?.find((name) => !KINDS.some((kind) => kind.includes(name.toLowerCase())));
  if (unknown && !folder) throw new Error(`No map is named "${unknown}". Use ${KINDS.join(", ")}.`);
  return {
    sections: positionals.length > 0 ? positionals.map((name) => oneOf("section", name, sections)) : sections,
    mapNames,
    sizes: list(values.size)?.map((size) => whole("--size", size, 32, 8192)),
    moves: list(values.moves)?.map((moves) => oneOf("move set", moves, MOVE_SETS)) ?? MOVE_SETS,
    folder,
    otherNode,
    peers: oneOf("choice of peers", values.peers, ["none", "sampled", "all"]),
    budgetMs: whole("--budget", values.budget, 1, 60_000),
    seed: whole("--seed", values.seed, 0, 2 ** 30),
    writesPage: values.write,
  };
}
