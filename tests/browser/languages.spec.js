import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { GamePage } from "../support/game-page.js";
import { CLOSED_RELAY, oneFileWith } from "../support/host.js";
import { findGame, has } from "../support/model.js";
import { finish } from "../support/party.js";
import { DUO, expect, test } from "./fixtures.js";

const TAGS = ["en", "es", "pt-BR", "fr", "de", "ja", "ar"];
const names = ["Ana", "Bo", "Cy"];
const model = findGame({ names, mixed: true }, (game) =>
  has(game, "forfeit", "killed", "turned", "destroyed"),
);

/** A message of one line, as its translator wrote it. */
function message(tag, id) {
  return readFileSync(`locales/${tag}.ftl`, "utf8").match(new RegExp(`^${id} = (.*)$`, "m"))[1];
}

const expectLanguage = (game, tag) => expect(game.button(message(tag, "how_to_play"))).toBeVisible();

for (const tag of TAGS) {
  test(`a whole game in ${tag}, with the same hooks and no English`, async ({ page, host }) => {
    const game = new GamePage(page, `${host.url}?lang=${tag}`);
    await game.open({ dice: model.table.dice });
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect(page.locator("html")).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
    await expect(page.getByText(message(tag, "shell_tagline"))).toBeVisible();
    await page.getByLabel(message(tag, "player_count")).fill(tag === "ar" ? "٣" : "3");
    for (const [index, name] of names.entries()) {
      await page.getByRole("textbox").nth(index).fill(name);
    }
    await game.press(message(tag, "start_game"));
    expect(await game.autoplay({ mixed: true })).toEqual(model.shown);
    await expect(game.winner).toHaveText(model.winner);

    await game.press(message(tag, "menu"), message(tag, "log"));
    await expect(game.dialog.getByRole("listitem")).toHaveCount(model.shown.length);
    const words = await page.locator("#app").ariaSnapshot();
    expect(/\b(the|and|missed|turns?|wins|dead)\b/.test(words), words).toBe(tag === "en");
  });
}

test.describe(() => {
  test.use({ locale: "es-MX" });

  test("the browser chooses, the picker overrides it, and the address overrides both", async ({
    game,
    page,
  }) => {
    await game.open();
    await expectLanguage(game, "es");
    await game.press(message("es", "language"), "Deutsch");
    await expectLanguage(game, "de");
    await game.reload();
    await expectLanguage(game, "de");
    await page.goto(`${game.url}?lang=fr`);
    await expectLanguage(game, "fr");
  });

  test("no English shows first, and no other language is fetched", async ({ game, page, host }) => {
    await page.addInitScript(() => {
      window.seen = "";
      new MutationObserver(() => {
        window.seen += [...document.querySelectorAll("#app, [data-say]")].map((part) => part.textContent);
      }).observe(document, { subtree: true, childList: true });
    });
    await page.route("**/locales/*", (route) => setTimeout(() => route.continue(), 1000));
    await game.open();
    const seen = await page.evaluate(() => window.seen);
    for (const id of ["start_game", "shell_tagline", "shell_loading"]) {
      expect(seen).toContain(message("es", id));
      expect(seen).not.toContain(message("en", id));
    }
    const fetched = host.requests.filter(({ pathname }) => pathname.includes("locales/"));
    expect(fetched.map(({ pathname }) => pathname)).toEqual([expect.stringContaining("/es-")]);
  });

  test("the shell's failures are translated", async ({ game, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(game.url);
    await expect(game.alert).toHaveText(message("es", "shell_no_webassembly"));
  });

  test("a language that does not download leaves a game in English", async ({ game, page }) => {
    await page.route(/locales\/(?!en-)/, (route) => route.abort());
    await game.open();
    await game.press("Language", "Deutsch");
    await expect(game.notice).toContainText("That language did not download");
    await game.start(DUO);
  });

  test("with no language at all, the shell says that a download failed", async ({ game, page }) => {
    await page.route("**/locales/*", (route) => route.abort());
    await page.goto(game.url);
    await expect(game.alert).toHaveText(message("es", "shell_download_failed"));
  });
});

for (const isBlocked of [false, true]) {
  test(`a picked language takes ?lang out of the address, with storage ${isBlocked ? "blocked" : "working"}`, async ({
    page,
    host,
  }) => {
    if (isBlocked) {
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("blocked", "SecurityError");
        };
      });
    }
    const game = new GamePage(page, `${host.url}?lang=es&from=friend`);
    await game.open();
    const entry = () => page.evaluate(() => window.navigation.currentEntry.index);
    const opened = await entry();
    await game.press(message("es", "language"), "Deutsch");
    await expectLanguage(game, "de");
    await expect.poll(entry).toBe(opened);
    await expect(page).toHaveURL(`${host.url}?from=friend`);
    await game.reload();
    await expectLanguage(game, isBlocked ? "en" : "de");
  });
}

test("a slow language says that it is coming, and gives way to a later choice", async ({ game, page }) => {
  await game.open();
  const slow = new Promise((resolve) => page.route("**/locales/de-*", resolve));
  await game.press("Language", "Deutsch");
  await expect(game.notice).toHaveText("Downloading that language…");
  await game.press("Language", "Français");
  await expectLanguage(game, "fr");
  await expect(game.notice).toBeEmpty();

  const arrived = page.waitForEvent("requestfinished");
  await (await slow).continue();
  await arrived;
  await game.press(message("fr", "language"));
  await expect(game.dialog.locator("[aria-current]")).toHaveText("Français");
});

test("what is stored does not depend on the language", async ({ party }) => {
  const stored = [];
  for (const tag of ["en", "ja"]) {
    const game = await party.phone({ url: `${party.host.url}?lang=${tag}`, dice: 1 });
    await game.press(message(tag, "add_computer"), message(tag, "start_game"));
    await expect(game.names.first()).toHaveText(tag === "en" ? "Viking" : /^\P{ASCII}+$/u);
    await game.autoplay();
    stored.push(await game.stored());
  }
  expect(stored[1]).toBe(stored[0]);
});

test("each phone in a room has its own language", async ({ party }) => {
  const [host, guest] = await party.playing(DUO);
  await guest.press("Menu", "Language", "العربية");
  await expectLanguage(guest, "ar");
  await finish([host, guest]);
  await expectLanguage(host, "en");
});

async function visitEach(game) {
  for (const [index, tag] of TAGS.slice(1).entries()) {
    await game.press(message(TAGS[index], "language"), message(tag, "shell_language"));
    await expectLanguage(game, tag);
  }
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("every language works offline after one visit", async ({ game, page, host }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    host.stop();
    await game.reload();
    await visitEach(game);
  });
});

test("every language is in the one file", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("game.html");
  writeFileSync(file, oneFileWith([CLOSED_RELAY]));
  const game = new GamePage(page, pathToFileURL(file).href);
  await game.open();
  await visitEach(game);
});
