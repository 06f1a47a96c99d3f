// Near misses and what gateways unlock. It mirrors screening/near_miss.py.

import { partsOf, STATUSES, testsOf, UNSETTLED } from "./rules.js";
import { closed, compare, interval, overlap, sortedBy } from "./values.js";

/** @type {(way: NearMiss) => number[]} */
const distance = (way) => [way.wait?.least ?? 0, STATUSES.indexOf(way.wouldBe)];

/** @type {(lines: Line[]) => Line[]} */
const comparisons = (lines) => lines.flatMap((line) => (line.fact ? [line] : comparisons(line.parts)));

/** @type {(fact: Fact) => number} */
const months = (fact) => (fact.unit === "year" ? 12 : 1);

export class Prospects {
  /** @param {import("./screening.js").Screening} screening
   * @param {TextBundle} text */
  constructor(screening, text) {
    const { rules } = screening;
    this.screening = screening;
    this.rules = rules;
    this.text = text;
    const { gateways } = rules;
    const holds = (/** @type {Scheme} */ gateway) => screening.outcomes[Number(gateway.grant)] === true;
    this.ages = Object.values(rules.facts).filter((fact) => fact.grows && !gateways.some(({ clock }) => clock === fact.name));
    this.running = gateways.filter(holds).flatMap(({ clock }) => (clock ? [rules.facts[clock]] : []));
    this.open = gateways.filter(
      (g) => g.claimable && !holds(g) && screening.status(g) !== "not_eligible" && !screening.score(g).doubts,
    );
  }

  /** Nearest first, one a family, and none for a family that has a better result. */
  nearMisses() {
    const { screening } = this;
    const hopeful = new Set(this.rules.schemes.filter((s) => screening.status(s) !== "not_eligible").map((s) => s.family));
    const ways = screening.considered
      .filter((scheme) => !scheme.machine && scheme.claimable && !hopeful.has(scheme.family))
      .flatMap((scheme) => sortedBy(this.ways(scheme), distance).slice(0, 1));
    const sorted = sortedBy(ways, (way) => [...distance(way), -way.scheme.worth]);
    return sorted.filter((way) => sorted.find((other) => other.scheme.family === way.scheme.family) === way);
  }

  /** @param {Scheme} gateway */
  unlockedBy(gateway) {
    if (!this.open.includes(gateway)) return [];
    const waits = (/** @type {Scheme} */ s) => !["eligible", "to_confirm"].includes(this.screening.status(s));
    const isOpened = (/** @type {number} */ n) => this.rules.tests[n]?.variable === this.rules.tests[Number(gateway.grant)].variable;
    const hopeful = this.rules.schemes.filter((s) => s !== gateway && s.claimable && waits(s) && s.clauses.flat().some(isOpened));
    return sortedBy(hopeful.flatMap((scheme) => this.through(gateway, scheme)), distance);
  }

  /** @type {(scheme: Scheme) => NearMiss[]} */
  ways(scheme) {
    const { screening } = this;
    const changeable = this.leaves(scheme).filter((line) => line.remedy && screening.truth(line.formula) === false);
    return [
      ...this.open.filter((gateway) => gateway !== scheme).flatMap((gateway) => this.through(gateway, scheme)),
      ...changeable.flatMap((change) => this.given(scheme, this.meeting(change.formula)).map((way) => ({ ...way, change }))),
      ...[...this.ages, ...this.running].flatMap((fact) => this.waiting(scheme, fact, screening.values)),
    ];
  }

  /** @param {Scheme} scheme */
  leaves(scheme) {
    return comparisons(this.text.schemes[scheme.id].requirements);
  }

  /** @type {(scheme: Scheme, values: Values) => NearMiss[]} */
  given(scheme, values) {
    const wouldBe = this.rules.status(scheme.clauses, this.rules.outcomes(values, this.screening));
    return wouldBe === "not_eligible" ? [] : [{ scheme, wouldBe }];
  }

  /** @type {(gateway: Scheme, scheme: Scheme) => NearMiss[]} */
  through(gateway, scheme) {
    const values = this.meeting(Number(gateway.grant));
    const change = this.leaves(scheme).find(({ formula }) => !this.screening.truth(formula) && this.rules.truth(formula, values));
    if (!change) return [];
    if (gateway.clock) values[gateway.clock] = closed(0, 0);
    let ways = this.given(scheme, values);
    if (gateway.clock && !ways.length) ways = this.waiting(scheme, this.rules.facts[gateway.clock], values);
    return ways.map((way) => ({ ...way, change, gateway }));
  }

  /** The person's values, changed just enough to meet the formula.
   * @param {Formula} formula */
  meeting(formula, values = { ...this.screening.values }) {
    const { rules } = this;
    if (!Array.isArray(formula) && formula !== UNSETTLED) {
      const { variable, allowed } = rules.tests[formula];
      values[variable] = overlap(rules.domains[variable], allowed) ?? values[variable];
    }
    for (const part of partsOf(formula)) {
      if (!rules.truth(formula, values) && !rules.truth(part, values)) this.meeting(part, values);
    }
    return values;
  }

  /** @type {(scheme: Scheme, fact: Fact, values: Values) => NearMiss[]} */
  waiting(scheme, fact, values) {
    const now = interval(values[fact.name]);
    const tests = testsOf(scheme.formula).map((n) => this.rules.tests[n]).filter(({ variable }) => variable === fact.name);
    const starts = tests.map(({ allowed }) => interval(allowed).low).filter((low) => compare(low, now.high) > 0);
    for (const start of sortedBy(starts, (point) => point)) {
      const [least, most] = [now.high, now.low].map(([end]) => Math.ceil((start[0] - end) * months(fact)));
      /** @type {Values} */
      const later = { ...values, [fact.name]: { low: start, high: start } };
      for (const age of this.ages.filter((other) => other !== fact)) {
        const [{ low, high }, passed] = [interval(values[age.name]), Math.floor(least / months(age))];
        later[age.name] = closed(low[0] + passed, high[0] + passed);
      }
      const [way] = this.given(scheme, later);
      if (way) return [{ ...way, wait: { fact, reach: start[0], least, most } }];
    }
    return [];
  }
}
