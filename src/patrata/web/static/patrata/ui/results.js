// The results page.

import { makePlan } from "../engine/plan.js";
import { Prospects } from "../engine/prospects.js";
import { append } from "../engine/values.js";
import { card } from "./card.js";
import { button, byId, h, icon } from "./dom.js";
import { number, say, setup } from "./language.js";
import { checklist, offices, summary } from "./plan.js";
import { MAX_MEMBERS } from "./session.js";
import { readAloud } from "./speech.js";
import { printView, takeaway } from "./takeaway.js";
import { memberName, statusText } from "./words.js";

const [AT_ONCE, NEAR_MONTHS] = [10, 60];

/** @typedef {object} View
 * @property {import("./app.js").App} app
 * @property {import("./session.js").Session} session
 * @property {import("../engine/screening.js").Screening} screening The member who is being shown.
 * @property {TextBundle} text
 * @property {Plan} plan */

/** @type {(app: import("./app.js").App, text: TextBundle) => View} */
export function viewOf(app, text) {
  const { session } = app;
  return { app, session, text, screening: session.members[session.shown.member], plan: makePlan(session.members, text) };
}

/** @type {(view: View, schemes: Scheme[], ways: NearMiss[]) => HTMLElement} */
function cards(view, schemes, ways) {
  const list = h("div", { class: "cards" });
  const lastOpen = schemes.map(({ id }) => view.session.shown.open.has(`${view.session.shown.member} ${id}`)).lastIndexOf(true);
  const more = button("add", say("Show more"), () => show(AT_ONCE)[0].querySelector("summary")?.focus(), "quiet");
  function show(/** @type {number} */ count) {
    const added = schemes.slice(list.children.length).slice(0, count).map((s) => card(view, s, ways.find((way) => way.scheme === s)));
    list.append(...added);
    more.hidden = list.children.length === schemes.length;
    return added;
  }
  show(Math.max(AT_ONCE, lastOpen + 1));
  return h("div", {}, list, more);
}

/** @type {(view: View) => HTMLElement[]} */
function groups(view) {
  const { screening, session, text } = view;
  const ways = new Prospects(screening, text).nearMisses().filter((way) => (way.wait?.least ?? 0) <= NEAR_MONTHS);
  /** @type {Map<string, Scheme[]>} */
  const grouped = new Map([["nearly", ways.map(({ scheme }) => scheme)]]);
  for (const scheme of screening.results().filter(({ family }) => !ways.some((way) => way.scheme.family === family))) {
    const status = screening.status(scheme);
    const doubtful = status === "to_confirm" && screening.score(scheme).doubts;
    append(grouped, status === "not_eligible" ? status : !scheme.claimable ? "closed" : doubtful ? "doubtful" : status, scheme);
  }
  /** @type {[string, string, string, boolean][]} */
  const order = [
    ["eligible", "met", statusText("eligible"), false],
    ["to_confirm", "confirm", statusText("to_confirm"), false],
    ["needs_info", "unknown", statusText("needs_info"), false],
    ["nearly", "clock", say("Nearly"), false],
    ["undetermined", "list", statusText("undetermined"), false],
    ["doubtful", "unknown", say("Possible only through an exception"), true],
    ["closed", "lock", say("Closed or replaced"), true],
    ["not_eligible", "not_met", statusText("not_eligible"), true],
  ];
  return order.flatMap(([key, symbol, title, folded]) => {
    const schemes = grouped.get(key) ?? [];
    if (!schemes.length) return [];
    const heading = h("h2", {}, icon(symbol), `${title} (${number(schemes.length)})`);
    const body = cards(view, schemes, ways);
    if (!folded) return [h("section", { class: `group ${key}` }, heading, body)];
    const open = schemes.some(({ id }) => session.shown.open.has(`${session.shown.member} ${id}`));
    return [h("details", { class: `group ${key}`, open }, h("summary", {}, heading), body)];
  });
}

/** @type {(view: View) => HTMLElement | false} */
function memberTabs({ app, session }) {
  const tab = (/** @type {number} */ member) => {
    const control = button("person", memberName(member), () => app.showMember(member));
    control.setAttribute("aria-pressed", String(member === session.shown.member));
    return control;
  };
  return session.size > 1 && h("div", { class: "actions", id: "members", role: "group", "aria-label": say("Whose results") }, session.members.map((_, n) => tab(n)));
}

/** @type {(view: View) => import("./dom.js").Child[]} */
export function resultsPage(view) {
  const { app, session } = view;
  const refreshPrint = () => byId("print").replaceChildren(...printView(view));
  const spoken = () => [...document.querySelectorAll(".worth > p, .first h2, .first li, section.group h2, section.group h3")].map((e) => /** @type {HTMLElement} */ (e).innerText);
  const toChecklist = () => {
    byId("checklist").focus({ preventScroll: true });
    byId("checklist").scrollIntoView();
  };
  refreshPrint();
  return [
    h("div", { class: "title-row" }, h("h1", { tabindex: "-1" }, say("Your results")), readAloud(spoken)),
    session.collection && h("p", { class: "note" }, say("Only these were checked: {name}.", { name: setup.collections[session.collection] }), " ", button("list", say("Check all schemes"), () => app.widen(), "quiet")),
    summary(view),
    session.next() && h("div", { class: "actions" }, button("next", say("Answer more questions"), () => app.begin(), "primary")),
    h(
      "div",
      { class: "tools" },
      button("edit", say("Your answers"), () => app.showAnswers()),
      session.size < MAX_MEMBERS && button("add", say("Add a household member"), () => app.addMember()),
      view.plan.active.length && button("paper", say("Documents and offices"), toChecklist, "on-phones"),
      takeaway(view),
    ),
    h(
      "div",
      { class: "columns" },
      h("div", {}, memberTabs(view), groups(view)),
      h("div", {}, checklist(view), offices(view, refreshPrint)),
    ),
    h("p", { class: "small" }, say("Rules as they stood on {date}.", { date: view.screening.rules.bundle.day })),
    h("div", { class: "actions" }, app.clearButton()),
    h("div", { id: "compare-bar", hidden: session.shown.compared.size < 2 }, button("compare", say("Compare the ticked schemes"), () => app.showComparison(), "primary")),
  ];
}
