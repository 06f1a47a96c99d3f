// The visual editor of conditions. docs/packs.md describes what it writes.

import { h } from "../ui/dom.js";
import { figure, folded, menu, phrase, remover, select, several, small } from "./controls.js";
import { field, fields } from "./fields.js";
import { chooseFact } from "./questions.js";
import { changed, idOf, listed, record, setup, slotIn } from "./record.js";
import { evidence, selectedCite } from "./source.js";

const LIMITS = ["at_least", "at_most", "above", "below"];
/** @type {Record<string, string[]>} */
const OPERATORS = { choice: ["is", "is_not"], ordered: ["is", "is_not", ...LIMITS], set: ["has", "lacks"], number: [...LIMITS, "is", "is_not"] };
const KINDRED = [["year", "month"], ["hectare", "acre", "cent"]];
/** @type {FormPart[]} */
const DATES = [{ key: "since", label: "Applies from", widget: "day" }, { key: "until", label: "Applies until", widget: "day" }];
/** @type {FormPart[]} */
const EXTRAS = [
  { key: "remedy", label: "If a person can change this", widget: "group", parts: [{ key: "text", label: "How", widget: "text" }, { key: "office", label: "Where", widget: "choice", choices: "offices" }] },
  { key: "found_only", label: "Why no program can read this in the passage", widget: "line", help: "Examples on both sides of it must then pin it." },
];
/** @type {Record<string, [string, () => object]>} */
const RARE_FORMS = {
  any: ["A group of alternatives", () => ({ any: [] })],
  all: ["A group that must all hold", () => ({ all: [] })],
  if: ["If … then", () => ({ if: {}, then: {} })],
  not: ["An exception", () => ({ not: {} })],
  reported: ["A reported condition", () => ({ reported: Object.keys(record.reported ?? {})[0] ?? "", when: {}, confirm: {} })],
};

/** A comparison of a fact that the editor chooses, or a point to confirm. It cites whatever is selected.
 * @type {(isConfirm: boolean, place: (made: object) => (string | number)[]) => Promise<void>} */
export async function makeCondition(isConfirm, place) {
  const name = isConfirm ? "" : await chooseFact();
  if (!isConfirm && !name) return;
  const type = setup.facts[name]?.type, key = isConfirm ? "confirm" : OPERATORS[type]?.[0] ?? "is";
  const made = isConfirm ? { confirm: {} } : { fact: name, [key]: type === "yes_no" ? true : null };
  const cite = await selectedCite();
  changed(true, idOf([...place(cite ? { ...made, cite } : made), key]));
}

/** @type {(path: (string | number)[], place: (made: object) => (string | number)[]) => HTMLElement} */
function adders(path, place) {
  const forms = Object.entries(RARE_FORMS).filter(([form]) => form !== "reported" || record.reported);
  /** @type {[string, string][]} */
  const pairs = forms.map(([form, [label]]) => [form, label]);
  return h("div", { class: "line adders" },
    small("Condition", () => makeCondition(false, place)),
    small("Point to confirm", () => makeCondition(true, place)),
    menu(idOf([...path, "add"]), "Something else…", pairs, (form) => changed(true, idOf(place(RARE_FORMS[form][1]()))), "Add something else"));
}

/** @type {(slot: Slot, remove: () => void) => HTMLElement} */
export function condition(slot, remove) {
  const raw = slot.get(), at = idOf(slot.path);
  if (!raw || !Object.keys(raw).length) return h("div", { "data-at": at }, adders(slot.path, (made) => (slot.set(made), slot.path)));
  const isLeaf = "fact" in raw || ("confirm" in raw && !("reported" in raw));
  const [head, body] = "fact" in raw ? comparison(slot) : isLeaf ? confirm(slot) : group(slot);
  const wrap = small("Give it an alternative", () => (slot.set({ any: [raw] }), changed(true)));
  const isCited = setup.kind === "schemes" && !("reported" in raw) && slot.path[0] !== "gateway";
  const isCiteShown = isCited && (isLeaf || "cite" in raw);
  const more = [...(isCited && !isCiteShown ? [evidence(slotIn(slot, "cite"))] : []), ...fields(DATES, slot), ...("fact" in raw ? extras(slot) : []), wrap];
  const notes = ["since", "until", "remedy", "found_only", "on_limit"].filter((key) => key in raw).length;
  const details = folded(slot.path, more);
  if (notes) details.firstElementChild?.append(h("small", {}, ` (${notes} filled in)`));
  return h("div", { class: `condition ${isLeaf ? "leaf" : "branch"}`, "data-at": at },
    h("div", { class: "head" }, h("div", { class: "line" }, head), remover("this condition", () => (remove(), changed(true)))),
    isLeaf && body, isCiteShown && evidence(slotIn(slot, "cite")), !isLeaf && body, details);
}

/** A slot whose key stays when it is emptied, since the key says what kind of condition this is.
 * @type {(slot: Slot, key: string, empty: any) => Slot} */
const keeping = (slot, key, empty) => ({ ...slotIn(slot, key), set: (value) => slotIn(slot, key).set(value ?? empty) });

/** @type {(slot: Slot) => HTMLElement[][]} */
const confirm = (slot) => [[h("strong", {}, "To confirm")], [phrase(keeping(slot, "confirm", {}), "What the person must check")]];

