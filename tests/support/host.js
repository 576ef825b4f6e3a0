// A plain static host with gzip and real 404s, which tests can break or redeploy.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".bin": "application/octet-stream",
  ".jpg": "image/jpeg",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Nothing listens here. Browsers refuse some lower ports without dialling them. */
export const CLOSED_RELAY = "ws://127.0.0.1:2/mqtt";

export function relayList(urls) {
  return JSON.stringify({ relays: urls.map((url) => ({ url })) });
}

/** The one-file game's HTML, with these relays in place of the public ones. */
export function oneFileWith(urls) {
  const html = readFileSync("target/package-site/last-one-standing.html", "utf8");
  const builtIn = /(?<=<script type="application\/json" id="relay-list">)[^<]*/;
  if (!builtIn.test(html)) {
    throw new Error("The one-file game has no list of relays to replace");
  }
  return html.replace(builtIn, () => relayList(urls));
}

/** Every file under a folder, by its path within it. */
export function readSite(folder = "dist") {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(files.map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file)]));
}

export function moduleOf(files) {
  return [...files.keys()].find((path) => /^last-one-standing.*\.wasm$/.test(path));
}

const gzipped = new WeakMap();

export function gzip(bytes) {
  if (!gzipped.has(bytes)) {
    gzipped.set(bytes, gzipSync(bytes, { level: 9 }));
  }
  return gzipped.get(bytes);
}

/** `relays.json` always comes from `host.relays`, so that no test can dial a release's public relays. */
export async function startHost({
  base = "/games/last-one/",
  files = readSite(),
  relays = [CLOSED_RELAY],
} = {}) {
  const host = { base, files, relays, types: { ...TYPES }, requests: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.startsWith(host.base) ? pathname.slice(host.base.length) || "index.html" : null;
    const bytes = path === "relays.json" ? Buffer.from(relayList(host.relays)) : host.files.get(path);
    host.requests.push({ pathname, found: Boolean(bytes) });
    if (!bytes) {
      response.writeHead(404).end("Not found");
      return;
    }
    const headers = {
      "Content-Type": host.types[extname(path)],
      "Content-Encoding": "gzip",
      "Cache-Control": "no-cache",
    };
    response.writeHead(200, headers).end(gzip(bytes));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + base;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
