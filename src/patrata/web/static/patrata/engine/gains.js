// How much benefit each variable is likely to settle. It mirrors screening/gains.py, which explains it.

import { UNSETTLED } from "./rules.js";
import { append, frequency, overlap } from "./values.js";

const [STALLED, UNCONFIRMED, REPLACING, UNWANTED, DOUBTED, PROMISING] = [0.01, 0.5, 0.1, 0.2, 0.01, 6];
const TELLING = 2;

/** @type {<K>(map: Map<K, number>, key: K, amount: number) => void} */
export const add = (map, key, amount) => void map.set(key, (map.get(key) ?? 0) + amount);

/** How far a rule waits on each variable and test, and the share of a scheme's worth that it stakes.
 * @typedef {{variables: Map<string, number>, tests: Map<number, number>, share: number}} Needs */

export class Gains {
  /** @param {import("./screening.js").Screening} screening
   * @param {Scheme | null} only */
  constructor(screening, only) {
    this.screening = screening;
    this.tests = screening.rules.tests;
    const { unasked, domains } = screening.rules;
    this.chances = this.tests.map((test, n) =>
      screening.values[test.variable] === domains[test.variable]
        ? (unasked[n] ??= this.chance(test, screening.outcomes[n]))
        : this.chance(test, screening.outcomes[n]),
    );
    /** @type {Map<string, number>} */
    this.byVariable = new Map();
    /** @type {Map<number, number>} */
    this.byTest = new Map();
    /** @type {Map<string, {scheme: Scheme, stake: number, tests: Map<number, number>}[]>} */
    this.waiting = new Map();
    /** @type {Set<string>} */
    this.sorted = new Set();
    /** @type {Map<Scheme, Set<number>>} */
    this.mattering = new Map();
    const won = screening.rules.schemes.filter((scheme) => scheme.claimable && screening.status(scheme) === "eligible");
    /** @type {Map<number, Needs>} */
    this.byRule = new Map();
    for (const scheme of only ? [only] : screening.considered) {
      if (screening.status(scheme) !== "needs_info" || !(only || scheme.claimable)) continue;
      const doubted = scheme.machine && scheme.routes.some((route) => screening.truth(route) === false);
      const promising = scheme.machine && scheme.targets.some((n) => screening.outcomes[n] && this.tests[n].points >= TELLING && this.tests[n].variable !== screening.rules.bundle.place);
      const weight = only ? 1 : (doubted ? DOUBTED : promising ? PROMISING : 1) * (screening.needs.length && !screening.isWanted(scheme) ? UNWANTED : 1);
      const rivals = won.filter((s) => s.family === scheme.family || s.oneOf.some((name) => scheme.oneOf.includes(name)));
      this.share(scheme, Math.max(scheme.stake - Math.max(0, ...rivals.map(({ stake }) => stake)), scheme.stake * REPLACING) * weight);
    }
  }

  /** @type {(test: Test, holds: boolean | null) => number} */
  chance({ variable, allowed }, holds) {
    if (holds !== null) return Number(holds);
    const [fact, possible] = [this.screening.rules.fact(variable), this.screening.values[variable]];
    const passing = /** @type {Possible} */ (overlap(allowed, possible));
    return Math.min(Math.max(frequency(fact, variable, passing) / frequency(fact, variable, possible), 0.001), 0.999);
  }

  /** @type {(scheme: Scheme, worth: number) => void} */
  share(scheme, worth) {
    const found = this.byRule.get(scheme.rule) ?? this.needs(scheme);
    this.byRule.set(scheme.rule, found);
    const stake = worth * found.share;
    for (const [variable, need] of found.variables) {
      add(this.byVariable, variable, stake * Math.min(need, 1));
      append(this.waiting, variable, { scheme, stake, tests: found.tests });
    }
    for (const [n, need] of found.tests) add(this.byTest, n, stake * need);
  }

  /** @type {(scheme: Scheme) => Needs} */
  needs(scheme) {
    const { chances, tests, screening } = this;
    const open = scheme.clauses
      .filter((clause) => !clause.some((n) => screening.outcomes[n]))
      .map((clause) => {
        const undecided = clause.filter((n) => screening.outcomes[n] === null);
        return {
          lenient: clause.includes(UNSETTLED),
          chance: 1 - undecided.reduce((misses, n) => misses * (1 - chances[n]), 1),
          askable: undecided.filter((n) => !screening.profile.closed.has(tests[n].variable)),
        };
      });
    const likely = open.reduce((product, clause) => product * (clause.lenient ? 1 : clause.chance), 1);
    const stuck = open.filter((clause) => !clause.askable.length);
    const discount = stuck.some((clause) => !clause.lenient) ? STALLED : stuck.length ? UNCONFIRMED : 1;
    /** @type {Map<string, number>} */
    const needs = new Map();
    /** @type {Map<number, number>} */
    const testNeeds = new Map();
    for (const { askable } of open.filter((clause) => !(clause.lenient && stuck.length))) {
      const reach = askable.reduce((sum, n) => sum + chances[n], 0);
      for (const n of askable) {
        add(needs, tests[n].variable, chances[n] / reach);
        add(testNeeds, n, chances[n] / reach);
      }
    }
    const effort = [...needs.values()].reduce((sum, need) => sum + Math.min(need, 1), 0);
    return { variables: needs, tests: testNeeds, share: (Math.max(likely, 1e-12) * discount) / Math.max(effort, 1) };
  }

  /** The schemes whose status this variable, or one test of it, can change. Largest stake first.
   * @param {string} variable
   * @param {number | null} test */
  *atStake(variable, test = null) {
    const waiting = this.waiting.get(variable) ?? [];
    if (!this.sorted.has(variable)) waiting.sort((a, b) => Math.fround(b.stake) - Math.fround(a.stake));
    this.sorted.add(variable);
    for (const { scheme, tests } of waiting) {
      if (test !== null && !tests.has(test)) continue;
      const mattering = this.mattering.get(scheme) ?? this.screening.mattering(scheme, this.screening.profile.closed);
      this.mattering.set(scheme, mattering);
      if (test === null ? [...mattering].some((n) => this.tests[n].variable === variable) : mattering.has(test)) yield scheme;
    }
  }
}