/** @type {(slot: Slot) => HTMLElement[][]} */
function group(slot) {
  const raw = slot.get();
  /** @param {string} key */
  const half = (key) => condition(keeping(slot, key, {}), () => slotIn(slot, key).set({}));
  if ("not" in raw) return [[h("strong", {}, "Not this")], [half("not")]];
  if ("if" in raw) return [[h("strong", {}, "If")], [half("if"), h("strong", {}, "then"), half("then")]];
  if ("reported" in raw) {
    /** @type {[string, string][]} */
    const reports = Object.keys(record.reported ?? {}).map((name) => [name, name]);
    const which = select(idOf([...slot.path, "reported"]), reports, raw.reported, (name) => ((raw.reported = name), changed()), "Which report");
    return [[h("strong", {}, "Reported in"), which], [half("when"), field({ key: "", label: "What the person must check", widget: "text" }, keeping(slot, "confirm", {}))]];
  }
  const key = ["all", "any"].find((each) => each in raw) ?? "of", parts = (raw[key] = listed(raw[key]));
  /** @param {string} other */
  function regroup(other) {
    const { all, any, of, at_least, ...rest } = raw;
    slot.set({ ...(other === "of" ? { at_least: 2 } : {}), [other]: parts, ...rest });
    changed(true);
  }
  const kind = select(idOf([...slot.path, "kind"]), [["all", "All of these"], ["any", "Any of these"], ["of", "At least some of these"]], key, regroup, "How many must hold");
  const inside = parts.map((_, index) => condition(slotIn(slotIn(slot, key), index, true), () => parts.splice(index, 1)));
  return [
    key === "of" ? [kind, figure(keeping(slot, "at_least", null), "How many")] : [kind],
    [...inside, adders(slot.path, (made) => [...slot.path, key, parts.push(made) - 1])],
  ];
}

/** @type {(slot: Slot) => HTMLElement[][]} */
function comparison(slot) {
  const raw = slot.get(), fact = setup.facts[raw.fact];
  if (!fact) return [[h("strong", {}, raw.fact), h("span", {}, "is no longer a question")], []];
  if (fact.type === "yes_no") {
    const pick = (/** @type {string} */ value) => ((raw.is = value === "true"), changed());
    return [[select(idOf([...slot.path, "is"]), [["true", fact.yes], ["false", fact.no]], raw.is, pick, fact.title)], []];
  }
  const usable = OPERATORS[fact.type] ?? [], used = Object.keys(raw).filter((key) => key in setup.operators);
  const tests = used.flatMap((operator, index) => {
    /** @param {string} other */
    function change(other) {
      const value = raw[operator];
      delete raw[operator];
      if (other) raw[other] = LIMITS.includes(other) && Array.isArray(value) ? value[0] : value;
      changed(true);
    }
    /** @type {[string, string][]} */
    const pairs = usable.filter((key) => key === operator || !used.includes(key)).map((key) => [key, `${index ? "and " : ""}${setup.operators[key]}`]);
    if (index) pairs.push(["", "(no second limit)"]);
    const value = keeping(slot, operator, null);
    const control = fact.type === "number" ? figure(value, `${fact.title}: the figure`)
      : LIMITS.includes(operator) ? select(idOf(value.path), [["", "Choose…"], ...fact.options], value.get(), (name) => (value.set(name), changed()), fact.title)
      : several(value, fact.options, fact.title, (names) => (names.length > 1 ? names : names[0]));
    return [select(idOf([...slot.path, "test", index]), pairs, operator, change, `${fact.title}: the test`), control];
  });
  const line = [h("strong", {}, fact.title), ...tests];
  if (fact.type !== "number") return [line, []];
  /** @type {(key: string, own: string, pairs: [string, string][]) => HTMLElement} */
  const measure = (key, own, pairs) =>
    select(idOf([...slot.path, key]), pairs, raw[key] ?? own, (value) => (slotIn(slot, key).set(value === own ? undefined : value), changed()), key === "per" ? "Period" : "Unit");
  const units = KINDRED.find((each) => each.includes(fact.unit));
  if (units) line.push(measure("unit", fact.unit, units.map((unit) => [unit, setup.choices.units[unit]])));
  if (fact.per) line.push(measure("per", fact.per, [["month", "a month"], ["year", "a year"]]));
  const second = ["at_most", "at_least"].find((key) => !used.includes(key));
  if (used.length < 2 && second) line.push(small("Second limit", () => ((raw[second] = null), changed(true, idOf([...slot.path, second])))));
  return [line, []];
}

/** @type {(slot: Slot) => HTMLElement[]} */
function extras(slot) {
  const raw = slot.get(), limit = slotIn(slot, "on_limit");
  if (!["above", "below", "on_limit"].some((key) => key in raw)) return fields(EXTRAS, slot);
  /** @type {Slot} */
  const ticked = { path: limit.path, get: () => "on_limit" in raw, set: (value) => limit.set(value ? "confirm" : undefined) };
  return [field({ key: "", label: "Tell someone who is exactly on the limit to ask", widget: "tick" }, ticked), ...fields(EXTRAS, slot)];
}
