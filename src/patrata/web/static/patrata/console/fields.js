// A form, drawn from its outline.

import { h } from "../ui/dom.js";
import { answers } from "./answers.js";
import { condition } from "./conditions.js";
import { figure, folded, inPlainDigits, input, phrase, remover, select, several, small } from "./controls.js";
import { changed, freeName, idOf, listed, setup, slotIn } from "./record.js";
import { addSource, evidence } from "./source.js";

/** @type {(part: FormPart) => [string, string][]} */
const offered = (part) => Object.entries(setup.choices[part.choices ?? ""]);

/** A figure, the two ends of a range, or null. @param {string} text */
function rangeIn(text) {
  const figures = (inPlainDigits(text).replaceAll(",", "").match(/\d+/g) ?? []).map(Number);
  return figures.length > 1 ? figures : figures[0] ?? null;
}

/** The passage that showed a scheme to be open is no evidence that it is closed.
 * @type {(period: Slot) => Slot} */
function statusIn(period) {
  const status = slotIn(period, "status");
  return { ...status, set: (value) => (status.get() && delete period.get().cite, status.set(value)) };
}

/** The fields of a group. `name` tells its folded fields from those of another section of the same record.
 * @type {(parts: FormPart[], slot: Slot, name?: string) => HTMLElement[]} */
export function fields(parts, slot, name = "") {
  /** @param {FormPart} part */
  const isFilled = (part) => slot.get()?.[part.key] != null;
  // What is filled in stays in view, so that it can be removed.
  const shown = parts.filter((part) => {
    const [key, ...values] = part.only_if ?? [];
    return !key || isFilled(part) || values.includes(slot.get()?.[key] ?? (key === "tier" ? "encoded" : ""));
  });
  /** @param {FormPart} part */
  const draw = (part) => field(part, part.key === "status" ? statusIn(slot) : slotIn(slot, part.key));
  const rare = shown.filter((part) => part.is_rare);
  const filled = rare.filter(isFilled).length;
  const more = rare.length ? [folded([...slot.path, name], rare.map(draw))] : [];
  if (filled) more[0].firstElementChild?.append(h("small", {}, ` (${filled} filled in)`));
  return [...shown.filter((part) => !part.is_rare).map(draw), ...more];
}

/** @type {(part: FormPart, slot: Slot) => HTMLElement} */
export function field(part, slot) {
  const id = idOf(slot.path), help = part.help && h("p", { class: "small" }, part.help);
  const place = { class: `entry is-${part.widget}`, "data-at": id };
  if (part.widget === "tick") {
    const box = h("input", { id, type: "checkbox", checked: slot.get() ?? part.default === true });
    box.addEventListener("change", () => {
      slot.set(box.checked === (part.default === true) ? undefined : box.checked);
      changed();
    });
    return h("div", place, h("label", { class: "tick" }, box, part.label));
  }
  if (part.widget in BLOCKS) return h("fieldset", place, h("legend", {}, part.label), help, BLOCKS[part.widget](part, slot));
  return h("div", place, h("label", { for: id }, part.label), help, CONTROLS[part.widget](part, slot));
}

/** @type {Record<string, (part: FormPart, slot: Slot) => HTMLElement>} */
const CONTROLS = {
  text: (part, slot) => phrase(slot, part.label),
  line: (_, slot) => input(slot, {}),
  url: (_, slot) => input(slot, { type: "url" }),
  day: (_, slot) => input(slot, { type: "date", class: "short" }),
  rough: (_, slot) => input(slot, { placeholder: "YYYY-MM-DD", class: "short" }),
  number: (_, slot) => figure(slot),
  words: (_, slot) =>
    input(slot, { placeholder: "Separate them with ;" }, (text) => text.split(";").map((word) => word.trim()).filter(Boolean), listed(slot.get()).join("; ")),
  figures(_, slot) {
    const shown = listed(slot.get()).map((each) => listed(each).join(" to ") || "none").join("; ");
    return input(slot, {}, (text) => text.split(";").map(rangeIn), shown);
  },
  /** Half of people are taken to answer at most this, and nearly all at most four times it. */
  spread(_, slot) {
    /** @param {unknown} usual */
    const around = (usual) => (typeof usual === "number" && usual >= 0 ? [...(usual ? [[0, 0]] : []), [usual, 0.5], [4 * usual || 4, 0.95]] : undefined);
    return figure({ path: slot.path, get: () => listed(slot.get()).find((point) => point?.[1] >= 0.5)?.[0], set: (usual) => slot.set(around(usual)) });
  },
  several: (part, slot) => several(slot, offered(part), part.label),
  choice(part, slot) {
    const pairs = offered(part);
    if (!part.default) pairs.unshift(["", part.is_needed ? "Choose…" : "None"]);
    return select(idOf(slot.path), pairs, slot.get() ?? part.default, (value) => {
      slot.set(value || undefined);
      changed(true);
    });
  },
};

