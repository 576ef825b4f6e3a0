// Installs the offline worker, and moves to a newer version only between games, when a room
// needs it, or when the page has been reloaded.

const page = document.documentElement;
const build = document.querySelector("meta[name=build]")?.getAttribute("content");
const LOOK_AGAIN_MILLISECONDS = 3000;
/** A reload takes a version that has been installed within this. */
const AFTER_RELOAD_MILLISECONDS = 60000;

let isUntouched = true;

/** Whoever reloads wants the latest version, and the game is saved. @returns {boolean} */
function isJustReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload" && performance.now() < AFTER_RELOAD_MILLISECONDS;
}

/** The app says so while its room's host has a newer version. @returns {boolean} */
function isShutOut() {
  return page.dataset.version === "outdated";
}

/** Whether a reload would interrupt nothing. @returns {boolean} */
function isQuiet() {
  const screen = page.dataset.screen;
  // These are left alone once somebody is celebrating, typing or gathering friends on them.
  const isFresh = isUntouched && ["finale", "join", "room"].includes(screen ?? "");
  const isBetweenGames = screen === "lobby" || screen === "failed" || isFresh;
  const isInUse = document.querySelector("dialog[open], input:focus");
  return (
    (isShutOut() || isJustReloaded() || (isBetweenGames && !isInUse)) && page.dataset.storage !== "unsaved"
  );
}

/** @param {ServiceWorkerContainer} workers @returns {Promise<void>} */
async function keepUpToDate(workers) {
  const registration = await workers.register("service-worker.js");
  let controller = workers.controller;
  let isOutdated = false;

  const updateIfQuiet = () => {
    if (!isQuiet()) {
      return;
    }
    if (isOutdated) {
      location.reload();
    } else {
      registration.waiting?.postMessage("take-over");
    }
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", updateIfQuiet);

  workers.addEventListener("controllerchange", () => {
    // The first worker of all holds the version that is already running.
    isOutdated = controller !== null;
    controller = workers.controller;
    updateIfQuiet();
  });
  registration.addEventListener("updatefound", watchInstall);
  onScreenChange(() => {
    updateIfQuiet();
    if (page.dataset.screen === "finale") {
      // An installed app may stay open for days, so it looks after each game.
      registration.update().catch(() => {});
    }
  });
  whileShutOut(async () => {
    updateIfQuiet();
    await registration.update();
  });
  watchInstall();
  updateIfQuiet();
  if (isJustReloaded()) {
    registration.update().catch(() => {});
  }
}

/** With no worker, a reload takes whatever the site has now. @returns {Promise<void>} */
async function reloadIfSiteIsNewer() {
  const html = await (await fetch(location.pathname, { cache: "reload" })).text();
  const latest = new DOMParser().parseFromString(html, "text/html").querySelector("meta[name=build]");
  if (latest && latest.getAttribute("content") !== build && isQuiet()) {
    location.reload();
  }
}

/** @param {() => Promise<void>} look @returns {void} */
function whileShutOut(look) {
  let timer = 0;
  const lookAgain = () => {
    clearTimeout(timer);
    if (isShutOut()) {
      look().catch(() => {});
      timer = window.setTimeout(lookAgain, LOOK_AGAIN_MILLISECONDS);
    }
  };
  new MutationObserver(lookAgain).observe(page, { attributeFilter: ["data-version"] });
  lookAgain();
}

/** @param {() => void} listener @returns {MutationObserver} */
function onScreenChange(listener) {
  const observer = new MutationObserver(listener);
  observer.observe(page, { attributeFilter: ["data-screen"] });
  return observer;
}

/** Waits for the first screen, so that the worker's downloads do not compete with the game's. @returns {Promise<void>} */
async function install() {
  if (!page.dataset.screen) {
    await new Promise((resolve) => onScreenChange(() => resolve(null)));
  }
  onScreenChange(() => {
    isUntouched = false;
  });
  for (const event of ["click", "input"]) {
    addEventListener(event, () => {
      isUntouched = false;
    });
  }
  // Starting a worker is heavy, and the first screen is not painted yet.
  await new Promise((resolve) => setTimeout(resolve, 300));
  await keepUpToDate(navigator.serviceWorker);
}

// Only a sealed site has this mark: not `trunk serve`, and not the one-file game.
if (build) {
  // Plain HTTP and some frames have no workers. The game then plays online only.
  install().catch(() => whileShutOut(reloadIfSiteIsNewer));
}
