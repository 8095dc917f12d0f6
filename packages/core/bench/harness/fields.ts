import assert from "node:assert/strict";
import { type Cell, distanceField, type Grid } from "@breadth/core";
import type { BenchMap } from "../inputs/maps.js";
import { checksum, type MoveSet } from "../inputs/oracle.js";
import type { CppTask } from "./cpp.js";
import { engineContenders } from "./engines.js";
import type { Contender } from "./race.js";

export interface FieldQuery {
  readonly from: Cell;
  readonly expected: Int32Array;
}

export function haveSameBytes(...arrays: [ArrayBufferView, ArrayBufferView]): boolean {
  const [a, b] = arrays.map(({ buffer, byteOffset, byteLength }) =>
    Buffer.from(buffer, byteOffset, byteLength),
  );
  return a!.equals(b!);
}

/** A maze is contracted at its fifth field. */
const FIELDS_TO_WARM_UP = 6;

/** Every engine filling one reused array, on grids that are asked often. `spaceFor` runs on the clock. */
export function fieldContenders<Query extends FieldQuery>(
  queries: readonly Query[],
  spaceFor: (query: Query) => Grid,
  suffix = "",
): Contender[] {
  const into = new Int32Array(queries[0]!.expected.length);
  for (const query of queries)
    for (let field = 0; field < FIELDS_TO_WARM_UP; field++)
      distanceField(spaceFor(query), { from: query.from }, { into });
  into.fill(-2);
  return engineContenders(
    queries,
    (query, engine) => distanceField(spaceFor(query), { from: query.from }, { engine, into }).distances,
    (distances, { expected }) => {
      assert(haveSameBytes(distances, expected), "the field differs from the oracle's");
      // Or the next engine could pass by writing nothing.
      into.fill(-2);
    },
    suffix,
  );
}

/** Gives the task for each variant of the C++ field. */
export function cppFieldTasks(
  map: BenchMap,
  moves: MoveSet,
  queries: readonly FieldQuery[],
): (variant: string) => CppTask {
  const { file, width, height } = map.save();
  const sources = queries.flatMap(({ from }) => [from.x, from.y]);
  const answers = queries.map(({ expected }) => checksum(expected));
  return (variant) => ({ args: ["field", variant, moves, file, width, height, ...sources], answers });
}
