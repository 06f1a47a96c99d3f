// Building the page. Text is only ever set as text, so nothing in a pack or a source can act as markup.

/** @typedef {Node | string | null | undefined | false | 0} Child */

/** @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | boolean | null | undefined | ((event: Event) => unknown)>} attributes
 * @param {(Child | Child[])[]} children */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value || value === "") element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A copy of the drawing, since a reference to it is slower to lay out.
 * @param {string} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.append((byId(`i-${name}`) ?? byId("i-list")).children[0].cloneNode());
  return svg;
}

/** @type {(symbol: string, label: string, action: () => unknown, style?: string) => HTMLButtonElement} */
export const button = (symbol, label, action, style = "") =>
  h("button", { type: "button", class: `button ${style}`, onclick: action }, icon(symbol), label);

/** It opens a new tab, because leaving this one clears the answers.
 * @type {(url: string, label: string) => HTMLElement} */
export const link = (url, label) =>
  /^https?:\/\//.test(url) ? h("a", { href: url, target: "_blank", rel: "noreferrer" }, label) : h("span", {}, label);

/** @type {(source: Reference) => HTMLElement} */
export const reference = ({ url, label }) => link(url ?? "", label);

/** @type {(items: (Child | Child[])[], style?: string) => HTMLElement} */
export const bullets = (items, style) => h("ul", { class: style }, items.map((item) => h("li", {}, item)));

/** @param {string} message */
export function announce(message) {
  byId("announcer").textContent = message;
}

/** A modal question. It is gone from the page once closed.
 * @type {(title: string, body: Child[], actions: (close: () => void) => HTMLElement[]) => HTMLDialogElement} */
export function dialog(title, body, actions) {
  const heading = h("h2", { id: `dialog-${document.querySelectorAll("dialog").length}` }, title);
  const element = h("dialog", { "aria-labelledby": heading.id }, heading, body);
  element.addEventListener("close", () => element.remove());
  element.append(h("div", { class: "actions" }, actions(() => element.close())));
  document.body.append(element);
  element.showModal();
  return element;
}
