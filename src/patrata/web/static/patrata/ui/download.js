// The interview's only requests: one state's rules, then its text. Neither carries an answer but the state.

import { setup } from "./language.js";

const ANYWHERE = "anywhere";

/** @type {(state: string, part: string) => Promise<any>} */
async function fetchPart(state, part) {
  const url = `${setup.bundles}${state}/${part}.json`;
  try {
    // Not in the browser's own cache, where the address would record the state.
    const response = await fetch(url, { cache: "no-store", credentials: "omit" });
    if (!response.ok) throw new Error(response.statusText);
    const copy = response.clone();
    // A small pack is kept whole for use offline. Of a large one, only the states that were opened.
    if (!setup.wholePack) globalThis.caches?.open("patrata-states").then((cache) => cache.put(url, copy));
    return await response.json();
  } catch (error) {
    const kept = await globalThis.caches?.match(setup.wholePack ? `${setup.bundles}${ANYWHERE}/${part}.json` : url, { ignoreVary: true });
    if (!kept) throw error;
    return kept.json();
  }
}

/** The rules, and a promise of their text. That is null if it could not be had.
 * @type {(state: string | null) => Promise<{rules: RulesBundle, text: Promise<TextBundle | null>}>} */
export async function download(state) {
  const rules = await fetchPart(state ?? ANYWHERE, "rules");
  const text = fetchPart(state ?? ANYWHERE, "text").then((bundle) => (bundle.version === rules.version ? bundle : null), () => null);
  return { rules, text };
}
