// A made-up person's answers to the questions that a scheme depends on.

import { h } from "../ui/dom.js";
import { figure, menu, select, several } from "./controls.js";
import { changed, idOf, record, setup, slotIn } from "./record.js";

/** @type {Record<string, string>} */
const SAID = { true: "yes", false: "no", null: "not known" };

/** @type {(value: any) => string[]} */
const factsIn = (value) =>
  value && typeof value === "object" ? Object.entries(value).flatMap(([key, part]) => (key === "fact" ? [String(part)] : factsIn(part))) : [];

/** Those that are asked. A fact that follows from others gives way to them. */
export function factsUsed() {
  const names = new Set(factsIn([record.when, record.prefer, record.benefits]));
  for (const name of names) for (const other of setup.facts[name]?.from ?? []) names.add(other);
  return [...names].filter((name) => setup.facts[name] && !setup.facts[name].from.length);
}

/** With `isWhole`, every question that the scheme uses; otherwise those answered, and a way to answer more.
 * @type {(slot: Slot, isWhole?: boolean) => HTMLElement} */
export function answers(slot, isWhole = false) {
  const given = Object.keys(slot.get() ?? {}), used = factsUsed();
  const rows = [...new Set(isWhole ? [...used, ...given] : given)].map((name) => {
    const one = slotIn(slot, name), fact = setup.facts[name];
    return h("div", {}, h("label", { for: idOf(one.path) }, fact?.title ?? name), fact ? control(one, fact) : figure(one));
  });
  /** @type {[string, string][]} */
  const rest = isWhole ? [] : used.filter((name) => !given.includes(name)).map((name) => [name, setup.facts[name].title]);
  const add = (/** @type {string} */ name) => (slotIn(slot, name).set(null), changed(true, idOf([...slot.path, name])));
  return h("div", { class: "given" }, rows, rest.length && menu(idOf([...slot.path, "add"]), "Add an answer…", rest, add, "Add an answer"));
}

/** @type {(slot: Slot, fact: FactBrief) => HTMLElement} */
function control(slot, fact) {
  const id = idOf(slot.path), value = slot.get();
  if (fact.type === "number") {
    const unit = [fact.unit === "money" || fact.unit === "count" ? "" : setup.choices.units[fact.unit], fact.per && `a ${fact.per}`];
    return h("div", { class: "line" }, figure(slot), h("small", {}, unit.filter(Boolean).join(" ")));
  }
  if (fact.type === "set" && Array.isArray(value) && value.length) return several(slot, fact.options, fact.title);
  if (value && typeof value === "object" && Object.keys(value).length) {
    const names = Object.fromEntries(fact.options);
    const said = Object.entries(value).map(([key, each]) => `${names[key] ?? key.replaceAll("_", " ")}: ${SAID[String(each)] ?? each}`);
    return select(id, [["kept", said.join("; ")], ["", "Not answered"]], "kept", () => (slot.set(undefined), changed(true)));
  }
  /** @type {[string, string][]} */
  const pairs = fact.type === "yes_no" ? [["true", "Yes"], ["false", "No"]] : fact.type === "set" ? [["-", "None of them"], ...fact.options] : fact.options;
  return select(id, [["", "Not answered"], ...pairs], Array.isArray(value) ? "-" : value, (name) => {
    slot.set(!name ? undefined : fact.type === "yes_no" ? name === "true" : fact.type === "set" ? (name === "-" ? [] : [name]) : name);
    changed(fact.type === "set");
  });
}
