// Trying a made-up person against the form as it stands, and keeping them as an example.

import { button, h, icon } from "../ui/dom.js";
import { answers, factsUsed } from "./answers.js";
import { changed, listed, record, rootOf, setup } from "./record.js";

/** @type {Record<string, string>} */
const SYMBOLS = { eligible: "met", not_eligible: "not_met", to_confirm: "confirm", needs_info: "unknown" };

/** @type {Record<string, any>} */
export const person = structuredClone(record.typical ?? {});
const form = h("div", {}), outcome = h("div", { class: "tried", "aria-live": "polite" }), kept = h("p", { class: "small", role: "status" });
const name = h("input", { "aria-label": "Who this is", placeholder: "Who this is, in a few words" });
const keeper = h("div", { class: "line" }, name, button("bookmark", "Keep as an example", keep));
export const personPane = h("div", { class: "trial" }, form, outcome, keeper, kept);
let status = "";

function keep() {
  const typical = record.typical ?? {}, cases = (record.cases = listed(record.cases));
  const given = Object.fromEntries(Object.entries(structuredClone(person)).filter(([fact, value]) => JSON.stringify(value) !== JSON.stringify(typical[fact])));
  const without = Object.keys(typical).filter((fact) => !(fact in person));
  cases.push({ name: name.value.trim() || `example ${cases.length + 1}`, given, ...(without.length ? { without } : {}), expect: status });
  kept.textContent = `Kept as example ${cases.length}.`;
  name.value = "";
  changed(true);
}

export function drawPerson() {
  form.replaceChildren(factsUsed().length ? answers(rootOf(person, "person"), true) : h("p", {}, "Add a condition first."));
}

/** Nothing while the result on show is for earlier answers. @param {Checked} [checked] */
export function showPerson(checked) {
  status = checked?.person?.status ?? "";
  keeper.querySelector("button")?.toggleAttribute("disabled", !status);
  if (!checked) return;
  const tried = checked.person;
  if (!tried?.status) return outcome.replaceChildren(h("p", { class: "note" }, tried?.problem ?? "Mend what the checks list, and the result appears here."));
  const reasons = tried.reasons.map(([depth, state, words]) =>
    h("li", { class: `${SYMBOLS[state]} depth-${Math.min(depth, 6)}` }, icon(SYMBOLS[state]), words, h("span", { class: "unseen" }, `: ${setup.choices.statuses[state]}`)));
  outcome.replaceChildren(h("p", { class: `verdict ${tried.status}` }, setup.choices.statuses[tried.status]), h("ul", { class: "reasons" }, reasons));
}
