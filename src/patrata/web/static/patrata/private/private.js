// The account and the workspace work without this. It adds what only the browser can do.

import { read } from "../saved.js";

const POLL_MS = 1000;

/** Nothing is sent until the person presses the button: a device can be shared. */
for (const form of /** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("[data-merge]"))) {
  const known = [...document.querySelectorAll("#saved a")].map((link) => link.getAttribute("href") ?? "");
  const packs = (form.dataset.merge ?? "").split(" ");
  const schemes = Object.entries(read()?.schemes ?? {}).filter(([key]) => packs.includes(key.split("/")[0]));
  /** @type {HTMLInputElement} */ (form.elements.namedItem("schemes")).value = JSON.stringify(Object.fromEntries(schemes));
  form.hidden = schemes.every(([key]) => known.some((address) => address.endsWith(`/${key}/`)));
}

for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-most-mb]"))) {
  const most = Number(input.dataset.mostMb);
  input.addEventListener("change", () => {
    const isLarge = (input.files?.[0]?.size ?? 0) > most * 2 ** 20;
    input.setCustomValidity(isLarge ? `This file is larger than ${most} MB. Split it, or remove pictures and other sheets.` : "");
  });
}

/** @param {HTMLElement} panel */
async function follow(panel) {
  try {
    const { working, done, total } = await (await fetch(panel.dataset.progress ?? "")).json();
    if (!working) return location.reload();
    Object.assign(panel.querySelector("progress") ?? {}, { max: total || 1, value: done });
    panel.querySelector("[data-count]")?.replaceChildren(`${done} of ${total}`);
  } catch {
    // The server may be restarting. The job goes on when it is back.
  }
  setTimeout(follow, POLL_MS, panel);
}

for (const panel of document.querySelectorAll("[data-progress]")) setTimeout(follow, POLL_MS, panel);
