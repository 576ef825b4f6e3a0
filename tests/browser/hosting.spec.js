import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { BROKERS } from "../support/brokers.js";
import { LAN_NAME } from "../support/chromium.js";
import { GamePage } from "../support/game-page.js";
import { CLOSED_RELAY, oneFileWith, relayList, startHost } from "../support/host.js";
import { modelGame } from "../support/model.js";
import { DUO, expect, test } from "./fixtures.js";

const PACKAGE = "target/package-site/last-one-standing";

async function playWithAReload(game) {
  await game.open();
  await game.start(DUO);
  const before = await game.autoplay({ turns: 5 });
  await game.reload();
  expect([...before, ...(await game.autoplay())]).toEqual(modelGame({ names: DUO }).shown);
}

for (const [base, rest] of [
  ["/", ""],
  ["/repo/", ""],
  ["/html/123/", "index.html?v=1"],
]) {
  test.describe(() => {
    test.use({ base, serviceWorkers: "allow" });

    test(`plays at ${base}${rest}, and asks for nothing else`, async ({ page, context, host }) => {
      const asked = [];
      context.on("request", (request) => asked.push(request.url()));
      await playWithAReload(new GamePage(page, host.url + rest));
      expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
      expect(host.requests.filter(({ found }) => !found)).toEqual([]);
    });
  });
}

test("plays in a frame on another origin, and on another site that denies it storage", async ({
  page,
  host,
}) => {
  const frame = `<!doctype html><iframe src="${host.url}" width="370" height="800"></iframe>`;
  const portal = await startHost({ base: "/", files: new Map([["index.html", Buffer.from(frame)]]) });
  const game = new GamePage(page, portal.url, page.frameLocator("iframe"));
  await playWithAReload(game);

  // A private window blocks the storage of other sites' frames.
  await page.goto(portal.url.replace("127.0.0.1", "localhost"));
  await game.start(DUO);
  await expect(game.notice).toContainText("not being saved");
  expect(await game.autoplay()).toEqual(modelGame({ names: DUO }).shown);
  portal.stop();
});

test("plays over plain HTTP, which is no secure context", async ({ page, host }) => {
  const game = new GamePage(page, host.url.replace("127.0.0.1", LAN_NAME));
  await playWithAReload(game);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await game.press("The story", "Share or copy");
  await expect(game.dialog.locator(".share-result")).toContainText("Copied");
});

test("starts although the module is served as text", async ({ game, host }) => {
  host.types[".wasm"] = "text/plain";
  await playWithAReload(game);
});

test("the one file plays from disk, alone", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("game.html");
  writeFileSync(file, oneFileWith([CLOSED_RELAY]));
  const url = pathToFileURL(file).href;
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url()));
  await playWithAReload(new GamePage(page, url));
  expect([...asked]).toEqual([url]);
  expect(await page.evaluate(() => window.relayList)).toBe(relayList([CLOSED_RELAY]));
});

test("the site and the one file ship the same relays, which a test host never serves", async ({
  game,
  page,
  host,
}) => {
  const shipped = readFileSync("assets/relays.json", "utf8");
  expect(`${host.files.get("relays.json")}`).toBe(shipped);
  expect(readFileSync(`${PACKAGE}.html`, "utf8").includes(`id="relay-list">${shipped}<`)).toBe(true);
  await game.open();
  expect(await page.evaluate(() => window.relayList)).toBe(relayList([CLOSED_RELAY]));
});

// Only a site that says that it has no list hides rooms.
for (const [problem, answer, roomButtons] of [
  ["missing", (route) => route.fulfill({ status: 404, body: "Not found" }), 0],
  ["out of reach", (route) => route.abort(), 1],
]) {
  test(`plays although the list of relays is ${problem}`, async ({ game, page }) => {
    await page.route("**/relays.json", answer);
    await playWithAReload(game);
    await game.press("New game");
    await expect(game.button("Start game")).toBeVisible();
    await expect(game.button("Open a room")).toHaveCount(roomButtons);
  });
}

test("starts without waiting for the list of relays", async ({ game, page }) => {
  const held = [];
  await page.route("**/relays.json", (route) => held.push(route));
  await game.open();
  await held[0].fulfill({ body: "late" });
  expect(await page.evaluate(() => window.relayList)).toBe("late");
});

test("the zip is the site, with the page at its top", async ({ game, host }) => {
  const files = Object.entries(unzipSync(readFileSync(`${PACKAGE}.zip`)));
  expect(files.map(([path]) => path).sort()).toEqual([...host.files.keys()].sort());
  host.files = new Map(files);
  await playWithAReload(game);
});

test("the policy lets no other script run", async ({ game, page, errors }) => {
  await game.open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'self'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')+;/);

  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
  await expect.poll(() => errors.splice(0)).toHaveLength(1);
});

for (const [name, start] of Object.entries(BROKERS)) {
  test(`the policy lets the page open a WebSocket to ${name}`, async ({ game, page }) => {
    await game.open();
    const broker = await start();
    const open = (url) =>
      new Promise((resolve) => {
        const socket = new WebSocket(url, "mqtt");
        socket.onopen = socket.onerror = () => resolve(socket.protocol);
      });
    expect(await page.evaluate(open, broker.url).finally(broker.stop)).toBe("mqtt");
  });
}

test("the policy lets the page fetch nothing from another origin", async ({ game, page, errors }) => {
  await game.open();
  const other = await startHost();
  await page.evaluate((url) => fetch(url, { mode: "no-cors" }).catch(() => {}), other.url);
  other.stop();
  expect(other.requests).toEqual([]);
  await expect.poll(() => errors.length).toBeGreaterThan(0);
  expect(errors.splice(0).filter((error) => !error.includes(other.url))).toEqual([]);
});

test("it can be installed, with an id and icons of its own", async ({ game, page, host }) => {
  await game.open();
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { id, display, icons } = JSON.parse(data);
  expect({ id, display }).toEqual({ id: "last-one-standing-party-game", display: "standalone" });
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");

  const apple = {
    src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"),
    sizes: "180x180",
  };
  for (const { src, sizes } of [...icons, apple]) {
    const png = host.files.get(src);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await expect(page.locator("meta[property='og:title']")).toHaveAttribute("content", "Last One Standing");
});
