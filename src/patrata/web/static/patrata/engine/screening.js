// One person's statuses, amounts and order. It mirrors screening/result.py, ranking.py and rules/clauses.py.

import { STATUSES, testsOf, UNSETTLED } from "./rules.js";
import { append, isExact, overlap, sortedBy, within } from "./values.js";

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
   * @param {string | null} collection */
  constructor(rules, profile, collection) {
    this.rules = rules;
    this.profile = profile;
    this.values = profile.values;
    this.outcomes = rules.outcomes(profile.values);
    this.statuses = new Map(rules.schemes.map((scheme) => [scheme, rules.status(scheme, this.outcomes)]));
    const held = new Set(rules.schemes.filter(({ grant }) => grant !== null && this.outcomes[grant]).map((s) => s.family));
    this.received = rules.schemes.filter((scheme) => held.has(scheme.family));
    /** The schemes that results and questions are about. */
    this.considered = rules.schemes.filter((s) => !held.has(s.family) && (!collection || s.collections.includes(collection)));
    /** @type {Map<Scheme, Score>} */
    this.scores = new Map();
  }

  /** @param {Scheme} scheme */
  status(scheme) {
    return /** @type {Status} */ (this.statuses.get(scheme));
  }

  /** Someone of the same place, of whom nothing else is known. */
  ofNeighbour() {
    const { place } = this.rules.bundle;
    return new Screening(this.rules, this.rules.profiles([{ given: place ? { [place]: this.values[place] } : {}, closed: [] }])[0], null);
  }

  /** @param {Formula} formula */
  truth(formula) {
    return this.rules.truth(formula, this.values);
  }

  /** @param {string} variable */
  canAsk(variable) {
    return !this.profile.closed.has(variable) && !isExact(this.values[variable]);
  }

  /** @param {Scheme} scheme */
  isRecommended(scheme) {
    return scheme.claimable && ["eligible", "to_confirm"].includes(this.status(scheme));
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
    for (const test of testsOf(scheme.formula).filter((n) => this.outcomes[n]).map((n) => this.rules.tests[n])) {
      const { name } = this.rules.fact(test.variable);
      if (test.points) score.matches[name] = Math.max(score.matches[name] ?? 0, test.points);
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
    /** @type {Map<string, Scheme[]>} */
    const families = new Map();
    for (const scheme of this.considered) append(families, scheme.family, scheme);
    const standing = (/** @type {Scheme} */ s) => [STATUSES.indexOf(this.status(s)), Number(!s.claimable)];
    const shown = new Set(
      [...families.values()].map(
        (family) => sortedBy(family, (s) => [...standing(s), this.score(s).doubts, -this.score(s).worth, Number(!s.isHead)])[0],
      ),
    );
    return sortedBy(this.considered.filter((scheme) => shown.has(scheme)), (scheme) => {
      const { relevance, worth, fit } = this.score(scheme);
      return [...standing(scheme), relevance, -worth, -fit];
    });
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
