// `trunk serve` ships this as the worker. A release once opened at the same address would
// otherwise go on answering for it.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @returns {Promise<void>} */
async function retire() {
  await retiring.registration.unregister();
  const tabs = await retiring.clients.matchAll({ type: "window" });
  await Promise.all(tabs.map((tab) => tab.navigate(tab.url)));
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", () => retire());
