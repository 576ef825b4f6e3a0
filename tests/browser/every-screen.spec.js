// What must hold on every screen and dialog. Each is visited once, since getting there is the dear part.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, MOVING, stopClock, test } from "./fixtures.js";
import { SCREENS, visit } from "./screens.js";

test.use({ isTour: true });

const SMALL_PHONE = { width: 320, height: 568 };

const CRAMPED = {
  "a phone": { width: 390, height: 844, text: 100 },
  "a small phone": { ...SMALL_PHONE, text: 100 },
  "the narrowest phone": { width: 240, height: 480, text: 100 },
  "a phone on its side": { width: 844, height: 390, text: 100 },
  "200% text": { width: 390, height: 844, text: 200 },
  "half hidden by a keyboard": { width: 390, height: 422, text: 100 },
};

/** Everything that would stop a thumb: small, covered or zooming controls, and sideways scroll. */
function findObstacles() {
  const within = document.querySelector("dialog[open]") ?? document;
  const found = [];
  for (const control of within.querySelectorAll("button, input, select, textarea, summary")) {
    const isOnlySpoken =
      control.ariaDisabled && getComputedStyle(control.parentElement).clipPath === "inset(50%)";
    if (!control.checkVisibility() || isOnlySpoken) {
      continue;
    }
    const target = control.closest("label") ?? control;
    const name = control.ariaLabel ?? (control.id || target.textContent);
    const isUnderThumb = (block) => {
      target.scrollIntoView({ block });
      const { x, y, width, height } = target.getBoundingClientRect();
      return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const { width, height } = target.getBoundingClientRect();
    const takesText = control.matches("select, textarea, [type=text], [type=number]");
    found.push(
      Math.min(width, height) < 43.9 && `${name} is ${width} by ${height}`,
      takesText && Number.parseFloat(getComputedStyle(control).fontSize) < 16 && `${name} would zoom on iOS`,
      !isUnderThumb("center") && !isUnderThumb("start") && `${name} is out of reach`,
    );
  }
  for (const element of document.querySelectorAll("body, main, .board, dialog, .dialog-body, .toolbar")) {
    const scrolls = element.matches("body, main") || getComputedStyle(element).overflowX === "auto";
    found.push(scrolls && element.scrollWidth > element.clientWidth && `${element.tagName} scrolls sideways`);
  }
  return found.filter(Boolean);
}

/** Text that runs out of the button, or the part of a screen, that holds it. */
function findSpills() {
  const boxes = document.querySelectorAll(".button, .card-words, .outcome-words, .turn-header, .games label");
  const spills = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 3;
  return [...boxes]
    .filter((box) => box.checkVisibility() && box.clientWidth > 1 && spills(box))
    .map((box) => box.textContent);
}

/** The long one is served as German's phrasebook. */
const AWKWARD_LANGUAGES = { long: { tag: "de", text: /öô/ }, ar: { tag: "ar", text: /\p{Script=Arabic}/u } };

const serveLongLanguage = (page) =>
  page.route("**/locales/de-*", (route) => route.fulfill({ body: readFileSync("target/long-language.bin") }));

async function prefer(page, { tag, text }) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, tag);
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(page.locator("#app")).toContainText(text);
}

async function resize(page, { text, ...viewport }) {
  await page.setViewportSize(viewport);
  await page.evaluate((text) => document.documentElement.style.setProperty("font-size", `${text}%`), text);
}

async function findViolations(page) {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const { violations } = await new AxeBuilder({ page }).options(options).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const screen of Object.keys(SCREENS)) {
  test(`axe finds nothing, controls are in reach, and any language fits: ${screen}`, async ({
    game,
    page,
    party,
  }) => {
    await serveLongLanguage(page);
    await visit(game, screen, party);

    // axe takes a control that is halfway under a sticky bar for a small one, so nothing is left to scroll.
    await page.setViewportSize({ width: 390, height: await page.evaluate(() => document.body.scrollHeight) });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect.soft(await findViolations(page), colorScheme).toEqual([]);
    }

    for (const [name, size] of Object.entries(CRAMPED)) {
      await resize(page, size);
      expect.soft(await page.evaluate(findObstacles), name).toEqual([]);
    }

    await resize(page, CRAMPED["a small phone"]);
    // A page that failed to start loads no phrasebook.
    for (const [name, language] of Object.entries(screen === "failed start" ? {} : AWKWARD_LANGUAGES)) {
      await prefer(page, language);
      await page.screenshot({ path: `target/languages/${name}/${screen}.png` });
      expect
        .soft([...(await page.evaluate(findSpills)), ...(await page.evaluate(findObstacles))], name)
        .toEqual([]);
    }
  });
}

for (const [name, language] of Object.entries(AWKWARD_LANGUAGES)) {
  test(`outcomes with the widest name fit above a full recap at 320px: ${name}`, async ({ game, page }) => {
    await page.emulateMedia(MOVING);
    await serveLongLanguage(page);
    await stopClock(page);
    await page.setViewportSize(SMALL_PHONE);
    await SCREENS["computer's turn"](game);
    await prefer(page, language);
    const first = await game.turn();
    for (let step = 0; step < 40; step++) {
      await page.clock.runFor(1000);
      expect.soft(await page.evaluate(findSpills)).toEqual([]);
    }
    expect(await game.turn()).toBeGreaterThan(first + 15);
  });
}
