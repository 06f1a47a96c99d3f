// Choosing the next question. It mirrors screening/asking.py.

import { bandsBetween, bestCuts, cutsOf, MAX_BANDS } from "./bands.js";
import { add, Gains } from "./gains.js";
import { testsOf } from "./rules.js";
import { append, interval, rounded, same, sortedBy } from "./values.js";

const [MAX_TICKS, REASONS] = [12, 3];
const [EXPECTED, UNEXPECTED, AGAIN] = [2.5, 0.4, 0.4];

/** @type {(fact: Fact) => string} */
const screenOf = (fact) => (fact.screen ? `screen ${fact.screen}` : fact.name);

/** The first few distinct items of several sequences, reading no further than needed.
 * @template T
 * @param {Iterable<T>[]} sequences
 * @param {number} count
 * @param {(item: T) => unknown} key */
function first(sequences, count, key = (item) => item) {
  const found = new Map();
  for (const sequence of sequences) {
    for (const item of sequence) {
      if (found.set(key(item), item).size === count) return /** @type {T[]} */ ([...found.values()]);
    }
  }
  return /** @type {T[]} */ ([...found.values()]);
}

class Asker {
  /** @param {import("./screening.js").Screening} screening
   * @param {Scheme | null} only */
  constructor(screening, only) {
    this.screening = screening;
    this.rules = screening.rules;
    this.gains = new Gains(screening, only);
    this.gain = new Map(this.gains.byVariable);
    for (const [variable, gain] of this.gain) {
      const { expectedIf } = this.rules.fact(variable);
      const holds = expectedIf === null ? null : screening.truth(expectedIf);
      if (holds !== null) this.gain.set(variable, gain * (holds ? EXPECTED : UNEXPECTED));
    }
    for (const [variable, gain] of this.gain) if (variable in screening.profile.given) this.gain.set(variable, gain * AGAIN);
    /** @type {Map<string, string[]>} */
    this.waits = new Map();
    /** @type {Map<string, string[]>} */
    this.serves = new Map();
    /** @type {Map<string, string[]>} */
    this.screens = new Map();
    for (const [variable, gain] of this.gains.byVariable) {
      for (const earlier of this.askedFirst(variable)) {
        append(this.waits, variable, earlier);
        if (this.gains.byVariable.has(earlier)) continue;
        add(this.gain, earlier, gain);
        append(this.serves, earlier, variable);
      }
    }
    for (const variable of Object.keys(this.rules.domains).filter((name) => this.gain.has(name))) {
      append(this.screens, screenOf(this.rules.askedAs(variable)), variable);
    }
  }

  /** @param {string} variable */
  askedFirst(variable) {
    const { rules, screening } = this;
    const linked = (rules.constraintsOn.get(variable) ?? [])
      .filter(({ formula }) => formula !== null && screening.truth(formula) === null)
      .flatMap(({ variables }) => variables);
    return rules
      .fact(variable)
      .after.flatMap((name) => rules.facts[name].variables)
      .filter((other) => screening.canAsk(other) && (linked.includes(other) || this.gains.byVariable.has(other)));
  }

  /** @param {string} screen */
  isShared(screen) {
    return this.rules.fact(this.foremost(screen)[0]).scope === "household";
  }

  /** @type {(screen: string) => string[]} */
  foremost(screen) {
    return sortedBy(this.screens.get(screen) ?? [], (variable) => [-rounded(this.gain.get(variable) ?? 0)]);
  }

  /** @type {(variable: string, count: number) => Scheme[]} */
  atStake(variable, count) {
    /** @type {string[]} */
    const served = this.serves.get(variable) ?? [variable];
    return first(served.map((other) => this.gains.atStake(other)), count);
  }

  /** @param {string} screen */
  inPlay(screen) {
    /** @type {string[]} */
    const found = [];
    for (const variable of this.foremost(screen)) if (found.length < MAX_TICKS && this.atStake(variable, 1).length) found.push(variable);
    return found;
  }

  /** @type {(screen: string, variables: string[]) => string | undefined} */
  mustPrecede(screen, variables) {
    return variables
      .flatMap((variable) => this.waits.get(variable) ?? [])
      .filter((other) => this.atStake(other, 1).length)
      .map((other) => screenOf(this.rules.askedAs(other)))
      .find((other) => other !== screen);
  }

  /** Thresholds in play, best first, then those that only decide an amount.
   * @param {string} variable */
  *cuts(variable) {
    const { rules, screening, gains } = this;
    const [fact, possible] = [rules.fact(variable), interval(screening.values[variable])];
    /** @type {Map<string, import("./bands.js").Candidate>} */
    const candidates = new Map();
    for (const [n, gain] of [...gains.byTest].filter(([each]) => rules.tests[each].variable === variable)) {
      for (const cut of cutsOf(rules.tests[n], possible, fact)) {
        const { stake, tests } = candidates.get(cut.join()) ?? { stake: 0, tests: [] };
        candidates.set(cut.join(), { cut, stake: stake + gain, tests: [...tests, n] });
      }
    }
    yield* bestCuts([...candidates.values()], possible, fact, ({ tests }) => tests.some((n) => !gains.atStake(variable, n).next().done));
    const constraints = this.serves.has(variable) ? (rules.constraintsOn.get(variable) ?? []) : [];
    const amounts = rules.schemes
      .filter((scheme) => !scheme.machine && scheme.claimable && screening.status(scheme) !== "not_eligible")
      .flatMap((scheme) => scheme.benefits.flatMap((benefit) => benefit.amounts));
    for (const formula of [...constraints.map((each) => each.formula), ...amounts.map((each) => each.when)]) {
      for (const test of formula === null ? [] : testsOf(formula).map((n) => rules.tests[n])) {
        if (test.variable === variable) yield* cutsOf(test, possible, fact);
      }
    }
  }
}

