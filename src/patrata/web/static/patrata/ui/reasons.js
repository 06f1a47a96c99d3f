// A scheme's conditions, each with the person's answer, its outcome and the official words.

import { CONFIRM, FALSE, TRUE } from "../engine/rules.js";
import { h, icon, link } from "./dom.js";
import { say } from "./language.js";
import { answerText } from "./words.js";

/** @typedef {import("../engine/screening.js").Screening} Screening */

/** @type {(line: Line, screening: Screening) => Outcome} */
export function outcomeOf({ formula }, { rules, values }) {
  const [worst, best] = rules.bounds(formula, values);
  return best === FALSE ? "not_met" : worst === TRUE ? "met" : worst === CONFIRM && best === CONFIRM ? "confirm" : "unknown";
}

/** The single conditions that have this outcome, on routes that have it or are still open.
 * @type {(lines: Line[], screening: Screening, wanted: Outcome) => Line[]} */
export const deciding = (lines, screening, wanted) =>
  lines.flatMap((line) => {
    const outcome = outcomeOf(line, screening);
    if (!line.parts.length) return outcome === wanted ? [line] : [];
    return outcome === wanted || (wanted === "confirm" && outcome === "unknown") ? deciding(line.parts, screening, wanted) : [];
  });

/** @type {(item: Evidence) => HTMLElement} */
function source({ kind, label, url, when, locator, quote, found, note }) {
  if (kind === "reported") return h("p", {}, say("Reported ({date}): {text}", { date: when, text: note ?? "" }), " ", link(url, say("Read the report")));
  const place = [link(url, label), ` · ${locator} · `, say("copy of {date}", { date: when })];
  if (quote) return h("figure", {}, h("blockquote", { lang: /^[\0-\u024f\u2000-\u2bff]*$/.test(quote) ? "en" : null }, quote), h("figcaption", {}, place));
  return h("p", {}, found === false && `${say("The official page has changed since this rule was written.")} `, place);
}

/** @type {(items: Evidence[]) => HTMLElement | 0} */
export const evidence = (items) => items.length && h("details", { class: "evidence" }, h("summary", {}, say("See the source")), items.map(source));

/** @type {(lines: Line[], screening: Screening, sourced?: boolean) => HTMLElement} */
export function reasons(lines, screening, sourced = true) {
  const words = { met: say("Met"), not_met: say("Not met"), confirm: say("To confirm"), unknown: say("Not known") };
  /** Routes that are not the person's are folded away: in red they read as a refusal.
   * @type {(line: Line, outcome: Outcome) => import("./dom.js").Child[]} */
  const group = ({ kind, parts }, outcome) => {
    const isTheirs = (/** @type {Outcome} */ part) => (outcome === "met" ? part === "met" : part !== "not_met");
    const theirs = kind === "all" || outcome === "not_met" ? parts : parts.filter((part) => isTheirs(outcomeOf(part, screening)));
    const others = parts.filter((part) => !theirs.includes(part));
    const unwrapped = theirs.length === 1 && theirs[0].kind === "all" ? theirs[0].parts : theirs;
    return [
      reasons(unwrapped, screening, sourced),
      others.length && h("details", { class: "evidence" }, h("summary", {}, say("Other ways to meet this")), reasons(others, screening, sourced)),
    ];
  };
  const item = (/** @type {Line} */ line) => {
    const outcome = outcomeOf(line, screening);
    const answer = line.fact ? answerText(line, screening) : line.text;
    const said = answer !== line.text && ` · ${say("Your answer: {answer}", { answer })}`;
    return h(
      "li",
      { class: outcome },
      icon(outcome),
      h(
        "div",
        {},
        h("p", {}, line.kind === "any" && outcome !== "not_met" ? say("There is more than one way. For you") : line.text, line.parts.length && ":"),
        line.parts.length ? group(line, outcome) : h("p", { class: "outcome" }, h("strong", {}, words[outcome]), said),
        sourced && evidence(line.evidence),
      ),
    );
  };
  return h("ul", { class: "reasons" }, lines.map(item));
}
