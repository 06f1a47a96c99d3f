// One person's statuses, amounts and scores. It mirrors screening/result.py and rules/clauses.py.

import { bandOf, FIRST, FITS, ranked } from "./ranking.js";
import { UNSETTLED } from "./rules.js";
import { isExact, overlap, within } from "./values.js";

/** @type {Record<string, number>} */
const PERCENT = { loan: 1, insurance: 2, savings: 5 };

/** @type {(payment: Payment) => number} */
export const lowest = ({ amounts }) => (amounts.length ? Math.min(...amounts.map(({ value }) => value)) : 0);

/** @type {(payment: Payment) => number} */
function yearlyWorth(payment) {
  const { kind, period, upTo } = payment.benefit;
  let amount = lowest(payment) * (period === "month" ? 12 : 1);
  if (kind in PERCENT) amount = Math.floor((amount * PERCENT[kind]) / 100);
  else if (period === "once") amount = Math.floor(amount / 5);
  return upTo ? Math.floor(amount / 2) : amount;
}

/** Whether one person cannot draw both.
 * @type {(a: Scheme, b: Scheme) => boolean} */
export function rulesOut(a, b) {
  /** @type {(one: Scheme, other: Scheme) => boolean} */
  const excluded = (one, other) => [one.id, one.family, ...one.oneOf].some((name) => other.excludes.includes(name));
  return a.family === b.family || a.oneOf.some((name) => b.oneOf.includes(name)) || excluded(a, b) || excluded(b, a);
}

export class Screening {
  /** @param {import("./rules.js").Rules} rules
   * @param {Profile} profile
   * @param {string | null} collection
   * @param {string[]} needs The categories that the person wants help with. */
  constructor(rules, profile, collection, needs = []) {
    this.needs = needs;
    this.rules = rules;
    this.profile = profile;
    this.values = profile.values;
    this.outcomes = rules.outcomes(profile.values);
    /** By rule, which many schemes share. */
    this.statuses = rules.bundle.rules.map((clauses) => rules.status(clauses, this.outcomes));
    const held = new Set(rules.gateways.filter(({ grant }) => this.outcomes[Number(grant)]).map((s) => s.family));
    this.received = held.size ? rules.schemes.filter((scheme) => held.has(scheme.family)) : [];
    /** The schemes that results and questions are about. */
    this.considered = rules.schemes.filter(
      (s) => (s.forPeople || needs.includes(s.categories[0])) && !held.has(s.family) && (!collection || s.collections.includes(collection)),
    );
    /** @type {Scheme[] | null} */
    this.order = null;
    /** @type {Map<Scheme, Score>} */
    this.scores = new Map();
  }

  /** @param {Scheme} scheme */
  status(scheme) {
    return scheme.listed ? "undetermined" : this.statuses[scheme.rule];
  }

  /** @param {Scheme} scheme */
  band(scheme) {
    return bandOf(this, scheme);
  }

  /** @param {Scheme} scheme */
  isWanted(scheme) {
    return scheme.categories.some((category) => this.needs.includes(category));
  }

  /** Someone of the same place, of whom nothing else is known. */
  ofNeighbour() {
    const { place } = this.rules.bundle;
    return new Screening(this.rules, this.rules.profiles([{ given: place ? { [place]: this.values[place] } : {}, closed: [] }])[0], null);
  }

  /** @type {(formula: Formula) => boolean | null} */
  truth(formula) {
    if (!Array.isArray(formula)) return this.outcomes[formula] ?? null;
    let [met, open] = [0, 0];
    for (let n = 1; n < formula.length; n++) {
      const holds = this.truth(formula[n]);
      met += Number(holds === true);
      open += Number(holds === null);
    }
    return met >= formula[0] ? true : met + open < formula[0] ? false : null;
  }

  /** @param {string} variable */
  canAsk(variable) {
    return !this.profile.closed.has(variable) && !isExact(this.values[variable]);
  }

  /** @param {Scheme} scheme */
  isRecommended(scheme) {
    if (!scheme.claimable || !["eligible", "to_confirm"].includes(this.status(scheme))) return false;
    return this.band(scheme) <= FITS;
  }

  /** @param {Scheme} scheme */
  wouldReplace(scheme) {
    const { drawn } = this.rules.bundle;
    const isDrawn = (/** @type {string} */ name) => Object.hasOwn(drawn, name) && this.truth(drawn[name]);
    return [...scheme.oneOf, ...scheme.excludes].some(isDrawn) || this.received.some((other) => rulesOut(scheme, other));
  }

