// Starts the game, and says why when it cannot start or has stopped.

const SLOW_MILLISECONDS = 15000;
const LONGEST_RETRY_MILLISECONDS = 4000;
/** Some hosts answer 403 for a file that is not there. */
const NO_SUCH_FILE = [403, 404, 410];
const REASONS = {
  noWebAssembly: "shell_no_webassembly",
  download: "shell_download_failed",
  slow: "shell_slow",
  crash: "shell_crashed",
  crashSaved: "shell_crashed_saved",
};

/** @param {string} id @returns {HTMLElement} */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} rel @returns {string} */
function preloaded(rel) {
  return /** @type {HTMLLinkElement} */ (document.querySelector(`link[rel=${rel}]`)).href;
}

/** @param {string} reason @returns {void} */
function explain(reason) {
  part("loading").hidden = true;
  part("failure").hidden = false;
  part("failure-reason").textContent = Reflect.get(window, "language").say(reason);
}

/** @param {string} reason @returns {void} */
function fail(reason) {
  // A stopped game must not look alive, and its open dialog would block the button.
  document.getElementById("app")?.remove();
  document.getElementById("first-frame")?.remove();
  delete document.documentElement.dataset.opening;
  document.documentElement.dataset.screen = "failed";
  explain(reason);
  part("retry").focus();
}

/** The app keeps `data-storage` up to date. @returns {string} */
function crashReason() {
  return document.documentElement.dataset.storage === "game-saved" ? REASONS.crashSaved : REASONS.crash;
}

/** Other people's scripts throw too, in in-app browsers above all. @param {unknown} error @returns {void} */
function failIfOurs(error) {
  if (
    error instanceof WebAssembly.RuntimeError ||
    (error instanceof Error && error.stack?.includes("wasm"))
  ) {
    fail(crashReason());
  }
}

/** @param {Response} module @returns {Promise<void>} */
async function showProgress(module) {
  // `cargo xtask seal` writes it. A response gives only its length as compressed.
  const size = Number(document.getElementById("module-size")?.textContent);
  const reader = module.body?.getReader();
  let received = 0;
  for (let piece = await reader?.read(); piece?.value && size; piece = await reader?.read()) {
    received += piece.value.length;
    part("progress").setAttribute("value", String(received / size));
    document
      .querySelector("#first-frame [aria-busy=true]")
      ?.setAttribute("style", `--progress:${received / size}`);
  }
}

/** @returns {Promise<void>} */
async function loadFromHost() {
  const [glue, module] = await Promise.all([import(preloaded("modulepreload")), fetch(preloaded("preload"))]);
  // A failure is reported by the other reader.
  showProgress(module.clone()).catch(() => {});
  await glue.default({ module_or_path: module });
}

/**
 * The text of `relays.json`, or "" for a site that says that it has none. A failure says nothing of
 * the site, so it is tried again for as long as it takes.
 * @returns {Promise<string>}
 */
async function readRelayList() {
  // The one-file game has it built in.
  const builtIn = document.getElementById("relay-list");
  if (builtIn) {
    return builtIn.textContent ?? "";
  }
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_RETRY_MILLISECONDS)) {
    try {
      const signal = AbortSignal.timeout(SLOW_MILLISECONDS);
      const response = await fetch("relays.json", { cache: "no-cache", signal });
      if (response.ok || NO_SUCH_FILE.includes(response.status)) {
        return response.ok ? await response.text() : "";
      }
    } catch {
      // The network is down, or the answer was cut off.
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** @returns {Promise<void>} */
async function start() {
  part("retry").addEventListener("click", () => location.reload());
  if (typeof WebAssembly !== "object") {
    fail(REASONS.noWebAssembly);
    return;
  }
  addEventListener("error", (event) => failIfOurs(event.error));
  addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));

  Reflect.set(window, "relayList", readRelayList());
  Reflect.set(window, "failToDownload", () => fail(REASONS.download));
  part("loading").hidden = false;
  // The app sets `data-screen` once it has its words, which can be after the module has started.
  setTimeout(() => document.documentElement.dataset.screen ?? explain(REASONS.slow), SLOW_MILLISECONDS);
  try {
    // The one-file game brings its own loader.
    await (Reflect.get(window, "loadEmbeddedGame") ?? loadFromHost)();
  } catch (error) {
    console.error(error);
    fail(error instanceof WebAssembly.RuntimeError ? crashReason() : REASONS.download);
  }
}

start();
