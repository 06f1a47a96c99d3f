// The page that edits one record: its form, the checks as it is filled in, and saving.

import { button, byId, h, icon } from "../ui/dom.js";
import { fields } from "./fields.js";
import { drawPerson, person, personPane, showPerson } from "./person.js";
import { changed, idOf, lost, post, quotes, record, Refusal, rootOf, setup, troubleLine } from "./record.js";
import { showSource, sourcePane } from "./source.js";

const CHECK_AFTER_MS = 350;
/** @type {Record<string, string>} */
const OUTCOMES = { verified: "match their passage", found_only: "rest on examples", reported: "are reported", no_snapshot: "have no copy to check", failed: "fail" };

const isScheme = setup.kind === "schemes";
const form = byId("form"), checks = h("div", { class: "checks" }), count = h("span", {}), overtaken = byId("overtaken");
const { line: trouble, attempt } = troubleLine();
let saved = JSON.stringify(record), revision = setup.revision, waiting = 0, asked = 0;
/** @type {Checked | undefined} */
let checked;
/** The record after each change. @type {string[]} */
const steps = [];
/** @type {Element | null} */
let typedIn = null;

function draw() {
  const root = rootOf(record);
  form.replaceChildren(...setup.sections.map(([title, parts]) => h("section", { class: "panel", id: idOf(["section", title]) }, title && h("h2", {}, title), fields(parts, root, title))));
  if (isScheme) drawPerson();
  markProblems();
}

/** The innermost part of the form that holds this place. @param {Remark["path"]} path */
function partAt(path) {
  for (let length = path.length; length; length--) {
    const found = [...form.querySelectorAll(`[data-at="${CSS.escape(idOf(path.slice(0, length)))}"]`)].at(-1);
    if (found) return found;
  }
}

