// Compiled rules: three-valued evaluation and inference. It mirrors rules/formula.py and rules/inference.py.

import { append, interval, outcome, overlap, same } from "./values.js";

export const [FALSE, CONFIRM, TRUE] = [0, 1, 2];
export const UNSETTLED = -1;
/** @type {Status[]} */
export const STATUSES = ["eligible", "to_confirm", "needs_info", "undetermined", "not_eligible"];

export class Contradiction extends Error {}

/** @type {(formula: Formula) => Formula[]} */
export const partsOf = (formula) => (Array.isArray(formula) ? formula.slice(1) : []);

/** @type {(formula: Formula) => number[]} */
export const testsOf = (formula) =>
  Array.isArray(formula) ? partsOf(formula).flatMap(testsOf) : formula === UNSETTLED ? [] : [formula];

/** JSON has no infinity, so an open end arrives as null.
 * @type {(possible: Possible) => Possible} */
export function revive(possible) {
  if (Array.isArray(possible)) return possible;
  const { low, high } = possible;
  return { low: [low[0] ?? -Infinity, low[1]], high: [high[0] ?? Infinity, high[1]] };
}

export class Rules {
  /** @param {RulesBundle} bundle */
  constructor(bundle) {
    this.bundle = bundle;
    /** @type {Scheme[]} */
    this.schemes = bundle.schemes.map((scheme) => {
      const clauses = bundle.rules[scheme.rule];
      // A machine-read scheme's formula is left out: its clauses come to the same.
      const formula = scheme.formula ?? [clauses.length, ...clauses.map((clause) => /** @type {Formula} */ ([1, ...clause]))];
      return { ...bundle.usual, family: scheme.id, ...scheme, clauses, formula };
    });
    this.gateways = this.schemes.filter(({ grant }) => grant !== null);
    this.tests = bundle.tests.map((test) => ({ ...test, allowed: revive(test.allowed) }));
    this.facts = Object.fromEntries(bundle.facts.map((fact) => [fact.name, { ...fact, domain: revive(fact.domain) }]));
    /** @type {Values} */
    this.domains = {};
    /** @type {Record<string, Fact>} */
    this.owners = {};
    for (const fact of Object.values(this.facts)) {
      for (const name of fact.variables) [this.domains[name], this.owners[name]] = [fact.domain, fact];
    }
    /** Each test's chance of holding while its fact is unasked, kept once worked out.
     * @type {number[]} */
    this.unasked = [];
    /** @type {Map<string, Constraint[]>} */
    this.constraintsOn = new Map();
    for (const constraint of bundle.constraints) {
      for (const variable of constraint.variables) append(this.constraintsOn, variable, constraint);
    }
  }

  /** @param {string} variable */
  fact(variable) {
    return this.owners[variable];
  }

  /** @param {string} variable */
  askedAs(variable) {
    return this.facts[this.bundle.standIns[variable]] ?? this.fact(variable);
  }

  /** @type {(formula: Formula, values: Values) => Bounds} */
  bounds(formula, values) {
    if (formula === UNSETTLED) return [CONFIRM, CONFIRM];
    if (!Array.isArray(formula)) {
      const test = this.tests[formula];
      const holds = outcome(test, values[test.variable]);
      return [holds ? TRUE : FALSE, holds === false ? FALSE : TRUE];
    }
    const [need, parts] = [formula[0], partsOf(formula).map((part) => this.bounds(part, values))];
    if (need <= 0 || need > parts.length) return need <= 0 ? [TRUE, TRUE] : [FALSE, FALSE];
    const [worst, best] = [0, 1].map((end) => parts.map((part) => part[end]).sort()[parts.length - need]);
    return [worst, best];
  }

  /** @type {(formula: Formula, values: Values) => boolean | null} */
  truth(formula, values) {
    const [worst, best] = this.bounds(formula, values);
    return worst === TRUE ? true : best === FALSE ? false : null;
  }

