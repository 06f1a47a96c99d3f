// One question as a form.

import { closed, interval, isExact, same, within } from "../engine/values.js";
import { h, icon } from "./dom.js";
import { say } from "./language.js";
import { bandText, choiceText, dontKnowText } from "./words.js";

const [NONE, UNKNOWN] = ["none", "unknown"];
// A longer list is a drop-down, which a phone shows as its own picker.
const MOST_TILES = 12;
let made = 0;

/** @type {(question: Question) => boolean} */
const takesFigure = ({ kind, fact }) => kind === "bands" && fact.grows && fact.unit === "year";

/** @type {(question: Question) => Interval} */
const range = ({ choices }) => ({ low: interval(choices[0].value).low, high: interval(choices[choices.length - 1].value).high });

/** The answer, or the reason that there is none.
 * @type {(question: Question, picked: string[], typed: string) => Answer | string} */
function read(question, picked, typed) {
  const { kind, choices, fact, narrowing } = question;
  if (typed) {
    // Devanagari and the other Indic scripts all start their digits at a code point that ends in 6.
    const digits = typed.replace(/[\u0966-\u0def]/g, (digit) => (/\p{Nd}/u.test(digit) ? String((digit.charCodeAt(0) % 16) - 6) : digit));
    const figure = closed(Number(digits), Number(digits));
    if (/^\d+$/.test(digits) && within(figure, range(question))) return { given: { [fact.name]: figure }, closed: [] };
    const { low, high } = range(question);
    return say("Type a whole number from {low} to {high}, or pick from the list.", { low: low[0], high: Math.min(high[0], 999) });
  }
  if (!picked.length) return kind === "ticks" ? say("Tick each one that applies, or tick “None of these”.") : say("Pick an answer, or pick “Don't know”.");
  if (kind !== "ticks") {
    const choice = choices[Number(picked[0])];
    return { given: choice ? { [fact.name]: choice.value } : {}, closed: !choice || narrowing ? [fact.name] : [] };
  }
  /** @type {Answer} */
  const answer = { given: {}, closed: [] };
  for (const [n, { variable, value, unticked }] of choices.entries()) {
    if (picked.includes(String(n))) answer.given[variable] = value;
    else if (picked.includes(UNKNOWN)) answer.closed.push(variable);
    else answer.given[variable] = unticked ?? [];
  }
  return answer;
}

/** Which controls an earlier answer had set.
 * @type {(question: Question, answer: Answer | undefined) => string[]} */
function setBy({ kind, choices }, answer) {
  if (!answer) return [];
  const picked = choices.flatMap(({ variable, value }, n) => (answer.given[variable] && same(answer.given[variable], value) ? [String(n)] : []));
  if (kind === "ticks") return answer.closed.length ? [...picked, UNKNOWN] : picked.length ? picked : [NONE];
  return Object.keys(answer.given).length ? picked : [UNKNOWN];
}

/** @param {Question} question
 * @param {{heading: "h1" | "h4", before?: Answer, onAnswer: (answer: Answer) => Promise<string | void>, onPick?: (answer: Answer) => void}} how
 *   `onAnswer` gives a reason if the answer cannot be used. */
export function questionForm(question, { heading, before, onAnswer, onPick }) {
  const [id, chosen, ticks] = [`q${(made += 1)}`, setBy(question, before), question.kind === "ticks"];
  const options = question.choices.map((choice, n) => [String(n), choiceText(question, choice)]);
  const others = [...(ticks ? [[NONE, say("None of these")]] : []), [UNKNOWN, dontKnowText(question)]];
  const tile = (/** @type {string[]} */ [value, label]) =>
    h("label", { class: "tile" }, h("input", { type: ticks ? "checkbox" : "radio", name: "pick", value, checked: chosen.includes(value) }), h("span", {}, label));
  const list = [["", say("Choose…")], ...options, ...others].map(([value, label]) => h("option", { value, selected: chosen.includes(value) }, label));
  const earlier = before?.given[question.fact.name];
  const figure = h("input", { id: `${id}-figure`, inputmode: "numeric", maxlength: "3", class: "figure", autocomplete: "off" });
  if (takesFigure(question) && earlier && !chosen.length && isExact(earlier)) figure.value = String(interval(earlier).low[0]);
  const problem = h("p", { id: `${id}-problem`, class: "problem", role: "alert" });
  const hint = [question.help, question.fact.sensitive && say("You need not answer this. Skipping it rules nothing out."), ticks && say("Tick all that apply."), question.narrowing && say("You said {answer}. A closer answer will settle more.", { answer: bandText(question.fact, range(question)) })];
  const send = h("button", { class: "button primary" }, say("Continue"), icon("next"));
  const form = h(
    "form",
    { novalidate: true, autocomplete: "off", class: "question", onsubmit: submit, oninput: keepConsistent },
    h(
      "fieldset",
      { "aria-describedby": `${id}-hint ${id}-problem` },
      h("legend", {}, h(heading, { id, tabindex: "-1" }, question.text)),
      h("p", { id: `${id}-hint`, class: "hint" }, hint.filter(Boolean).join(" ")),
      problem,
      takesFigure(question) && h("p", { class: "typed" }, h("label", { for: figure.id }, say("Type the years")), figure, h("span", {}, say("or pick:"))),
      !ticks && options.length > MOST_TILES
        ? h("select", { name: "pick", "aria-labelledby": id }, list)
        : [h("div", { class: "tiles" }, options.map(tile)), h("div", { class: "tiles others" }, others.map(tile))],
    ),
    send,
  );

  /** @param {boolean} waiting */
  function wait(waiting) {
    form.firstElementChild?.toggleAttribute("disabled", waiting);
    send.replaceChildren(waiting ? say("Please wait…") : say("Continue"), icon(waiting ? "clock" : "next"));
  }

  /** @type {() => Answer | string} */
  const current = () => read(question, new FormData(form).getAll("pick").map(String).filter(Boolean), figure.value.trim());

  /** @param {Event} event */
  function keepConsistent({ target }) {
    if (!(target instanceof HTMLInputElement)) return;
    if (target !== figure) figure.value = "";
    for (const box of form.querySelectorAll("input")) {
      const clash = target === figure || (target.checked && [target.value, box.value].includes(NONE));
      if (box !== target && box !== figure && clash) box.checked = false;
    }
    // After the tick has been drawn.
    requestAnimationFrame(() => setTimeout(() => {
      const answer = current();
      if (form.isConnected && typeof answer !== "string") onPick?.(answer);
    }));
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    const answer = current();
    form.ariaBusy = "true";
    // Only a download takes long. Meanwhile the answer that was sent cannot be changed.
    const slow = setTimeout(() => wait(true), 100);
    const reason = typeof answer === "string" ? answer : await onAnswer(answer);
    clearTimeout(slow);
    if (form.isConnected) wait(false);
    form.ariaBusy = null;
    if (!reason) return;
    problem.replaceChildren(icon("alert"), reason);
    /** @type {HTMLElement} */ (form.querySelector("input, select")).focus();
    problem.scrollIntoView({ block: "nearest" });
  }

  return form;
}