  /** @type {(scheme: Scheme) => Payment[]} */
  payments(scheme) {
    return scheme.benefits.map((benefit) => {
      const [reported, official] = [true, false].map((kind) => this.candidates(benefit, kind));
      if (reported.assured) return { benefit, ...reported, outdated: official.amounts };
      return { benefit, amounts: [...reported.amounts, ...official.amounts], assured: official.assured, outdated: [] };
    });
  }

  /** @type {(benefit: Benefit, reported: boolean) => {amounts: Amount[], assured: boolean}} */
  candidates(benefit, reported) {
    const amounts = [];
    for (const amount of benefit.amounts.filter((each) => each.reported === reported)) {
      const holds = amount.when === null || this.truth(amount.when);
      if (holds !== false) amounts.push(amount);
      if (holds) return { amounts, assured: true };
    }
    const outside = amounts.flatMap(({ unless }) => (unless === null ? [] : [unless]));
    return { amounts, assured: amounts.length > 1 && !this.rules.canHold(outside, this.values) };
  }

  /** @type {(scheme: Scheme) => Score} */
  score(scheme) {
    const known = this.scores.get(scheme);
    if (known) return known;
    /** @type {Score} */
    const score = { matches: {}, preferences: 0, doubts: 0, worth: 0, fit: 0, relevance: 2 };
    if (this.status(scheme) === "not_eligible") return score;
    for (const test of scheme.targets.filter((n) => this.outcomes[n]).map((n) => this.rules.tests[n])) {
      const { name } = this.rules.fact(test.variable);
      score.matches[name] = Math.max(score.matches[name] ?? 0, test.points);
    }
    score.preferences = scheme.preferences.filter((wish) => this.truth(wish)).length;
    score.doubts = scheme.routes.filter((route) => this.truth(route) === false).length;
    score.worth = this.payments(scheme).reduce((sum, payment) => sum + yearlyWorth(payment), 0);
    score.fit = Object.values(score.matches).reduce((a, b) => a + b, 0) + score.preferences - 3 * score.doubts;
    score.relevance = score.fit >= 3 ? 0 : score.fit >= 1 ? 1 : 2;
    this.scores.set(scheme, score);
    return score;
  }

  /** Best first, one a family. */
  results() {
    return (this.order ??= ranked(this));
  }

  /** A plan for hundreds of unsure schemes helps nobody, so it takes only the first machine-read ones. */
  planned() {
    return this.results().filter((scheme, place) => place < FIRST || !scheme.machine);
  }

  /** The undecided tests that can still change the status, if the closed variables stay unknown.
   * @type {(scheme: Scheme, closed: Set<string>) => Set<number>} */
  mattering(scheme, closed) {
    const { tests } = this.rules;
    /** @type {number[][][]} */
    const [canFail, strict, lenient] = [[], [], []];
    for (const clause of scheme.clauses.filter((each) => !each.some((n) => this.outcomes[n]))) {
      const undecided = clause.filter((n) => this.outcomes[n] === null);
      const askable = undecided.filter((n) => !closed.has(tests[n].variable));
      if (clause.includes(UNSETTLED)) lenient.push(askable);
      else if (!undecided.length) return new Set();
      else {
        strict.push(askable);
        if (askable.length === undecided.length) canFail.push(askable);
      }
    }
    const goals = [canFail, strict, [...strict, ...lenient]].filter((goal) => goal.every((clause) => clause.length));
    return new Set(goals.flatMap((goal) => this.essential(goal).flat()));
  }

  /** The clauses that no other implies.
   * @param {number[][]} clauses */
  essential(clauses) {
    const { tests } = this.rules;
    /** @type {(a: Test, b: Test) => boolean} */
    const implies = (a, b) => {
      const passing = a.variable === b.variable && overlap(a.allowed, this.values[a.variable]);
      return passing !== false && (!passing || within(passing, b.allowed));
    };
    const standing = new Set(new Map(clauses.map((clause) => [clause.join(), clause])).values());
    for (const clause of [...standing]) {
      const isStronger = (/** @type {number[]} */ other) =>
        other !== clause && other.every((a) => clause.some((b) => implies(tests[a], tests[b])));
      if ([...standing].some(isStronger)) standing.delete(clause);
    }
    return [...standing];
  }
}
