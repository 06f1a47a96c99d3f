// For every page: print buttons and, once it has loaded, the worker that keeps the interview for use offline.

for (const control of document.querySelectorAll("[data-print]")) {
  control.addEventListener("click", () => print());
  control.removeAttribute("hidden");
}

addEventListener("load", () => {
  const worker = document.documentElement.dataset.worker;
  if (worker) navigator.serviceWorker?.register(worker).catch(() => {});
});
