// The plan: the total, the first things to do, the checklist and the offices.

import { rulesOut } from "../engine/screening.js";
import { bullets, h, icon, link } from "./dom.js";
import { count, money, say } from "./language.js";
import { amountText, memberName } from "./words.js";

/** @typedef {import("./results.js").View} View */

/** @type {(view: View) => HTMLElement} */
export function summary({ plan, text, session }) {
  const missing = plan.key?.held === false && text.documents[plan.key.document];
  const sure = new Set(plan.counted.map(({ scheme }) => scheme));
  const rivals = (/** @type {Scheme} */ scheme) => [...sure].some((other) => rulesOut(other, scheme));
  const schemes = [...sure, ...plan.active.filter((scheme) => !sure.has(scheme) && !rivals(scheme))];
  const tasks = [
    ...(missing ? [[say("Get this first, because it unlocks the most: {name}.", { name: missing.name }), missing.how]] : []),
    ...schemes.map(({ id, name }) => [name, text.schemes[id].steps[0] ?? say("Read the official page, and check each rule.")]),
  ].slice(0, 3);
  const claim = (/** @type {Claim} */ { member, scheme, payment }) =>
    `${session.size > 1 ? `${memberName(member)}: ` : ""}${scheme.name}: ${amountText(payment)}${payment.amounts.some((a) => a.reported) ? ` ${say("(reported)")}` : ""}`;
  const nothing = session.next() ? say("No scheme is confirmed by these answers yet.") : say("No scheme here fits these answers.");
  const total = plan.total
    ? [
        h("p", {}, say("Regular cash that you appear to qualify for")),
        h("p", { class: "total" }, say("{amount} a year", { amount: money(plan.total) })),
        bullets(plan.counted.map(claim)),
        h("p", { class: "small" }, say("Loans, insurance and one-time payments are not counted. Schemes that cannot be drawn together count once.")),
      ]
    : [
        h("p", { class: "total" }, plan.active.length ? count("{n} scheme to look at", "{n} schemes to look at", plan.active.length) : nothing),
        plan.active.length && h("p", {}, say("No regular cash is confirmed so far.")),
      ];
  return h(
    "div",
    { class: "summary" },
    h("div", { class: "worth" }, total),
    tasks.length && h("section", { class: "first" }, h("h2", {}, say("Do these first")), h("ol", {}, tasks.map(([title, how]) => h("li", {}, h("strong", {}, title), how)))),
  );
}

/** The cautions that go with the merged list.
 * @type {(view: View) => string[]} */
export function listCautions({ plan, text }) {
  const unlisted = plan.active.filter(({ id }) => !text.schemes[id].documents).map(({ name }) => name);
  const partial = plan.active.some(({ id }) => text.schemes[id].documents?.note);
  return [
    ...(unlisted.length ? [say("We have no list of documents for: {names}.", { names: unlisted.join("; ") })] : []),
    ...(partial ? [say("Some of these lists are not official or not complete. Ask before you go.")] : []),
  ];
}

/** @type {(need: Need) => string} */
export const uses = (need) => (need.sometimes ? say("in some cases") : count("{n} scheme", "{n} schemes", need.schemes.length));

/** @type {(view: View) => HTMLElement | 0} */
export function checklist(view) {
  const { plan, text, session } = view;
  const line = (/** @type {Need} */ need) => {
    const { name, how } = text.documents[need.document];
    const box = h("input", { type: "checkbox", checked: need.held === true || session.shown.ticked.has(need.document) });
    box.addEventListener("change", () => session.shown.ticked[box.checked ? "add" : "delete"](need.document));
    return [h("label", { class: "tick" }, box, h("span", {}, `${name} `, h("small", {}, `(${uses(need)})`))), how && h("p", { class: "how small" }, how)];
  };
  return (
    plan.active.length &&
    h(
      "section",
      { class: "panel", id: "checklist", tabindex: "-1" },
      h("h2", {}, icon("paper"), say("Documents to gather")),
      bullets(plan.checklist.map(line), "checklist"),
      listCautions(view).map((caution) => h("p", { class: "small" }, caution)),
    )
  );
}

/** @type {(view: View) => {name: string, url: string | null, branches: Branch[], schemes: string}[]} */
function officesOf({ plan, text, session }) {
  const ids = new Set(plan.active.flatMap(({ id }) => text.schemes[id].offices));
  const state = session.loaded?.state;
  return [...ids].map((id) => ({
    ...text.offices[id],
    branches: text.offices[id].branches.filter((branch) => !state || !branch.state || branch.state === state),
    schemes: plan.active.filter((scheme) => text.schemes[scheme.id].offices.includes(id)).map(({ name }) => name).join("; "),
  }));
}

/** Each office, with its addresses in the district that was picked.
 * @type {(view: View) => HTMLElement} */
export function officeList(view) {
  const { district } = view.session.shown;
  const entry = (/** @type {ReturnType<typeof officesOf>[0]} */ { name, url, branches, schemes }) => {
    const local = branches.filter((branch) => branch.district === district);
    return [
      h("strong", {}, url ? link(url, name) : name),
      ...local.map(({ address, phone, url: source }) => h("p", {}, [address, phone].filter(Boolean).join(" · "), " ", link(source, say("See the source")))),
      district && branches.length && !local.length && h("p", {}, say("No address is published for this district.")),
      h("p", { class: "small" }, schemes),
    ];
  };
  return bullets(officesOf(view).map(entry), "offices");
}

/** @type {(view: View, changed: () => void) => HTMLElement | 0} */
export function offices(view, changed) {
  const [{ shown }, all] = [view.session, officesOf(view)];
  const districts = [...new Set(all.flatMap(({ branches }) => branches.map(({ district }) => district)))].sort();
  const holder = h("div", {}, officeList(view));
  const picker = h("select", { id: "district" }, ["", ...districts].map((name) => h("option", { value: name, selected: name === shown.district }, name || say("Choose…"))));
  picker.addEventListener("change", () => {
    shown.district = picker.value;
    holder.replaceChildren(officeList(view));
    changed();
  });
  return (
    all.length &&
    h(
      "section",
      { class: "panel" },
      h("h2", {}, icon("place"), say("Where to go")),
      districts.length && h("p", {}, h("label", { for: "district" }, say("Your district, to see addresses")), picker),
      holder,
      !districts.length && h("p", { class: "small" }, say("Our sources publish no addresses for these offices.")),
    )
  );
}
