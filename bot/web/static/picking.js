// Walking the steps that the server offers, until they spell a move. It knows no rules.

export const isCell = (step) => /\d$/.test(step);

export class Picking {
  constructor(choices = []) {
    this.choices = choices;
    this.firsts = new Set(choices.map((choice) => choice.steps[0]));
    this.words = [...this.firsts].filter((step) => !isCell(step));
    this.clear();
  }

  clear() {
    this.path = [];
    this.early = null; // a cell that was touched before its word
  }

  get fitting() {
    return this.choices.filter(({ steps }) => this.path.every((step, n) => step === steps[n]));
  }

  get next() {
    return new Set(this.fitting.map(({ steps }) => steps[this.path.length]));
  }

  /** The cells that a chain has dealt with so far. */
  get hits() {
    return this.fitting[0]?.hits?.slice(0, Math.max(0, this.path.length - 1)) ?? [];
  }

  /** The words that could go on a cell. */
  wordsFor(cell) {
    return this.choices.filter(({ steps }) => steps[1] === cell).map(({ steps }) => steps[0]);
  }

  /** Whether a step neither goes on from those so far nor begins another move. */
  misses(step) {
    if (this.next.has(step) || this.firsts.has(step)) return false;
    return this.path.length > 0 || !this.wordsFor(step).some((word) => !isCell(word));
  }

  /** Returns the move, once there is one. */
  take(step) {
    const early = this.early;
    this.early = null;
    if (this.next.has(step)) this.path.push(step);
    else if (this.firsts.has(step)) this.path = this.path[0] === step && isCell(step) ? [] : [step];
    else if (!this.words.length) this.path = [];
    else if (this.wordsFor(step).length) [this.path, this.early] = [[], step];
    if (early && this.next.has(early) && !isCell(step)) this.path.push(early);
    const whole = this.fitting.find(({ steps }) => steps.length === this.path.length);
    if (whole) this.clear();
    return whole?.move;
  }
}
