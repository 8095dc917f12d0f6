/** Adds up the sizes of a flood's layers from whole runs and blocks of cells, each in O(1). */
export class LayerTally {
  /** By step: the layer's size less that of the layer before, in part. */
  private readonly changes: Float64Array;
  /** The rest of that change, less the rest at the step before. */
  private readonly bends: Float64Array;

  constructor(private readonly steps: number) {
    this.changes = new Float64Array(steps + 2);
    this.bends = new Float64Array(steps + 2);
  }

  /** One cell in each of `count` layers, all within the steps. */
  addRun(distance: number, count: number): void {
    this.changes[distance]!++;
    this.changes[distance + count]!--;
  }

  /** The open rows strictly between two lines `height` apart, whose distances at `places` give all the others. */
  addBand(
    height: number,
    places: readonly number[],
    above: readonly number[],
    below: readonly number[],
  ): void {
    const at = (column: number, row: number): number =>
      Math.min(above[column]! + row, below[column]! + height - row);
    const lastRising = (column: number): number =>
      Math.min(Math.floor((below[column]! + height - above[column]!) / 2), height - 1);
    for (let left = 0; left < places.length; left++) {
      // A block leaves out its right edge, so the last place gets one that is a cell wide.
      const right = Math.min(left + 1, places.length - 1);
      const width = places[right]! - places[left]!;
      const past = right === left ? 1 : 0;
      const turns = [lastRising(left), lastRising(right)];
      let first = 1;
      for (const last of [Math.min(...turns), Math.max(...turns), height - 1]) {
        if (last < first) continue;
        const rows = last - first + 1;
        const [firstLeft, lastLeft] = [at(left, first), at(left, last)];
        const [firstRight, lastRight] = [at(right, first) + past, at(right, last) + past];
        // In each row a run starts at the left place and one beside the right place, and both end at the peak.
        const firstPeak = (firstLeft + firstRight + width + past) / 2;
        const lastPeak = (lastLeft + lastRight + width + past) / 2;
        this.change(firstLeft, lastLeft, rows, 1);
        this.change(firstRight + 1, lastRight + 1, rows, 1);
        this.change(Math.floor(firstPeak) + 1, Math.floor(lastPeak) + 1, rows, -1);
        this.change(Math.ceil(firstPeak), Math.ceil(lastPeak), rows, -1);
        first = last + 1;
      }
    }
  }

  /** Reports each layer that has a cell. */
  report(onLayer: (step: number, size: number) => void): void {
    let [rest, size] = [0, 0];
    // A `for` this long would wake V8's optimizing compiler, which adds 4 MiB to a process that is about to end.
    this.changes.subarray(0, this.steps + 1).forEach((change, step) => {
      rest += this.bends[step]!;
      size += change + rest;
      if (size > 0) onLayer(step, size);
    });
  }

  /** A change for each of some rows: all at one step, or at each step from the first row's to the last's. */
  private change(first: number, last: number, rows: number, by: number): void {
    const beyond = this.steps + 1;
    if (first === last) {
      this.changes[Math.min(first, beyond)]! += by * rows;
      return;
    }
    this.bends[Math.min(first, last, beyond)]! += by;
    this.bends[Math.min(Math.max(first, last) + 1, beyond)]! -= by;
  }
}