  /** `like` spares the tests of values that are the same as its own.
   * @type {(values: Values, like?: {values: Values, outcomes: (boolean | null)[]}) => (boolean | null)[]} */
  outcomes(values, like) {
    return this.tests.map((test, n) => (like?.values[test.variable] === values[test.variable] ? like.outcomes[n] : outcome(test, values[test.variable])));
  }

  /** @type {(clauses: number[][], outcomes: (boolean | null)[]) => Status} */
  status(clauses, outcomes) {
    let worst = TRUE, best = TRUE;
    for (const clause of clauses) {
      let floor = FALSE, open = false;
      for (const n of clause) {
        floor = Math.max(floor, n === UNSETTLED ? CONFIRM : outcomes[n] ? TRUE : FALSE);
        open ||= n !== UNSETTLED && outcomes[n] === null;
      }
      worst = Math.min(worst, floor);
      if (!open) best = Math.min(best, floor);
    }
    if (best === FALSE) return "not_eligible";
    return worst !== best ? "needs_info" : worst === TRUE ? "eligible" : "to_confirm";
  }

  /** Narrows the values by what must hold if the formula does, and gives the variables that changed.
   * @type {(formula: Formula, values: Values) => string[]} */
  assume(formula, values) {
    if (formula === UNSETTLED) return [];
    if (!Array.isArray(formula)) return narrow(values, this.tests[formula].variable, this.tests[formula].allowed);
    const standing = partsOf(formula).filter((part) => this.bounds(part, values)[1] !== FALSE);
    if (standing.length < formula[0]) throw new Contradiction();
    return standing.length > formula[0] ? [] : standing.flatMap((part) => this.assume(part, values));
  }

  /** @type {(values: Values, changed: string[]) => void} */
  infer(values, changed) {
    for (let variable, waiting = [...changed]; (variable = waiting.pop()); ) {
      for (const { formula, variables } of this.constraintsOn.get(variable) ?? []) {
        if (formula !== null) {
          waiting.push(...this.assume(formula, values));
          continue;
        }
        const [lesser, greater] = variables;
        waiting.push(...narrow(values, lesser, { low: [-Infinity, 0], high: interval(values[greater]).high }));
        waiting.push(...narrow(values, greater, { low: interval(values[lesser]).low, high: [Infinity, 0] }));
      }
    }
  }

  /** Whether anybody with these values meets all the goals.
   * @type {(goals: Formula[], known: Values) => boolean} */
  canHold(goals, known) {
    const values = { ...known };
    try {
      for (const goal of goals) this.infer(values, this.assume(goal, values));
    } catch (error) {
      if (error instanceof Contradiction) return false;
      throw error;
    }
    const position = goals.findIndex((goal) => this.bounds(goal, values)[0] === FALSE);
    if (position < 0) return true;
    const [goal, ...rest] = goals.slice(position);
    if (!Array.isArray(goal)) return this.canHold([goal, ...rest], values);
    const parts = partsOf(goal);
    if (goal[0] === parts.length) return this.canHold([...parts, ...rest], values);
    return parts.some((part, n) => this.canHold([part, [goal[0] - 1, ...parts.slice(n + 1)], ...rest], values));
  }

  /** One profile a member. What one member's answers imply for the household holds for all.
   * @type {(members: Answer[]) => Profile[]} */
  profiles(members) {
    const profiles = members.map(({ given, closed }) => {
      const values = { ...this.domains, ...given };
      this.infer(values, Object.keys(given));
      return { values, given, closed: new Set(closed) };
    });
    if (profiles.length === 1) return profiles;
    const shared = Object.keys(this.domains).filter((variable) => this.fact(variable).scope === "household");
    for (let moving = true; moving; ) {
      moving = false;
      for (const { values } of profiles) {
        const changed = profiles.flatMap((other) => shared.flatMap((name) => narrow(values, name, other.values[name])));
        this.infer(values, changed);
        moving ||= changed.length > 0;
      }
    }
    return profiles;
  }
}

/** @type {(values: Values, variable: string, allowed: Possible) => string[]} */
function narrow(values, variable, allowed) {
  const left = overlap(values[variable], allowed);
  if (!left) throw new Contradiction();
  if (same(left, values[variable])) return [];
  values[variable] = left;
  return [variable];
}
