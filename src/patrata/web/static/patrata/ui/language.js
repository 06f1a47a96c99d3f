// The page's language. Messages come from the same gettext catalogue as the server's.

/** @type {(page: Document, id: string) => any} */
const dataIn = (page, id) => JSON.parse(page.getElementById(id)?.textContent ?? "");

/** @type {Setup} */
export let setup;
/** @type {Record<string, string>} */
let messages;
/** @type {Intl.NumberFormat} */
let figures;

/** @type {(page: Document) => Setup} */
export const setupOf = (page) => dataIn(page, "setup");

/** From now on, speak the language of this copy of the page.
 * @param {Document} page */
export function speakAs(page) {
  [setup, messages] = [setupOf(page), dataIn(page, "messages")];
  figures = new Intl.NumberFormat(setup.figures, { maximumFractionDigits: 2, numberingSystem: "latn" });
}
speakAs(document);

/** @type {(message: string, values?: Record<string, string | number>) => string} */
export const say = (message, values = {}) => (messages[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {(value: number) => string} */
export const number = (value) => figures.format(value);

/** @type {(one: string, many: string, n: number) => string} */
export const count = (one, many, n) => say(n === 1 ? one : many, { n: number(n) });

/** @type {(value: number) => string} */
export const money = (value) => setup.symbol + number(value);