/** @param {Element} [part] */
function unfold(part) {
  for (let fold = part?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
}

function markProblems() {
  for (const old of form.querySelectorAll(".remark")) old.remove();
  for (const { path, text } of checked?.problems ?? []) {
    const part = path.length > 2 || path[0] !== "sources" ? partAt(path) : undefined;
    part?.insertBefore(h("p", { class: "remark" }, text), part.querySelector(":scope > :is(details, .adders, .condition)"));
    unfold(part);
    // What an example expects is a fold within its own.
    if (path[0] === "cases") for (const fold of part?.querySelectorAll("details") ?? []) fold.open = true;
  }
}

/** @param {Remark} remark */
function listed({ path, place, text }) {
  function reveal() {
    const part = partAt(path);
    unfold(part);
    /** @type {HTMLElement | null | undefined} */ (part?.querySelector("input, select, textarea, button"))?.focus();
    part?.scrollIntoView({ block: "center" });
  }
  return h("li", {}, place && (path.length ? h("button", { type: "button", class: "place", onclick: reveal }, place) : h("strong", {}, place)), " ", text);
}

async function check() {
  const mine = ++asked;
  /** @type {Checked} */
  const reply = await post("check/", { value: record, answers: person });
  if (mine !== asked) return;
  checked = reply;
  Object.assign(quotes, reply.quotes);
  lost.clear();
  for (const cite of reply.lost) lost.add(cite);
  for (const quote of form.querySelectorAll("q")) {
    quote.textContent = quotes[quote.dataset.cite ?? ""] ?? quote.textContent;
    quote.classList.toggle("lost", lost.has(quote.dataset.cite ?? ""));
  }
  const { problems, advice, conditions } = reply;
  const counts = Object.entries(OUTCOMES).filter(([key]) => conditions?.[key]).map(([key, words]) => `${conditions?.[key]} ${words}`);
  count.replaceChildren(problems.length ? `${problems.length} to mend` : "Passes");
  count.className = `tally ${problems.length ? "fails" : "passes"}`;
  checks.replaceChildren(
    problems.length ? h("ul", {}, problems.map(listed)) : h("p", { class: "verdict eligible" }, icon("met"), "The checks pass."),
    h("p", { class: "small" }, counts.length ? `Conditions: ${counts.join(", ")}.` : isScheme && !conditions && "The audit against the source runs once these are mended."),
    h("ul", { class: "small" }, advice.map(listed)),
  );
  byId("editor").removeAttribute("aria-busy");
  markProblems();
  // A refused save has said more, and must stay on show.
  if (reply.revision > revision && overtaken.hidden) warn(`${reply.saved_by ?? "Someone"} has saved this since you opened it.`);
  if (isScheme) showSource(reply), showPerson(reply);
}

/** @param {string} message */
function warn(message) {
  if (overtaken.firstChild?.textContent === message) return;
  async function replace() {
    revision = (await post("check/", { value: record })).revision;
    await save();
  }
  const theirs = h("a", { class: "button", href: setup.addresses.draft, target: "_blank" }, "See their version");
  overtaken.replaceChildren(h("p", {}, message), h("div", { class: "line" }, theirs, button("edit", "Replace it with mine", () => attempt(replace))));
  overtaken.hidden = false;
}

const showSaved = () => byId("saved").replaceChildren(JSON.stringify(record) === saved ? "Saved" : "Not saved");

/** @param {boolean} [isDone] */
async function save(isDone) {
  const sent = JSON.stringify(record);
  try {
    if (sent !== saved || !overtaken.hidden) revision = (await post("./", { value: record, revision })).revision;
  } catch (error) {
    if (error instanceof Refusal && error.status === 409) return warn(error.message);
    throw error;
  }
  saved = sent;
  overtaken.hidden = true;
  overtaken.replaceChildren();
  showSaved();
  if (isDone) location.assign(setup.addresses.draft);
}

function drawPanes() {
  /** @type {[string, HTMLElement][]} */
  const panes = isScheme ? [["Source", sourcePane], ["Checks", checks], ["Try a person", personPane]] : [["Checks", checks]];
  /** @param {number} chosen */
  const show = (chosen) => panes.forEach(([, pane], index) => ((pane.hidden = index !== chosen), tabs[index].setAttribute("aria-pressed", String(index === chosen))));
  const tabs = panes.map(([label, pane], index) => h("button", { type: "button", onclick: () => show(index) }, label, pane === checks && count));
  byId("beside").replaceChildren(h("div", { class: "switch" }, tabs), ...panes.map(([, pane]) => pane));
  show(0);
}

/** Typing in one box is one step. @param {boolean} isTyping */
function remember(isTyping) {
  const now = JSON.stringify(record), box = isTyping ? document.activeElement : null;
  if (now === steps.at(-1)) return;
  if (box && box === typedIn) steps.pop();
  steps.push(now);
  typedIn = box;
}

function undo() {
  if (steps.length > 1) steps.pop();
  for (const key of Object.keys(record)) delete record[key];
  Object.assign(record, JSON.parse(steps.at(-1) ?? saved));
  typedIn = null;
  changed(true);
}

document.addEventListener("edited", (event) => {
  const isReshaped = /** @type {CustomEvent} */ (event).detail;
  if (isReshaped) draw();
  remember(!isReshaped);
  byId("undo").toggleAttribute("disabled", steps.length < 2);
  asked++;
  byId("editor").setAttribute("aria-busy", "true");
  if (isScheme) showPerson();
  showSaved();
  clearTimeout(waiting);
  waiting = setTimeout(attempt, CHECK_AFTER_MS, check);
});
addEventListener("beforeunload", (event) => JSON.stringify(record) !== saved && event.preventDefault());
// One at a time, or a double click would meet its own first half as somebody else's save.
let saving = Promise.resolve();
for (const id of ["save", "done"]) byId(id).addEventListener("click", () => (saving = saving.finally(() => attempt(() => save(id === "done")))));
byId("undo").addEventListener("click", undo);
overtaken.after(trouble);
if (isScheme) byId("editor").before(h("nav", { class: "tabs", "aria-label": "Parts of the form" }, setup.sections.map(([title]) => h("a", { href: `#${idOf(["section", title])}` }, title))));
drawPanes();
draw();
// Drawing tidies the record's shape, which is no change of the editor's.
saved = JSON.stringify(record);
steps.push(saved);
attempt(check);
