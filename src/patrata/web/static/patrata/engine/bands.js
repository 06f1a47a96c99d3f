// Cutting a number's range into bands. It mirrors screening/bands.py.

import { compare, frequency, interval, rounded, sortedBy } from "./values.js";

export const MAX_BANDS = 7;

/** @type {(test: Test, possible: Interval, fact: Fact) => Point[]} */
export function cutsOf(test, possible, fact) {
  const { low, high } = interval(test.allowed);
  /** @type {Point[]} */
  const cuts = [low, fact.whole ? [high[0] + 1, 0] : [high[0], high[1] + 1]];
  return cuts.filter((cut) => compare(possible.low, cut) < 0 && compare(cut, possible.high) <= 0 && cut[0] !== Infinity);
}

/** @type {(cut: Point, fact: Fact) => Point} */
const endBefore = (cut, fact) => (fact.whole ? [cut[0] - 1, 0] : [cut[0], cut[1] - 1]);

/** @typedef {{cut: Point, stake: number, tests: number[]}} Candidate */

/** Cuts, best first.
 * @param {Candidate[]} candidates
 * @param {Interval} possible
 * @param {Fact} fact
 * @param {(candidate: Candidate) => boolean} matters */
export function* bestCuts(candidates, possible, fact, matters) {
  const waiting = sortedBy(candidates, ({ cut }) => cut);
  const shares = waiting.map(({ cut }) => frequency(fact, fact.name, { low: possible.low, high: endBefore(cut, fact) }));
  shares.push(frequency(fact, fact.name, possible));
  const running = [0];
  for (const { stake } of waiting) running.push(running[running.length - 1] + stake);
  /** @type {(after: number, before: number) => number} */
  const cost = (after, before) => Math.max(shares[before] - (shares[after] ?? 0), 0.001) * (running[before] - running[after + 1]);
  const made = [-1, waiting.length];
  const left = new Set(waiting.keys());
  const saving = (/** @type {number} */ position) => {
    const slot = made.findIndex((other) => other > position);
    const [after, before] = [made[slot - 1], made[slot]];
    return rounded(cost(after, before) - cost(after, position) - cost(position, before));
  };
  while (left.size) {
    for (const position of sortedBy(left, (each) => [-saving(each)])) {
      left.delete(position);
      if (!matters(waiting[position])) continue;
      made.splice(made.findIndex((other) => other > position), 0, position);
      yield waiting[position].cut;
      break;
    }
  }
}

/** @type {(cuts: Point[], possible: Interval, fact: Fact) => Interval[]} */
export function bandsBetween(cuts, possible, fact) {
  const starts = [possible.low, ...sortedBy(cuts, (cut) => cut)];
  return starts.map((low, n) => ({ low, high: starts[n + 1] ? endBefore(starts[n + 1], fact) : possible.high }));
}
