// Serves one whole version of the game from a cache. `cargo xtask seal` puts `BUILD` in front.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const CACHE_PREFIX = `last-one-standing ${scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;
// A site's owner can edit this after the build, so it has no hash.
const RELAYS = "relays.json";
const RELAYS_PATIENCE_MILLISECONDS = 3000;

/** The page has no hash to match, since some hosts add to it. @returns {Promise<Response>} */
async function fetchPage() {
  for (const address of ["index.html", "./"]) {
    const response = await fetch(address, { cache: "no-cache" });
    const html = await response.text();
    if (response.ok && html.includes(BUILD.version) && html.includes("</html>")) {
      // A new response, because a navigation refuses one that was redirected.
      return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
    }
  }
  throw new Error("The host has another version of the page");
}

/** The host's list of relays, or failing that, the last one that it gave. @returns {Promise<Response>} */
async function fetchRelays() {
  const kept = await caches.match(RELAYS, { cacheName: CACHE, ignoreVary: true });
  try {
    const signal = AbortSignal.timeout(RELAYS_PATIENCE_MILLISECONDS);
    const response = await fetch(RELAYS, { cache: "no-cache", signal });
    // A 404 is an answer too: the owner has removed the list.
    if (!response.ok && response.status !== 404) {
      return kept ?? response;
    }
    const fresh = new Response(await response.text(), { status: response.status });
    // Opening a cache that a newer worker has deleted would bring it back.
    if (await caches.has(CACHE)) {
      // Full storage is no reason to hold back the host's list.
      await (await caches.open(CACHE)).put(RELAYS, fresh.clone()).catch(() => {});
    }
    return fresh;
  } catch {
    return kept ?? Response.error();
  }
}

/** Fails, and stores nothing, unless every file is exactly this version's. @returns {Promise<void>} */
async function install() {
  const fetchFile = async (/** @type {[string, string]} */ [file, integrity]) => ({
    file,
    response: await fetch(file, { cache: "no-cache", integrity }),
  });
  const [page, files] = await Promise.all([
    fetchPage(),
    Promise.all(Object.entries(BUILD.files).map(fetchFile)),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all([
    cache.put(scope, page),
    ...files.map(({ file, response }) => cache.put(file, response)),
    fetchRelays(),
  ]);
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") {
    worker.skipWaiting();
  }
});

worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const file = address.slice(scope.length);
  const isPage = file === "" || file === "index.html";
  if (event.request.method !== "GET" || !address.startsWith(scope)) {
    return;
  }
  if (file === RELAYS) {
    event.respondWith(fetchRelays());
  } else if (isPage || file in BUILD.files) {
    const cached = caches.match(isPage ? scope : address, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});
