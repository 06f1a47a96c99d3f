// The source's text beside the form: selecting a passage, and citing it.

import { announce, button, dialog, h, link } from "../ui/dom.js";
import { makeCondition } from "./conditions.js";
import { menu, remover, select, small } from "./controls.js";
import { changed, freeName, idOf, listed, lost, post, quotes, record, rootOf, setup, slotIn, troubleLine } from "./record.js";

/** @type {Record<string, string>} */
const MARKS = { open: "Not accounted for", done: "Accounted for", cited: "Cited" };
const LOOK_AFTER_MS = 300;

const { line: trouble, attempt } = troubleLine();
const heading = h("div", {}), text = h("ol", { class: "clauses", tabindex: "0", "aria-label": "The source's clauses" });
const picked = h("p", { class: "small picked" }), tools = h("div", { class: "line" });
export const sourcePane = h("div", { class: "source" }, heading, text, h("div", { class: "picker" }, picked, tools, trouble));

let current = "", shown = "", words = "", looking = 0;
/** @type {Checked["marks"]} */
let marks = {};
/** Places in a clause count characters as the server does. @type {{first: string, start: number, last: string, end: number} | null} */
let selection = null;

const boxes = () => [...text.querySelectorAll("input")];
/** @type {(box: Element) => HTMLElement} */
const wordsBeside = (box) => /** @type {HTMLElement} */ (box.nextElementSibling);

const isUnmarked = () => record.tier !== "listed" && !record.sources?.[current]?.supporting && Object.values(marks[current] ?? {}).every((mark) => mark === "cited");

/** @type {(now: typeof selection, quote?: string) => void} */
function choose(now, quote = "") {
  selection = now;
  picked.textContent = now ? `“${quote.replace(/\s+/g, " ").trim()}”` : isUnmarked() ? "Tick the first and last clause that say who qualifies." : "Tick a clause, or select some words.";
  tools.hidden = !now;
  document.body.classList.toggle("has-passage", !!now);
}

function release() {
  for (const box of boxes()) box.checked = false;
  choose(null);
}

text.addEventListener("change", () => {
  const all = boxes(), ticked = all.filter((box) => box.checked), last = ticked.at(-1);
  if (!last) return choose(null);
  // A passage has no gaps.
  const run = all.slice(all.indexOf(ticked[0]), all.indexOf(last) + 1);
  for (const box of run) box.checked = true;
  choose({ first: ticked[0].value, start: 0, last: last.value, end: wordsBeside(last).textContent?.length ?? 0 }, run.map((box) => wordsBeside(box).textContent).join(" "));
});

document.addEventListener("selectionchange", () => {
  const range = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : null;
  if (!range || range.collapsed || !text.contains(range.commonAncestorContainer)) return;
  const touched = boxes().filter((box) => range.intersectsNode(wordsBeside(box))), last = touched.at(-1);
  if (!last) return;
  /** @type {(box: Element, node: Node, offset: number, otherwise: number) => number} */
  const place = (box, node, offset, otherwise) => (node === wordsBeside(box).firstChild ? [...(node.textContent ?? "").slice(0, offset)].length : otherwise);
  for (const box of boxes()) box.checked = false;
  const start = place(touched[0], range.startContainer, range.startOffset, 0);
  choose({ first: touched[0].value, start, last: last.value, end: place(last, range.endContainer, range.endOffset, wordsBeside(last).textContent?.length ?? 0) }, getSelection()?.toString());
});

/** @returns {Promise<{cite: string, ends: string[]} | undefined>} */
async function take() {
  let found;
  await attempt(async () => {
    if (!selection) return;
    found = await post("cite/", { value: { sources: record.sources }, source: current, ...selection });
    quotes[found.cite] = found.text;
    release();
  });
  return found;
}

export const selectedCite = async () => (await take())?.cite;

/** @param {object} made */
function require(made) {
  if (!Array.isArray(record.when?.all) || "cite" in record.when) record.when = { all: Object.keys(record.when ?? {}).length ? [record.when] : [] };
  return ["when", "all", record.when.all.push(made) - 1];
}

async function setAside() {
  const cite = await selectedCite();
  if (cite) changed(true, idOf(["set_aside", (record.set_aside = listed(record.set_aside)).push({ cite }) - 1, "reason"]));
}

async function cover() {
  const found = await take(), covers = slotIn(slotIn(slotIn(rootOf(record), "sources"), current), "covers");
  if (!found) return;
  covers.set([...listed(covers.get()).filter((ends) => !listed(ends).some((end) => lost.has(end))), found.ends]);
  changed(true);
}

tools.append(
  small("Make a condition", () => makeCondition(false, require)),
  small("Make a point to confirm", () => makeCondition(true, require)),
  small("Set aside", setAside, "bin"),
  small("Mark as the eligibility text", cover, "paper"),
);

/** The cites in a slot, each with its words, and a way to add the selected passage.
 * @type {(slot: Slot) => HTMLElement} */
