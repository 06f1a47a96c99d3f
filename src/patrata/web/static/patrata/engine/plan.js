// The yearly total and the merged checklist. It mirrors screening/plan.py.

import { Prospects } from "./prospects.js";
import { lowest, rulesOut } from "./screening.js";
import { append, isExact, sortedBy } from "./values.js";

/** @typedef {import("./screening.js").Screening} Screening */

/** @type {(payment: Payment) => number} */
function yearlyCash(payment) {
  const { kind, period, upTo } = payment.benefit;
  if (kind !== "cash" || upTo || !payment.assured || period === "once") return 0;
  return lowest(payment) * (period === "month" ? 12 : 1);
}

/** @type {(claim: Claim, member: number, other: Scheme) => boolean} */
const clashes = (claim, member, other) =>
  rulesOut(claim.scheme, other) && (member === claim.member ? claim.scheme !== other : claim.payment.benefit.per === "household");

/** @type {(claims: Claim[]) => number} */
const total = (claims) => claims.reduce((sum, claim) => sum + claim.yearly, 0);

/** The most valuable set in which no two claims rule each other out.
 * @type {(claims: Claim[]) => Claim[]} */
function bestTogether(claims) {
  /** @type {(a: Claim, b: Claim) => boolean} */
  const rivals = (a, b) => a === b || (clashes(a, b.member, b.scheme) && clashes(b, a.member, a.scheme));
  if (!claims.length) return [];
  const linked = new Set([claims[0]]);
  for (const claim of linked) claims.filter((other) => rivals(claim, other)).forEach((other) => linked.add(other));
  const group = claims.filter((claim) => linked.has(claim));
  const options = group
    .filter((pick) => rivals(pick, group[0]))
    .map((pick) => [pick, ...bestTogether(group.filter((other) => !rivals(pick, other)))]);
  return [...sortedBy(options, (option) => [-total(option)])[0], ...bestTogether(claims.filter((claim) => !linked.has(claim)))];
}

/** @type {(members: Screening[], text: TextBundle) => Plan} */
export function makePlan(members, text) {
  const claims = members
    .flatMap((screening, member) =>
      screening.considered
        .filter((s) => s.claimable && screening.status(s) === "eligible" && !screening.wouldReplace(s))
        .flatMap((scheme) => screening.payments(scheme).map((payment) => ({ member, scheme, payment, yearly: yearlyCash(payment) }))),
    )
    .filter((claim) => claim.yearly && !members.some((s, n) => s.received.some((other) => clashes(claim, n, other))));
  const counted = sortedBy(bestTogether(claims), (claim) => [-claim.yearly]);
  const active = members.flatMap((screening) =>
    screening
      .planned()
      .filter((s) => screening.isRecommended(s) && !screening.score(s).doubts && !screening.wouldReplace(s))
      .map((scheme) => ({ screening, scheme })),
  );
  const needs = checklist(active, text);
  const wanted = needs.filter((need) => need.held !== true && !need.sometimes);
  const key = wanted.find((need) => need.held === false) ?? wanted[0] ?? null;
  return { total: total(counted), counted, checklist: needs, key, active: [...new Set(active.map(({ scheme }) => scheme))] };
}

/** @type {(active: {screening: Screening, scheme: Scheme}[], text: TextBundle) => Need[]} */
function checklist(active, text) {
  /** @type {Map<string, {screening: Screening, id: string, always: boolean}[]>} */
  const wanted = new Map();
  for (const { screening, scheme } of active) {
    const { documents } = text.schemes[scheme.id];
    const [needed, sometimes] = [documents?.needed ?? [], documents?.sometimes ?? []];
    for (const name of [...needed, ...sometimes]) append(wanted, name, { screening, id: scheme.id, always: needed.includes(name) });
    const [fact, granted] = scheme.grant === null ? [] : screening.rules.tests[scheme.grant].variable.split(".");
    for (const way of fact === "documents" ? new Prospects(screening, text).unlockedBy(scheme) : []) {
      append(wanted, granted, { screening, id: way.scheme.id, always: true });
    }
  }
  const needs = [...wanted.keys()].sort().map((document) => {
    const uses = wanted.get(document) ?? [];
    const held = uses.map(({ screening }) => {
      const possible = /** @type {Options | undefined} */ (screening.values[`documents.${document}`]);
      return possible && isExact(possible) ? possible[0] : null;
    });
    return {
      document,
      schemes: [...new Set(uses.map(({ id }) => id))],
      held: held.includes(false) ? false : held.includes(null) ? null : true,
      sometimes: !uses.some(({ always }) => always),
    };
  });
  return sortedBy(needs, (need) => [Number(need.sometimes), -need.schemes.length]);
}