/** @type {(askers: Asker[], variables: string[], member: number | null) => Question} */
function question(askers, variables, member) {
  const { rules, screening } = askers[0];
  const fact = rules.askedAs(variables[0]);
  const { question: text, help } = fact.screen ? rules.bundle.screens[fact.screen] : fact;
  const schemes = first(variables.flatMap((name) => askers.map((asker) => asker.atStake(name, REASONS))), REASONS);
  const blank = { fact, facts: [fact.name], text, help, schemes, member, narrowing: false };
  if (fact.screen || fact.type === "set") {
    const asked = Object.keys(rules.domains).filter((name) => variables.includes(name));
    const facts = [...new Set(asked.map((name) => rules.askedAs(name).name))];
    return { ...blank, kind: "ticks", facts, choices: asked.map((name) => box(rules, name)) };
  }
  const [variable, possible] = [fact.name, screening.values[fact.name]];
  if (!Array.isArray(possible)) {
    const cuts = first(askers.map((asker) => asker.cuts(variable)), MAX_BANDS - 1, (cut) => cut.join());
    const choices = bandsBetween(cuts, possible, fact).map((band) => ({ variable, label: band, value: band }));
    return { ...blank, kind: "bands", choices, narrowing: variable in screening.profile.given };
  }
  const options = fact.options.filter(({ name }) => possible.includes(name));
  const pairs = fact.type === "yes_no" ? [true, false].map((name) => ({ name, label: name })) : options;
  return { ...blank, kind: "choice", choices: pairs.map(({ name, label }) => ({ variable, label, value: [name] })) };
}

/** The same question from the rules in another language.
 * @type {(asked: Question, rules: import("./rules.js").Rules) => Question} */
export function reworded(asked, rules) {
  const fact = rules.facts[asked.fact.name];
  const { question: text, help } = fact.screen ? rules.bundle.screens[fact.screen] : fact;
  const choices = asked.choices.map((choice) => {
    if (asked.kind === "ticks") return box(rules, choice.variable);
    return { ...choice, label: fact.options.find(({ name }) => same([name], choice.value))?.label ?? choice.label };
  });
  return { ...asked, fact, text, help, choices, schemes: rules.schemes.filter(({ id }) => asked.schemes.some((other) => other.id === id)) };
}

/** @type {(rules: import("./rules.js").Rules, variable: string) => Choice} */
function box(rules, variable) {
  const fact = rules.askedAs(variable);
  if (fact.type === "set") {
    return { variable, label: fact.options[fact.variables.indexOf(variable)].label, value: [true], unticked: [false] };
  }
  // A derived fact may say the opposite of the option that it stands for.
  const [yes] = /** @type {Options} */ (rules.tests[Number(fact.statement)].allowed);
  const ticked = (fact.tick === "yes") === yes;
  return { variable, label: fact.tick === "yes" ? fact.yes : fact.no, value: [ticked], unticked: [!ticked] };
}

/** @type {(askers: Map<number, Asker>, member: number | null, screen: string, trail: string[]) => Question | null} */
function askScreen(askers, member, screen, trail) {
  const inPlay = [...askers]
    .filter(([n]) => member === null || member === n)
    .map(([n, asker]) => ({ n, asker, variables: asker.inPlay(screen) }))
    .filter(({ variables }) => variables.length);
  for (const { n, asker, variables } of inPlay) {
    const earlier = asker.mustPrecede(screen, variables);
    if (!earlier || trail.includes(earlier)) continue;
    const before = askScreen(askers, asker.isShared(earlier) ? null : n, earlier, [...trail, screen]);
    if (before) return before;
  }
  if (!inPlay.length) return null;
  return question(inPlay.map(({ asker }) => asker), first(inPlay.map(({ variables }) => variables), MAX_TICKS), member);
}

/** The screen with the largest gain, for everyone or for one member, about all schemes or one.
 * @param {import("./screening.js").Screening[]} members
 * @param {{member?: number | null, scheme?: Scheme | null}} focus */
export function nextQuestion(members, { member = null, scheme = null } = {}) {
  const asked = [...members.entries()].filter(([n]) => member === null || member === n);
  const askers = new Map(asked.map(([n, screening]) => [n, new Asker(screening, scheme)]));
  /** @type {Map<string, {whose: number | null, screen: string, gain: number}>} */
  const screens = new Map();
  for (const [n, asker] of askers) {
    for (const screen of asker.screens.keys()) {
      const whose = asker.isShared(screen) ? null : n;
      const gain = asker.foremost(screen).slice(0, MAX_TICKS).reduce((sum, name) => sum + (asker.gain.get(name) ?? 0), 0);
      screens.set(`${whose} ${screen}`, { whose, screen, gain: gain + (screens.get(`${whose} ${screen}`)?.gain ?? 0) });
    }
  }
  const { turns } = members[0].rules.bundle;
  for (const { whose, screen } of sortedBy(screens.values(), (each) => [Object.hasOwn(turns, each.screen) ? turns[each.screen] : 0, -rounded(each.gain)])) {
    const found = askScreen(askers, whose, screen, []);
    if (found) return found;
  }
  return null;
}
