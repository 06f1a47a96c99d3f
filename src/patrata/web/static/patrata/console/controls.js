// Single controls, each bound to a slot.

import { h, icon } from "../ui/dom.js";
import { changed, idOf, listed, setup } from "./record.js";

/** @type {(label: string, action: () => unknown, symbol?: string, id?: string) => HTMLElement} */
export const small = (label, action, symbol = "add", id) =>
  h("button", { type: "button", class: "button minor", onclick: action, id }, icon(symbol), label);

/** @type {(what: string, action: () => unknown) => HTMLElement} */
export const remover = (what, action) =>
  h("button", { type: "button", class: "remove", "aria-label": `Remove ${what}`, title: "Remove", onclick: action }, icon("bin"));

/** `label` is for a control that has no label element.
 * @type {(id: string, pairs: [string, string][], chosen: any, pick: (value: string) => void, label?: string) => HTMLElement} */
export function select(id, pairs, chosen, pick, label) {
  const isOffered = chosen == null || pairs.some(([value]) => value === String(chosen));
  const offered = isOffered ? pairs : [...pairs, [String(chosen), String(chosen)]];
  const options = offered.map(([value, text]) => h("option", { value, selected: value === String(chosen ?? "") }, text));
  const element = h("select", { id, "aria-label": label }, options);
  element.addEventListener("change", () => pick(element.value));
  return element;
}

/** A list whose choice does something. Arrow keys move through a closed list, so they wait for Enter.
 * @type {(id: string, prompt: string, pairs: [string, string][], act: (value: string) => void, label: string) => HTMLElement} */
export function menu(id, prompt, pairs, act, label) {
  let isMoving = false;
  const element = /** @type {HTMLSelectElement} */ (select(id, [["", prompt], ...pairs], "", (value) => isMoving || !value || act(value), label));
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (event.key === "Enter" && element.value) return event.preventDefault(), act(element.value);
    isMoving = event.key !== "Enter";
    setTimeout(() => (isMoving = false));
  }
  element.addEventListener("keydown", pressed);
  element.addEventListener("keypress", pressed);
  element.addEventListener("blur", () => (element.value = ""));
  return element;
}

/** From the digits of any Indian script, whose blocks all have them at the same places. @param {string} text */
export const inPlainDigits = (text) => text.replace(/(?=\p{Nd})[\u0966-\u0d6f]/gu, (digit) => String((digit.charCodeAt(0) % 16) - 6));

/** @type {(slot: Slot, attributes: object, read?: (text: string) => any, shown?: string) => HTMLElement} */
export function input(slot, attributes, read = String, shown = String(slot.get() ?? "")) {
  const element = h("input", { id: idOf(slot.path), value: shown, autocomplete: "off", ...attributes });
  element.addEventListener("input", () => {
    slot.set(element.value.trim() ? read(element.value.trim()) : undefined);
    changed();
  });
  return element;
}

/** Grouping commas are dropped. What is still no number is kept as typed, for the check to point at.
 * @type {(slot: Slot, label?: string) => HTMLElement} */
export const figure = (slot, label) =>
  input(slot, { inputmode: "decimal", class: "short", "aria-label": label }, (text) => {
    const plain = inPlainDigits(text).replace(/^[₹$]\s*|,(?=\d\d\d?(?:[,.]|$))(?=[\d,]*\d{3}(?:\.|$))/g, "");
    return /^-?(\d{1,15}|\d{0,15}\.\d+)$/.test(plain) ? Number(plain) : text;
  });

/** One box a language. The first has the slot's id, for its label.
 * @type {(slot: Slot, label: string) => HTMLElement} */
export function phrase(slot, label) {
  const versions = () => (typeof slot.get() === "string" ? { en: slot.get() } : { ...slot.get() });
  const codes = [...new Set([...Object.keys(setup.languages), ...Object.keys(versions())])];
  const boxes = codes.map((code) => {
    const name = setup.languages[code] ?? code;
    const id = idOf(code === "en" ? slot.path : [...slot.path, code]);
    const box = h("textarea", { id, rows: "1", lang: code, "aria-label": code === "en" ? label : `${label} in ${name}` }, versions()[code]);
    box.addEventListener("input", () => {
      const all = { ...versions(), [code]: box.value.trim() };
      if (!all[code]) delete all[code];
      slot.set(Object.keys(all).length ? all : undefined);
      changed();
    });
    return h("div", {}, codes.length > 1 && h("small", { "aria-hidden": "true" }, name), box);
  });
  return h("div", { class: "phrase" }, boxes);
}

/** @type {(names: string[]) => any} */
const unlessEmpty = (names) => (names.length ? names : undefined);

/** `store` turns the chosen names into what the slot holds.
 * @type {(slot: Slot, pairs: [string, string][], label: string, store?: (names: string[]) => any) => HTMLElement} */
export function several(slot, pairs, label, store = unlessEmpty) {
  const chosen = listed(slot.get()), names = Object.fromEntries(pairs), id = idOf(slot.path);
  /** @param {string[]} now */
  function keep(now) {
    slot.set(store(now));
    changed(true, id);
  }
  const chips = chosen.map((name) =>
    h("span", { class: "chip" }, names[name] ?? name, remover(names[name] ?? name, () => keep(chosen.filter((each) => each !== name)))));
  const rest = pairs.filter(([name]) => !chosen.includes(name));
  return h("div", { class: "several" }, chips, menu(id, chosen.length ? "Add another…" : "Choose…", rest, (name) => keep([...chosen, name]), label));
}

/** Fields that are seldom used. It stays open across a redraw.
 * @type {(path: (string | number)[], fields: Node[], title?: string) => HTMLElement} */
export function folded(path, fields, title = "More") {
  const id = idOf([...path, title]);
  const was = /** @type {HTMLDetailsElement | null} */ (document.getElementById(id));
  return h("details", { id, class: "more", open: was?.open }, h("summary", {}, title), fields);
}
