// What must hold on every screen and dialog. Each is visited once, since getting there is the dear part.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { addFonts, findMissingGlyphs } from "../support/fonts.js";
import { findBoardFaults, findHardReading, findObstacles, findSpills } from "./faults.js";
import { expect, MOVING, stopClock, test } from "./fixtures.js";
import { SCREENS, visit } from "./screens.js";

test.use({ isTour: true });

/** With this set, every screen is also photographed at every size, into `target/screens/`. */
const PHOTOGRAPHED = process.env.SCREENSHOTS?.split(",") ?? [];

const SMALL_PHONE = { width: 320, height: 568 };

/** Every language must read well at these. */
const SIZES = {
  "320x568": SMALL_PHONE,
  "360x640": { width: 360, height: 640 },
  "568x320": { width: 568, height: 320 },
};

/** English must at these too. */
const ROOMY = {
  "390x844": { width: 390, height: 844 },
  "844x390": { width: 844, height: 390 },
  "1280x720": { width: 1280, height: 720 },
};

/** Here a word may have to break, but everything must still work. */
const CRAMPED = {
  "240x480": { width: 240, height: 480 },
  "200% text": { width: 390, height: 844, text: 200 },
  keyboard: { width: 360, height: 330 },
};

const LANGUAGES = ["en", "ar", "de", "es", "fr", "ja", "pt-BR"];

async function prefer(page, tag) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, tag);
  await page.waitForFunction((tag) => document.querySelector(".screen").lang === tag, tag);
}

/** A pseudo-language that is longer than any real one, served as German's phrasebook. */
async function preferLongLanguage(page) {
  const body = readFileSync("target/long-language.bin");
  await page.route("**/locales/de-*", (route) => route.fulfill({ body }));
  await prefer(page, "de");
  await expect(page.locator("#app")).toContainText("öô");
}

/** Runs the finders in one call, since a call costs more than they do. */
function find(page, finders) {
  return page.evaluate(`[${finders}].flatMap((find) => find())`);
}

async function resize(page, { text = 100, ...viewport }) {
  await page.setViewportSize(viewport);
  await page.evaluate(async (text) => {
    document.documentElement.style.fontSize = text === 100 ? "" : `${text}%`;
    // The app hears whether it is a television with the next frame.
    if (document.querySelector(".connection")) {
      do {
        await new Promise(requestAnimationFrame);
      } while (document.querySelector(".app.is-guarded"));
    }
  }, text);
}

async function findViolations(page, only) {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } }, runOnly: only };
  const { violations } = await new AxeBuilder({ page }).options(options).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const screen of Object.keys(SCREENS)) {
  test(`axe finds nothing, and it works and reads at every size in every language: ${screen}`, async ({
    game,
    page,
    party,
  }) => {
    await visit(game, screen, party);
    await addFonts(page, "ar", "ja", "emoji");
    const faults = [];
    const note = (where, found) => faults.push(...found.map((fault) => `${where}: ${fault}`));
    const look = async (language, sizes, finders) => {
      note(language, await findMissingGlyphs(page));
      for (const [name, size] of sizes) {
        await resize(page, size);
        note(`${language}, ${name}`, await find(page, finders));
        for (const colorScheme of PHOTOGRAPHED.includes(language) ? ["light", "dark"] : []) {
          await page.emulateMedia({ colorScheme });
          await page.screenshot({ path: `target/screens/${language}/${name}/${screen} ${colorScheme}.png` });
        }
      }
    };

    // axe takes a control that is halfway under a sticky bar for a small one, so nothing is left to scroll.
    await page.setViewportSize({ width: 390, height: await page.evaluate(() => document.body.scrollHeight) });
    note("dark", await findViolations(page));
    await page.emulateMedia({ colorScheme: "light" });
    note("light", await findViolations(page, ["color-contrast", "link-in-text-block"]));

    if (PHOTOGRAPHED.length === 0) {
      // Still laid out and hit by a thumb, but not painted, which with no GPU is most of the cost.
      await page.addStyleTag({ content: "body, dialog, ::backdrop { opacity: 0 }" });
    }
    const everything = [findObstacles, findSpills, findHardReading, findBoardFaults];
    await look("en", Object.entries(CRAMPED), [findObstacles]);
    await look("en", Object.entries(ROOMY), everything);
    const sizes = Object.entries(SIZES);
    // A page that failed to start loads no phrasebook.
    if (screen === "failed start") {
      await look("en", sizes, everything);
    } else {
      for (const language of LANGUAGES) {
        await prefer(page, language);
        // Each starts at the size that the last one ended at.
        await look(language, sizes.reverse(), everything);
      }
      await preferLongLanguage(page);
      await look("long", [["320x568", SMALL_PHONE]], [findObstacles, findSpills]);
    }
    expect(faults).toEqual([]);
  });
}

for (const [name, switchLanguage] of [
  ["long", preferLongLanguage],
  ["ar", (page) => prefer(page, "ar")],
]) {
  test(`outcomes with the widest name fit above a full recap at 320px: ${name}`, async ({ game, page }) => {
    await page.emulateMedia(MOVING);
    await stopClock(page);
    await page.setViewportSize(SMALL_PHONE);
    await SCREENS["computer's turn"](game);
    await page.addStyleTag({ content: "body { opacity: 0 }" });
    await addFonts(page, "ar");
    await switchLanguage(page);
    expect(await findMissingGlyphs(page)).toEqual([]);
    const first = await game.turn();
    for (let step = 0; step < 40; step++) {
      await page.clock.runFor(1000);
      expect.soft(await page.evaluate(findSpills)).toEqual([]);
    }
    expect(await game.turn()).toBeGreaterThan(first + 10);
  });
}
