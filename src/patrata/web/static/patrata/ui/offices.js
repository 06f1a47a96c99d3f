// The offices of the plan, with their addresses in the district that the person picks.

import { bullets, h, icon, link, reference } from "./dom.js";
import { say } from "./language.js";

/** @typedef {import("./results.js").View} View */

/** @type {(view: View) => (Office & {schemes: string})[]} */
function officesOf({ plan, text, session }) {
  const ids = new Set(plan.active.flatMap(({ id }) => text.schemes[id].offices));
  const state = session.loaded?.state;
  const all = [...ids].map((id) => ({
    ...text.offices[id],
    branches: text.offices[id].branches.filter((branch) => !state || !branch.state || branch.state === state),
    schemes: plan.active.filter((scheme) => text.schemes[scheme.id].offices.includes(id)).map(({ name }) => name).join("; "),
  }));
  return all.sort((a, b) => Math.sign(b.branches.length) - Math.sign(a.branches.length));
}

/** A link only where the source gives one whole number.
 * @param {string} phone */
const dial = (phone) => (/^\+?[\d -]{3,16}$/.test(phone) ? h("a", { href: `tel:${phone.replace(/[ -]/g, "")}` }, phone) : phone);

/** @param {Branch} branch */
const address = ({ name, address, phone, email, area, source }) =>
  h(
    "div",
    { class: "branch" },
    [name, address, phone && dial(phone), email].map((line) => line && h("p", { lang: "en" }, line)),
    area && h("p", { class: "small" }, area),
    h("p", { class: "small" }, reference(source)),
  );

/** @type {(view: View) => HTMLElement} */
export function officeList(view) {
  const { district } = view.session.shown;
  const entry = (/** @type {ReturnType<typeof officesOf>[0]} */ { name, url, note, branches, schemes }) => {
    const local = branches.filter(({ districts }) => Object.hasOwn(districts, district));
    return [
      h("strong", {}, url ? link(url, name) : name),
      note && h("p", { class: "small" }, note),
      ...local.map(address),
      district && branches.length && !local.length && h("p", {}, say("No address is published for this district.")),
      h("p", { class: "small" }, schemes),
    ];
  };
  return bullets(officesOf(view).map(entry), "offices");
}

/** @type {(view: View, changed: () => void) => HTMLElement | 0} */
export function offices(view, changed) {
  const [{ shown }, all] = [view.session, officesOf(view)];
  const named = new Map(all.flatMap(({ branches }) => branches.flatMap(({ districts }) => Object.entries(districts))));
  const districts = [...named].sort(([, a], [, b]) => a.localeCompare(b));
  const holder = h("div", {}, officeList(view));
  const picker = h("select", { id: "district" }, [["", say("Choose…")], ...districts].map(([value, label]) => h("option", { value, selected: value === shown.district }, label)));
  picker.addEventListener("change", () => {
    shown.district = picker.value;
    holder.replaceChildren(officeList(view));
    changed();
  });
  return (
    all.length &&
    h(
      "section",
      { class: "panel", id: "offices" },
      h("h2", {}, icon("place"), say("Where to go")),
      districts.length && h("p", {}, h("label", { for: "district" }, say("Your district, to see addresses")), picker),
      holder,
      h("p", { class: "small" }, districts.length ? say("These are as published. We do not know which is nearest to you, so phone before you go.") : say("Our sources publish no addresses for these offices.")),
    )
  );
}
