// A plain static host with gzip and real 404s, which tests can break or redeploy.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Every file under a folder, by its path within it. */
export function readSite(folder = "dist") {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(files.map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file)]));
}

export function moduleOf(files) {
  return [...files.keys()].find((path) => path.endsWith(".wasm"));
}

const gzipped = new WeakMap();

export function gzip(bytes) {
  if (!gzipped.has(bytes)) {
    gzipped.set(bytes, gzipSync(bytes, { level: 9 }));
  }
  return gzipped.get(bytes);
}

export async function startHost({ base = "/games/last-one/", files = readSite() } = {}) {
  const host = { base, files, types: { ...TYPES }, requests: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.startsWith(host.base) ? pathname.slice(host.base.length) || "index.html" : null;
    const bytes = host.files.get(path);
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
