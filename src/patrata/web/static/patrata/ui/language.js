// The page's language. Messages come from the same gettext catalogue as the server's.

import { byId } from "./dom.js";

/** @type {Setup} */
export const setup = JSON.parse(byId("setup").textContent ?? "");
/** @type {Record<string, string>} */
const messages = JSON.parse(byId("messages").textContent ?? "");
const figures = new Intl.NumberFormat(setup.locale, { maximumFractionDigits: 2, numberingSystem: "latn" });

/** @type {(message: string, values?: Record<string, string | number>) => string} */
export const say = (message, values = {}) => (messages[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {(value: number) => string} */
export const number = (value) => figures.format(value);

/** @type {(one: string, many: string, n: number) => string} */
export const count = (one, many, n) => say(n === 1 ? one : many, { n: number(n) });

/** @type {(value: number) => string} */
export const money = (value) => setup.symbol + number(value);