/** @type {Record<string, (part: FormPart, slot: Slot) => HTMLElement | HTMLElement[]>} */
const BLOCKS = {
  group: (part, slot) => fields(part.parts ?? [], slot),
  cite: (_, slot) => evidence(slot),
  condition: (_, slot) => condition(slot, () => slot.set(undefined)),
  answers: (_, slot) => answers(slot),
  list(part, slot) {
    const [entry] = part.parts ?? [], all = listed(slot.get());
    /** @type {(now: any[], next?: string) => void} */
    function keep(now, next) {
      slot.set(now.length ? now : undefined);
      changed(true, next);
    }
    const drawn = all.map((_, index) => {
      const label = `${entry.label} ${index + 1}`;
      const up = index > 0 && h("button", { type: "button", class: "remove", "aria-label": `Move ${label} up`, title: "Move up",
        onclick: () => keep([...all.slice(0, index - 1), all[index], all[index - 1], ...all.slice(index + 1)]) }, "↑");
      return item({ ...entry, label }, slotIn(slot, index, true), up, remover(label, () => keep(all.filter((_, other) => other !== index))));
    });
    // A stretch of text is marked in the source, so there is no blank one to add.
    if (entry.widget === "cite") return drawn.length ? drawn : h("p", { class: "small" }, "Select it in the source, and mark it.");
    return [...drawn, small(`Add ${entry.label.toLowerCase()}`, () => keep([...all, {}], idOf([...slot.path, all.length])), "add", idOf([...slot.path, "add"]))];
  },
  map(part, slot) {
    const [entry] = part.parts ?? [], names = Object.keys(slot.get() ?? {});
    const drawn = names.map((name) => {
      const label = `${entry.label} “${name}”`;
      return item({ ...entry, label }, slotIn(slot, name, true), remover(label, () => (slotIn(slot, name).set(undefined), changed(true))));
    });
    const add = () => (slotIn(slot, freeName("", names, entry.label.toLowerCase())).set({}), changed(true));
    return [...drawn, small(`Add ${entry.label.toLowerCase()}`, part.key === "sources" ? () => addSource() : add)];
  },
  options(_, slot) {
    const names = Object.keys(slot.get() ?? {});
    const drawn = names.map((name, index) => {
      const option = slotIn(slot, name, true), label = `Option ${index + 1}`;
      // An option's languages stand beside its other keys.
      /** @type {Slot} */
      const words = option.get()?.label ? slotIn(option, "label") : {
        path: option.path,
        get: () => Object.fromEntries(Object.entries(option.get() ?? {}).filter(([key]) => key !== "aliases" && key !== "share")),
        set: (text) => option.set({ ...text, aliases: option.get()?.aliases, share: option.get()?.share }),
      };
      return item({ key: "", label, widget: "text" }, words, remover(label, () => (slotIn(slot, name).set(undefined), changed(true))));
    });
    const id = idOf([...slot.path, "add"]), typed = h("input", { id, "aria-label": "A new option", placeholder: "A new option" });
    function add() {
      if (typed.value.trim()) slotIn(slot, freeName(typed.value, names, "option")).set({ en: typed.value.trim() });
      changed(true, id);
    }
    typed.addEventListener("keydown", (event) => event.key === "Enter" && add());
    return [...drawn, h("div", { class: "line" }, typed, small("Add option", add))];
  },
};

/** @type {(part: FormPart, slot: Slot, ...tools: (HTMLElement | false)[]) => HTMLElement} */
function item(part, slot, ...tools) {
  const handles = h("div", { class: "handles" }, tools);
  if (!part.is_rare) return h("div", { class: "item" }, field(part, slot), handles);
  const { name, district } = slot.get() ?? {}, title = district?.en ?? district ?? name;
  const fold = folded(slot.path, [field(part, slot)], part.label);
  fold.firstElementChild?.append(`: ${title ?? "new"}`);
  if (!title) fold.setAttribute("open", "");
  return h("div", { class: "item" }, fold, handles);
}
