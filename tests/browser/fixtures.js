import { test as base, expect } from "@playwright/test";
import { ATTACHMENT } from "../controls/reporter.js";
import { watchControls } from "../controls/watch.js";
import { useOwnFonts } from "../support/fonts.js";
import { GamePage } from "../support/game-page.js";
import { readSite, startHost } from "../support/host.js";
import { Party } from "../support/party.js";

export { expect };

const release = readSite();

export const test = base.extend({
  /** The path that the site is served under. */
  base: ["/games/last-one/", { option: true }],

  /** A tour presses controls only to get somewhere, so it does not count as using them. */
  isTour: [false, { option: true }],

  /** Gives a context the tests' fonts, and has its controls noted for the check that each is used. */
  prepare: async ({ isTour }, use, testInfo) => {
    const notes = [];
    await use((context) => Promise.all([useOwnFonts(context), watchControls(context, notes)]));
    const counted = notes.filter(({ state }) => state === "offered" || !isTour);
    await testInfo.attach(ATTACHMENT, { body: JSON.stringify(counted) });
  },

  context: async ({ context, prepare }, use) => {
    await prepare(context);
    await use(context);
  },

  host: async ({ base }, use) => {
    const host = await startHost({ base, files: new Map(release) });
    await use(host);
    host.stop();
  },

  /** Uncaught errors and policy violations, in any tab. A test that expects some empties this. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) {
          errors.push(message.text());
        }
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  game: ({ page, host }, use) => use(new GamePage(page, host.url)),

  /** Opens the game in another tab, with the same storage. */
  newTab: ({ context, host }, use) =>
    use(async (options) => {
      const tab = new GamePage(await context.newPage(), host.url);
      await tab.open(options);
      return tab;
    }),

  /** The game on another phone, with storage of its own. */
  otherPhone: async ({ browser, host, prepare }, use) => {
    const context = await browser.newContext();
    await prepare(context);
    await use(new GamePage(await context.newPage(), host.url));
    await context.close();
  },

  party: async ({ browser, host, prepare }, use) => {
    const party = new Party(browser, host, prepare);
    await use(party);
    await party.close();
    expect(party.errors).toEqual([]);
  },
});

/** For `test.use`, where animation is under test or could get in the way of what is. */
export const MOVING = { reducedMotion: "no-preference" };

export const DUO = ["Sam", "Alex"];
export const TRIO = [...DUO, "Priya"];
export const FOUR = [...TRIO, "Mo"];

/** Stops the page's timers, so that only `page.clock.runFor` moves them. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Runs a stopped clock through the wind-up, to the moment at which this turn lands. */
export async function land(game, turn) {
  while ((await game.turn()) < turn) {
    await game.page.clock.runFor(50);
  }
}

/** Audio takes a while to start on a busy machine, and the page drops what would be late. */
export async function wakeAudio({ page, outcome }) {
  await outcome.click();
  await page.waitForFunction(() => window.senses.audio[0]?.state === "running");
}

/** A headless tab is never really hidden, so this tells the page that it is. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Returns a function that taps where this element is now, whatever is there by then. */
export async function thumbOn(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return () => locator.page().touchscreen.tap(x + width / 2, y + height / 2);
}

/** Opens the page on a cut-off save that takes over half of storage, and returns that save. */
export async function openWithNoRoomForACopy(game) {
  const save = `{"format":"${"x".repeat(3_000_000)}`;
  await game.open({ save });
  await expect(game.notice).toContainText("no room for a copy");
  return save;
}

/** Shares the room's link from a host's phone, and follows it there, which must not cost the room. */
export async function expectInvitationWorks(host) {
  const [link, code] = [await host.roomLink.getAttribute("href"), await host.roomCode.textContent()];
  await host.page.evaluate(() =>
    Object.assign(navigator, { share: async (data) => Object.assign(window, { shared: data }) }),
  );
  await host.press("Share the link");
  await expect.poll(() => host.page.evaluate(() => window.shared?.url)).toBe(link);

  const followed = host.page.waitForEvent("framenavigated", (frame) => frame.url() === link);
  await host.roomLink.click();
  await followed;
  await host.expectConnection("online");
  await expect(host.connection).toContainText(code);
}
