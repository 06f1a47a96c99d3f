// The interview's only requests: one state's rules, then its text. Neither carries an answer but the state.

import { setup } from "./language.js";

const [ANYWHERE, CORE] = ["anywhere", "core"];

/** @type {(state: string, part: string) => Promise<any>} */
async function fetchPart(state, part) {
  // Not in the browser's own cache, where the address would record the state.
  const response = await fetch(`${setup.bundles}${state}/${part}.json`, { cache: "no-store", credentials: "omit" });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** The encoded schemes of every state are kept for use offline, the same for everyone.
 * @type {(part: string) => Promise<any>} */
async function keptPart(part) {
  const kept = await globalThis.caches?.match(`${setup.bundles}${CORE}/${part}.json`, { ignoreVary: true });
  if (!kept) throw new Error("offline");
  return kept.json();
}

/** The rules, and a promise of their text. That is null if it could not be had.
 * @type {(state: string | null) => Promise<{rules: RulesBundle, text: Promise<TextBundle | null>}>} */
export async function download(state) {
  const fresh = await fetchPart(state ?? ANYWHERE, "rules").catch(() => null);
  const rules = fresh ?? (await keptPart("rules"));
  const text = (fresh ? fetchPart(state ?? ANYWHERE, "text") : keptPart("text")).then((bundle) => (bundle.version === rules.version ? bundle : null), () => null);
  return { rules, text };
}
