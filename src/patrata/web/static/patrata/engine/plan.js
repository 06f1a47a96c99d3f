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
      .filter((s) => screening.isRecommended(s) && !screening.wouldReplace(s))
      .map((scheme) => ({ screening, scheme })),
  );
  const needs = checklist(active, text);
  const wanted = needs.filter((need) => need.schemes.length && need.held !== true && !need.sometimes);
  const byName = wanted.sort((a, b) => (a.document < b.document ? -1 : 1));
  const key = sortedBy(byName, (need) => [Number(need.held === null), -need.schemes.length])[0] ?? null;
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
  /** @type {(document: string) => Need} */
  const needFor = (document) => {
    const uses = wanted.get(document);
    const held = (uses ?? active).map(({ screening }) => {
      const possible = /** @type {Options | undefined} */ (screening.values[`documents.${document}`]);
      return possible && isExact(possible) ? possible[0] : null;
    });
    return {
      document,
      schemes: [...new Set(uses?.map(({ id }) => id))],
      held: held.includes(false) ? false : held.includes(null) ? null : true,
      sometimes: Boolean(uses?.every(({ always }) => !always)),
    };
  };
  const byUse = sortedBy([...wanted.keys()].sort().map(needFor), (need) => [Number(need.sometimes), -need.schemes.length]);
  const forMissing = inGettingOrder(byUse.filter((need) => need.held === false), text);
  return inGettingOrder(byUse, text).filter((name) => wanted.has(name) || forMissing.includes(name)).map(needFor);
}

/** These, and whatever they need, with each one after the documents that it needs.
 * @type {(needs: Need[], text: TextBundle) => string[]} */
function inGettingOrder(needs, { documents }) {
  /** @type {Set<string>} */
  const ordered = new Set();
  const add = (/** @type {string} */ name) => {
    if (!ordered.has(name)) documents[name].needs.forEach(add);
    ordered.add(name);
  };
  for (const { document } of needs) add(document);
  return [...ordered];
}
