// Two pages beside the results: the answers given, and schemes side by side.

import { benefits } from "./card.js";
import { bullets, button, h } from "./dom.js";
import { say } from "./language.js";
import { reasons } from "./reasons.js";
import { choiceText, documentsText, memberName, replyText, rivalsText, statusText } from "./words.js";

/** @type {(app: import("./app.js").App, title: string) => HTMLElement[]} */
const top = (app, title) => [button("back", say("Back to your results"), () => app.showResults(), "quiet"), h("h1", { tabindex: "-1" }, title)];

/** @type {(app: import("./app.js").App) => HTMLElement[]} */
export function answersPage(app) {
  const { steps, size } = app.session;
  const row = (/** @type {Step} */ step) => {
    const change = button("edit", say("Change"), () => app.change(step), "quiet");
    change.append(h("span", { class: "unseen" }, `: ${step.question.text}`));
    const { question } = step;
    const boxes = question.kind === "ticks" && h("small", {}, ` (${question.choices.map((choice) => choiceText(question, choice)).join("; ")})`);
    return h("div", {}, h("dt", {}, question.text, boxes), h("dd", {}, replyText(step)), h("dd", {}, change));
  };
  const section = (/** @type {number | null} */ member) =>
    h(
      "section",
      {},
      h("h2", {}, memberName(member)),
      h("dl", { class: "answers" }, steps.filter(({ question }) => question.member === member).map(row)),
      member && button("bin", say("Remove {name}", { name: memberName(member) }), () => app.removeMember(member), "quiet"),
    );
  return [...top(app, say("Your answers")), ...[null, ...Array(size).keys()].map(section), h("div", { class: "actions" }, app.clearButton())];
}

/** @type {(view: import("./results.js").View) => HTMLElement[]} */
export function comparisonPage(view) {
  const { app, screening, session, text } = view;
  const schemes = screening.rules.schemes.filter(({ id }) => session.shown.compared.has(id));
  /** @type {[string, (scheme: Scheme) => import("./dom.js").Child | HTMLElement[]][]} */
  const rows = [
    [say("Your result"), (s) => h("p", {}, h("strong", {}, statusText(screening.status(s))), ` ${text.schemes[s.id].availabilityNote ?? ""} ${rivalsText(s, schemes)}`)],
    [say("What you get"), (s) => benefits(view, s)],
    [say("Who can get it"), (s) => reasons(text.schemes[s.id].requirements, screening, false)],
    [say("Documents"), (s) => h("p", {}, documentsText(text, s))],
    [say("What to do"), (s) => bullets(text.schemes[s.id].steps)],
  ];
  const sections = rows.map(([title, cell]) =>
    h("section", { class: "compared" }, h("h2", {}, title), h("div", {}, schemes.map((s) => h("div", {}, h("h3", {}, s.name), cell(s))))),
  );
  return [...top(app, say("Compare schemes")), ...sections];
}
