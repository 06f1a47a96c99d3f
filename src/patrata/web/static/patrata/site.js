// For every page: once it has loaded, start the worker that keeps the interview for use offline.

addEventListener("load", () => {
  const worker = document.documentElement.dataset.worker;
  if (worker) navigator.serviceWorker?.register(worker).catch(() => {});
});
