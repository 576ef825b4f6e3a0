import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LAN_NAME } from "../support/chromium.js";
import { CLOSED_RELAY, moduleOf, readSite, relayList } from "../support/host.js";
import { after, modelGame } from "../support/model.js";
import { DUO, expect, test } from "./fixtures.js";

const NEXT = "0123456789abcdef";

test.use({ serviceWorkers: "allow" });

/** The same game as another release: a new version, and new names for the module and its glue. */
function nextRelease(files) {
  const stem = moduleOf(files).replace("_bg.wasm", "");
  const [, version] = files
    .get("service-worker.js")
    .toString()
    .match(/version: "(\w+)"/);
  const rename = (text) => text.replaceAll(stem, "last-one-standing-next").replaceAll(version, NEXT);
  const isRewritten = (path) => ["index.html", "service-worker.js"].includes(path);
  return new Map(
    [...files].map(([path, bytes]) => [
      rename(path),
      isRewritten(path) ? Buffer.from(rename(`${bytes}`)) : bytes,
    ]),
  );
}

/** The release as Trunk's hook would have finished it, had `extras` been among its files. */
function buildWith(extras, folder) {
  cpSync("dist", folder, { recursive: true });
  rmSync(join(folder, "service-worker.js"));
  const page = join(folder, "index.html");
  const addedByHook = /<meta (name="build"|http-equiv="Content-Security-Policy")[^>]*>/g;
  writeFileSync(page, readFileSync(page, "utf8").replace(addedByHook, ""));
  for (const extra of extras) {
    writeFileSync(join(folder, extra), "Not part of the game");
  }
  const hook = "run --quiet --package xtask --target-dir target/hook -- seal";
  execFileSync("cargo", hook.split(" "), { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return readSite(folder);
}

const build = (page) => page.locator("meta[name=build]");
const caches = (page) => page.evaluate(() => window.caches.keys());
const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Looks for a newer worker now, and says how far it got. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}

test("after one visit it plays with the host gone", async ({ game, page, host }) => {
  await game.open();
  await installed(page);
  host.stop();
  await page.goto(`${host.url}index.html?from=a-friend`);
  await game.start(DUO);
  await game.reload();
  expect(await game.autoplay()).toEqual(modelGame({ names: DUO }).shown);
});

test("the worker's list is the files that the game uses, by content", async ({ game, page, host }) => {
  await game.open();
  const links = await page.locator("link[href]").evaluateAll((links) => links.map((link) => link.href));
  const { icons } = JSON.parse(host.files.get("manifest.webmanifest"));
  const onDemand = [...host.files.keys()].filter((path) => path.startsWith("locales/"));
  const used = [
    ...links.map((link) => link.replace(host.url, "")),
    ...icons.map((icon) => icon.src),
    ...onDemand,
  ];
  const hash = (path) => `sha256-${createHash("sha256").update(host.files.get(path)).digest("base64")}`;

  const [firstLine] = host.files.get("service-worker.js").toString().split("\n");
  const { files } = new Function(`${firstLine} return BUILD`)();
  expect(files).toEqual(Object.fromEntries(used.map((path) => [path, hash(path)])));
});

test("the list of relays is the host's newest, and the last one seen once the host is gone", async ({
  game,
  page,
  host,
}) => {
  const list = () => page.evaluate(() => window.relayList);
  await game.open();
  await installed(page);
  host.relays = [`${CLOSED_RELAY}/edited`];
  await game.reload();
  expect(await list()).toBe(relayList(host.relays));

  host.stop();
  await game.reload();
  expect(await list()).toBe(relayList(host.relays));
});

test("one visit is enough to keep the list of relays", async ({ game, page, host }) => {
  await game.open();
  await installed(page);
  host.stop();
  await game.reload();
  expect(await page.evaluate(() => window.relayList)).toBe(relayList([CLOSED_RELAY]));
});

test("files in the build that a host holds back do not stop offline play", async ({
  game,
  page,
  host,
}, testInfo) => {
  const strays = [".nojekyll", "_headers", "_redirects", "icons/.DS_Store", "icons/Thumbs.db"];
  host.files = buildWith(strays, testInfo.outputPath("site"));
  for (const stray of strays) {
    expect(host.files.delete(stray)).toBe(true);
  }
  await game.open();
  await installed(page);
  host.stop();
  await game.reload();
  await game.start(DUO);
});

test("a deploy waits for the game to end, and keeps the save", async ({ game, page, host }) => {
  await game.resume(after({ names: DUO }, 5));
  await installed(page);
  await page.evaluate(() => window.caches.open("another site"));
  const old = await build(page).getAttribute("content");
  host.files = nextRelease(host.files);
  expect(await lookForUpdate(page)).toBe("installed");
  await game.autoplay({ turns: 8 });

  await game.autoplay();
  await game.press("The story", "Close");
  await expect(build(page)).toHaveAttribute("content", old);

  await game.press("New game");
  await expect(build(page)).toHaveAttribute("content", NEXT);
  await game.press("Menu", "Hall of fame");
  await expect(game.dialog.getByRole("rowheader")).toHaveCount(2);
  await expect.poll(() => caches(page)).toEqual(["another site", `last-one-standing ${host.url} ${NEXT}`]);
});

test("a reload takes the waiting version, in a game too", async ({ game, page, host }) => {
  await game.resume(after({ names: DUO }, 5));
  await installed(page);
  host.files = nextRelease(host.files);
  await game.autoplay({ turns: 8 });
  const turn = await game.turn();
  // The old page, which comes first, names files that the host has deleted.
  await page.reload();
  await expect(build(page)).toHaveAttribute("content", NEXT);
  await game.expectTurn(turn);
});

test("an offline copy that is older than a room's host updates itself, and keeps knocking", async ({
  game,
  page,
  host,
  party,
}) => {
  const newer = await party.addHostOfVersion(99);
  await game.open({ hurried: false });
  await installed(page);
  await game.join("Alex", newer.code);
  await expect(game.joinStatus).toContainText("This page is updating");

  host.files = nextRelease(host.files);
  await expect(build(page)).toHaveAttribute("content", NEXT);
  // This host lets nobody in, so its answer is what shows that the new page has knocked.
  await expect(game.joinStatus).toContainText("newer version");
  await expect(page.getByLabel("Room code")).toHaveValue(newer.code.match(/..../g).join("-"));
});

test("with no offline worker, a page that is older than a room's host reloads itself", async ({
  host,
  party,
}) => {
  const newer = await party.addHostOfVersion(99);
  const guest = await party.phone({ url: host.url.replace("127.0.0.1", LAN_NAME), hurried: false });
  host.files = nextRelease(host.files);
  await guest.join("Alex", newer.code);
  await expect(build(guest.page)).toHaveAttribute("content", NEXT);
  await expect(guest.page.getByLabel("Your name")).toHaveValue("Alex");
});

test("an update taken in one tab does not reload another in the middle of typing", async ({
  game,
  host,
  newTab,
}) => {
  await game.open();
  await installed(game.page);
  await game.nameField(1).fill("Sa");
  host.files = nextRelease(host.files);
  const second = await newTab();
  await expect(build(second.page)).toHaveAttribute("content", NEXT);

  await game.page.keyboard.type("m");
  await expect(game.nameField(1)).toHaveValue("Sam");
  await expect(build(game.page)).not.toHaveAttribute("content", NEXT);
});

for (const [half, spoil] of Object.entries({
  "no module": (next) => next.delete(moduleOf(next)),
  "a cut-off module": (next) => next.set(moduleOf(next), next.get(moduleOf(next)).subarray(0, 50_000)),
  "the old page": (next, old) => next.set("index.html", old.get("index.html")),
})) {
  test(`half a deploy, with ${half}, leaves the old version working until it is whole`, async ({
    game,
    page,
    host,
  }) => {
    await game.open();
    await installed(page);
    const [old, kept] = [host.files, await caches(page)];
    host.files = nextRelease(old);
    spoil(host.files, old);
    expect(await lookForUpdate(page)).toBe("redundant");
    await game.reload();
    await expect(build(page)).not.toHaveAttribute("content", NEXT);
    expect(await caches(page)).toEqual(kept);

    host.files = nextRelease(old);
    await page.evaluate(
      () => void navigator.serviceWorker.ready.then((registration) => registration.update()),
    );
    await expect(build(page)).toHaveAttribute("content", NEXT);
    await game.ready();
  });
}

test("a development server at a release's address is not hidden by it", async ({ game, page, host }) => {
  await game.open();
  await installed(page);
  host.files = new Map([
    ["index.html", Buffer.from("<h1>Fresh</h1>")],
    ["service-worker.js", readFileSync("assets/worker/retire.js")],
  ]);
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Fresh" })).toBeVisible();
});
