// The record that is being edited, places in it, and talking to the server about it.

import { byId, h } from "../ui/dom.js";

/** @type {EditorSetup} */
export const setup = JSON.parse(byId("editor").dataset.setup ?? "");
export const record = setup.value;
/** The words of each cite, as far as they are known. @type {Record<string, string>} */
export const quotes = {};
/** Those whose passage is no longer in the source. @type {Set<string>} */
export const lost = new Set();

/** The control with this id, or else the first of the part that has it. @param {string} id */
function controlAt(id) {
  const part = [...document.querySelectorAll(`[data-at="${CSS.escape(id)}"]`)].at(-1);
  /** @type {HTMLElement[]} */
  const controls = [...(part?.querySelectorAll("input, select, textarea, button, summary") ?? [])].filter((each) => each instanceof HTMLElement);
  return document.getElementById(id) ?? controls.find((each) => each.checkVisibility());
}

/** Something changed. `redraw` when the form's shape did too, and `next` for the control that then gets the focus.
 * @type {(redraw?: boolean, next?: string) => void} */
export function changed(redraw = false, next = document.activeElement?.id) {
  // If what had the focus goes, it stays in the nearest part that is left, and does not fall to the top of the page.
  const places = next ? [next] : [];
  for (let part = document.activeElement; (part = part?.parentElement?.closest("[data-at]") ?? null); ) places.push(part.getAttribute("data-at") ?? "");
  document.dispatchEvent(new CustomEvent("edited", { detail: redraw }));
  if (redraw) places.map(controlAt).find(Boolean)?.focus();
}

/** @type {(value: any, name?: string) => Slot} */
export const rootOf = (value, name) => ({ path: name ? [name] : [], get: () => value, set: () => {} });

/** A mapping is made when it gets its first key. It goes with its last, unless it is an entry of a list or a map.
 * @type {(parent: Slot, key: string | number, isEntry?: boolean) => Slot} */
export const slotIn = (parent, key, isEntry = false) => ({
  path: [...parent.path, key],
  get: () => parent.get()?.[key],
  set(value) {
    const whole = typeof parent.get() === "object" && parent.get() ? parent.get() : {};
    if (value !== undefined) whole[key] = value;
    else if (isEntry) whole[key] = {};
    else delete whole[key];
    parent.set(Object.keys(whole).length ? whole : undefined);
  },
});

/** @type {(path: (string | number)[]) => string} */
export const idOf = (path) => ["at", ...path].join("-").replace(/\s/g, "_");

/** @type {(value: any) => any[]} */
export const listed = (value) => (Array.isArray(value) ? value : value == null ? [] : [value]);

/** A name for a pack's file, from what an editor typed.
 * @type {(words: string, taken: string[], fallback: string) => string} */
export function freeName(words, taken, fallback) {
  const plain = (words.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("_").slice(0, 50);
  const stem = /^[a-z]/.test(plain) ? plain : [fallback, plain].filter(Boolean).join("_");
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}_${number}`;
  return name;
}

export class Refusal extends Error {
  status = 0;
}

/** @type {(address: string, body: object) => Promise<any>} */
export async function post(address, body) {
  const token = /** @type {HTMLInputElement} */ (document.querySelector("[name=csrfmiddlewaretoken]")).value;
  const headers = { Accept: "application/json", "X-CSRFToken": token };
  const sent = body instanceof FormData ? body : new Blob([JSON.stringify(body)], { type: "application/json" });
  const reply = await fetch(address, { method: "POST", headers, body: sent }).catch(() => null);
  const data = await reply?.json().catch(() => null);
  if (reply?.ok && data) return data;
  const fallback = !reply ? "The server cannot be reached. Keep this page open, and try again."
    : reply.status === 413 ? "That is too large to send."
    : reply.redirected || reply.status === 403 ? "You have been signed out. Sign in in another tab, then try again here."
    : "The server did not take that. Keep this page open, and try again in a minute.";
  throw Object.assign(new Refusal(data?.error?.message ?? fallback), { status: reply?.status ?? 0 });
}

/** A line that says why an action failed, and a way to run one that reports there. */
export function troubleLine() {
  const line = h("p", { class: "problem", role: "alert" });
  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    line.textContent = "";
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      line.textContent = error.message;
    }
  }
  return { line, attempt };
}
