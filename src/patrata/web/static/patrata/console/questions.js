// Choosing the question that a condition tests, or writing a new one.

import { button, dialog, h } from "../ui/dom.js";
import { fields } from "./fields.js";
import { post, rootOf, setup, troubleLine } from "./record.js";

const MOST_SHOWN = 40;

/** Gives the fact's name, or nothing if the editor thinks better of it.
 * @returns {Promise<string>} */
export const chooseFact = () => new Promise((resolve) => {
  const search = h("input", { type: "search", "aria-label": "Find a question", placeholder: "Find a question" });
  const list = h("ul", { class: "plain picks" });
  /** @type {string | Promise<string>} */
  let chosen = "";
  function show() {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = Object.entries(setup.facts).filter(([name, fact]) => words.every((word) => `${name} ${fact.title}`.toLowerCase().includes(word)));
    found.sort(([, a], [, b]) => a.title.length - b.title.length);
    const rows = found.slice(0, MOST_SHOWN).map(([name, fact]) =>
      h("li", {}, h("button", { type: "button", onclick: () => ((chosen = name), box.close()) }, fact.title, h("small", {}, setup.choices.fact_types[fact.type]))));
    const rest = found.length > MOST_SHOWN ? "Type a word to find the others." : found.length ? "" : "No question has those words.";
    list.replaceChildren(...rows, h("li", { class: "small" }, rest));
  }
  search.addEventListener("input", show);
  show();
  const box = dialog("What does it depend on?", [search, list], (close) => [
    button("add", "New question", () => (close(), (chosen = newQuestion()))),
    button("back", "Cancel", close, "quiet"),
  ]);
  box.addEventListener("close", () => resolve(chosen));
});

/** @returns {Promise<string>} */
const newQuestion = () => new Promise((resolve) => {
  const value = { type: "yes_no", scope: "person" }, form = h("div", { class: "form" }), { line, attempt } = troubleLine();
  let name = "";
  const draw = () => form.replaceChildren(...fields(setup.question.parts ?? [], rootOf(value, "new")));
  const redraw = (/** @type {Event} */ event) => /** @type {CustomEvent} */ (event).detail && draw();
  async function add() {
    const reply = await post(setup.addresses.question, { value });
    Object.assign(setup, { choices: reply.choices, facts: reply.facts });
    name = reply.name;
    box.close();
  }
  draw();
  document.addEventListener("edited", redraw);
  const about = h("p", { class: "small" }, "It joins this draft. Once that is published, the interview asks it whenever it can change a result.");
  const box = dialog("A new question", [about, form, line], (close) => [button("check", "Add the question", () => attempt(add), "primary"), button("back", "Cancel", close, "quiet")]);
  box.addEventListener("close", () => (document.removeEventListener("edited", redraw), resolve(name)));
});
