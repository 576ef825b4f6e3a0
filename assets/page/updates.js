// Installs the offline worker, and moves to a newer version only between games.

const page = document.documentElement;
let isUntouched = true;

/** Whether a reload would interrupt nothing. @returns {boolean} */
function isQuiet() {
  const screen = page.dataset.screen;
  // The final screen is left alone once somebody is celebrating on it.
  const isBetweenGames = screen === "lobby" || screen === "failed" || (screen === "finale" && isUntouched);
  const isInUse = document.querySelector("dialog[open], input:focus");
  return isBetweenGames && !isInUse && page.dataset.storage !== "unsaved";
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
  watchInstall();
  updateIfQuiet();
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
  addEventListener("click", () => {
    isUntouched = false;
  });
  // Starting a worker is heavy, and the first screen is not painted yet.
  await new Promise((resolve) => setTimeout(resolve, 300));
  await keepUpToDate(navigator.serviceWorker);
}

// Only a sealed site has this mark: not `trunk serve`, and not the one-file game.
if (document.querySelector("meta[name=build]")) {
  // Plain HTTP and some frames have no workers. The game then plays online only.
  install().catch(() => {});
}
