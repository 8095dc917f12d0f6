// Labels the junctions, in rounds without a branch for each corridor. A junction is listed whenever its label falls,
// so any order gives the distances. It waits while it is far ahead of the least, which keeps corrections few.
import { DONE, OUT_OF_ROOM, PAUSED, reserve } from "../layout";
import { blockCount, countOf, firstJunction, JUNCTION, LABEL, LENGTHS, MOST_JUNCTIONS } from "./blocks";

/** The greatest label without a sign, and still below 0 when a corridor is added to it. */
const UNREACHED: u32 = 0x80000000;
const FARTHEST_AHEAD: u32 = 96;

let listBytes: u32 = 0;
let front: u32 = 0;
let frontEnd: u32 = 0;
let spare: u32 = 0;
let least: u32 = 0;
let labelled: u32 = 0;

export function placeSearch(): void {
  listBytes = blockCount * MOST_JUNCTIONS * 4;
  front = reserve(listBytes);
  spare = reserve(listBytes);
}

/** Call when no block is stale. */
export function beginSearch(): void {
  for (let block: u32 = 0; block < blockCount; block++) {
    const first = firstJunction(block);
    for (
      let junction = first, past = first + countOf(block) * JUNCTION;
      junction < past;
      junction += JUNCTION
    )
      store<u32>(junction, UNREACHED, LABEL);
  }
  frontEnd = front;
  least = 0;
  labelled = 0;
}

/* inline */ export function offer(end: u32, junction: u32, label: u32): u32 {
  const old = load<u32>(junction, LABEL);
  store<u32>(junction, min(old, label), LABEL);
  store<u32>(end, junction);
  return end + (u32(label < old) << 2);
}

export function seedJunction(junction: u32): void {
  frontEnd = offer(frontEnd, junction, 0);
}

/* inline */ function follow(end: u32, junction: u32, exit: u32, label: u32): u32 {
  return offer(end, load<u32>(junction + exit * 4), label + u32(load<u16>(junction + exit * 2, LENGTHS)));
}

function runRound(): void {
  const horizon = least + FARTHEST_AHEAD;
  let nearest = UNREACHED;
  let end = spare;
  for (let head = front, past = frontEnd; head < past; head += 4) {
    const junction = load<u32>(head);
    const label = load<u32>(junction, LABEL);
    nearest = min(nearest, label);
    if (label > horizon) {
      store<u32>(end, junction);
      end += 4;
      continue;
    }
    end = follow(follow(end, junction, 0, label), junction, 1, label);
    end = follow(follow(end, junction, 2, label), junction, 3, label);
  }
  const used = front;
  front = spare;
  frontEnd = end;
  spare = used;
  least = nearest;
}

/** Runs rounds until about `count` junctions have had a turn. */
export function run(count: i32): i32 {
  while (frontEnd !== front) {
    if ((frontEnd - front + 4) * 4 > listBytes) return OUT_OF_ROOM;
    if (count <= 0) return PAUSED;
    count -= (frontEnd - front) >> 2;
    labelled += (frontEnd - front) >> 2;
    runRound();
  }
  return DONE;
}

export function currentKey(): u32 {
  return least;
}

/** A junction counts once for each turn. */
export function cellsReached(): u32 {
  return labelled;
}
