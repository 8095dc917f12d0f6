const LONGEST_STRIDE = 2048;

/** Says when to look at the budget: about once a millisecond, however slow the user's functions are. */
export class Pace {
  private stride = 16;
  /** The work that may be done before the next look. */
  untilCheck = 16;
  private checkedAt = 0;

  /** Counts one state's moves. */
  isDue(moves: number): boolean {
    this.untilCheck -= moves + 1;
    return this.untilCheck <= 0;
  }

  checked(now: number): void {
    this.stride =
      now - this.checkedAt < 1 ? Math.min(this.stride * 2, LONGEST_STRIDE) : Math.ceil(this.stride / 2);
    this.untilCheck = this.stride;
    this.checkedAt = now;
  }
}