export function evidence(slot) {
  const cites = listed(slot.get()), id = idOf(slot.path), hint = h("small", { role: "status" });
  /** @param {string[]} now */
  function keep(now) {
    slot.set(now.length > 1 ? now : now[0]);
    changed(true, id);
  }
  async function add() {
    if (!selection) return void (hint.textContent = "First tick a clause of the source, or select some of its words.");
    const cite = await selectedCite();
    // It takes the place of any passage that the source has lost.
    if (cite) keep([...new Set([...cites.filter((each) => !lost.has(each)), cite])]);
  }
  const rows = cites.map((cite, index) =>
    h("div", { class: "quote" }, h("q", { "data-cite": cite, class: lost.has(cite) ? "lost" : "" }, quotes[cite] ?? cite), remover("this evidence", () => keep(cites.filter((_, other) => other !== index)))));
  /** @type {[string, string][]} */
  const reports = ["amounts", "availability", "conflicts", "documents"].some((key) => slot.path.includes(key)) ? Object.keys(record.reported ?? {}).map((name) => [`reported ${name}`, name]) : [];
  const report = reports.length && menu(`${id}-report`, "Cite a report…", reports, (cite) => keep([...cites, cite]), "Cite a report");
  return h("div", { class: `cites${cites.length ? " is-cited" : ""}` }, rows, h("div", { class: "line" }, small("Cite the selection", add, "paper", id), report, hint));
}

/** With a name, a new copy of that source's text. @param {string} [name] */
export function addSource(name) {
  const { line, attempt } = troubleLine();
  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const entry = (label, control) => h("p", { class: "entry" }, h("label", { for: control.id }, label), control);
  const form = h("form", { onsubmit: (event) => event.preventDefault() },
    entry("Its web address", h("input", { id: "source-url", name: "url", type: "url", value: name && record.sources[name].url })),
    entry("Paste its text, unchanged", h("textarea", { id: "source-text", name: "text", rows: "6" })),
    entry("Or choose a PDF or a saved page", h("input", { id: "source-file", name: "file", type: "file", accept: ".pdf,.html,.htm,.txt,.md,.xml" })),
    h("p", { class: "small" }, "With neither, the stored copy is used, or the page is fetched."));
  async function add() {
    const { url, copied } = await post(setup.addresses.upload, new FormData(form));
    current = name ?? freeName("", Object.keys(record.sources ?? {}), "page");
    record.sources = { ...record.sources, [current]: { ...record.sources?.[current], url, copied: copied || undefined } };
    shown = "";
    box.close();
    changed(true);
  }
  const box = dialog(name ? "A new copy of the source" : "Add a source", [form, line], (close) => [button("check", "Add", () => attempt(add), "primary"), button("back", "Cancel", close, "quiet")]);
}

async function load() {
  const asked = [shown, words].join();
  const reply = await post("clauses/", { value: record, source: current, words });
  if (asked !== [shown, words].join()) return;
  /** @type {{section: string, locator: string, text: string}[]} */
  const clauses = reply.clauses ?? [];
  const hasSections = new Set(clauses.map((each) => each.section)).size > 1;
  const rows = clauses.flatMap((clause, index) => [
    ...(hasSections && clause.section !== clauses[index - 1]?.section ? [h("li", { class: "section-name" }, clause.section.replaceAll("_", " "))] : []),
    h("li", {}, h("input", { type: "checkbox", value: clause.locator, "aria-labelledby": `clause-${index}` }), h("span", { id: `clause-${index}` }, clause.text), h("small", {})),
  ]);
  const note = !reply.clauses ? "There is no copy of this source here. Add its text to cite it."
    : clauses.length < reply.total ? `${clauses.length} of its ${reply.total} clauses are shown.` : "";
  text.replaceChildren(...rows, h("li", { class: "small", hidden: !note }, note));
  release();
  paint();
  const first = /** @type {HTMLElement | null} */ (text.querySelector(".open, .done"));
  if (first) text.scrollTop = first.offsetTop - 40;
}

function paint() {
  if (!selection) choose(null);
  for (const box of boxes()) {
    const mark = marks[current]?.[box.value] ?? "", row = /** @type {HTMLElement} */ (box.parentElement);
    row.className = mark;
    row.lastElementChild?.replaceChildren(MARKS[mark] ?? "");
  }
}

/** @param {Checked} [checked] */
export function showSource(checked) {
  const names = Object.keys(record.sources ?? {});
  marks = checked?.marks ?? marks;
  if (!names.includes(current)) current = names[0] ?? "";
  const url = record.sources?.[current]?.url ?? "", now = JSON.stringify([names, current, url]);
  if (now === shown) return paint();
  shown = now;
  words = "";
  text.hidden = picked.hidden = !current;
  release();
  if (!current) {
    return heading.replaceChildren(h("p", {}, "Every condition rests on a passage of an official source. Start by adding one."), button("add", "Add a source", () => addSource(), "primary"));
  }
  const search = h("input", { type: "search", "aria-label": "Find in the source", placeholder: "Find in the source" });
  search.addEventListener("input", () => {
    words = search.value;
    clearTimeout(looking);
    looking = setTimeout(() => attempt(load).then(() => announce(`${boxes().length} clauses`)), LOOK_AFTER_MS);
  });
  const which = names.length > 1 && select("which-source", names.map((name) => [name, name]), current, (name) => ((current = name), showSource()), "Which source");
  heading.replaceChildren(h("p", { class: "address" }, link(url, url)), h("div", { class: "line" }, which, search, small("New copy", () => addSource(current), "paper")));
  attempt(load);
}
