import { readFileSync } from "node:fs";
import { after } from "../support/model.js";
import { NAMES } from "../support/saves.js";
import { DUO, expect, stopClock, test } from "./fixtures.js";
import { SCREENS, visit } from "./screens.js";

const CRAMPED = {
  "a phone": { width: 390, height: 844, text: 100 },
  "a small phone": { width: 320, height: 568, text: 100 },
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

for (const screen of Object.keys(SCREENS)) {
  test(`controls are in reach at any size, and any language fits: ${screen}`, async ({
    game,
    page,
    party,
  }) => {
    await serveLongLanguage(page);
    await visit(game, screen, party);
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
    await serveLongLanguage(page);
    await stopClock(page);
    await resize(page, CRAMPED["a small phone"]);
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

test("12 players, the outcome and the turn panel fit a phone, and no card ever moves", async ({ game }) => {
  const places = () =>
    game.cards.evaluateAll((cards) => cards.map((card) => [card.offsetLeft, card.offsetTop]));
  await game.resume({ names: NAMES.slice(0, 12) });
  const atFirst = await places();
  for (const turns of [1, 60, 120, 150]) {
    await game.autoplay({ turns });
    for (const part of [...(await game.cards.all()), game.outcome, game.target, game.commit]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await places()).toEqual(atFirst);
  }
});

test("with 30 players the acting card and the turn panel stay in view", async ({ game, page }) => {
  await game.resume(after({ names: NAMES }, 27));
  for (const turns of [27, 29, 30, 45]) {
    await game.autoplay({ turns });
    await expect(page.locator("[data-testid=player-card][aria-current]")).toBeInViewport({ ratio: 0.99 });
    await expect(game.commit).toBeInViewport({ ratio: 0.99 });
  }
});

test("the controls keep clear of a notch and a home bar", async ({ game, page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await game.resume({ names: NAMES.slice(0, 5) });
  const [top, bottom] = [await game.button("Menu").boundingBox(), await game.commit.boundingBox()];
  expect(top.y).toBeGreaterThanOrEqual(47);
  expect(bottom.y + bottom.height).toBeLessThanOrEqual(844 - 34);
});

// A phone's `vh` includes the space under its address bar. No emulator shows that, so this reads the styles.
test("whatever fills the screen is sized by the part of it that shows", async ({ game, page }) => {
  await game.resume({ names: DUO });
  const heights = await page.evaluate(() => {
    const nested = (rule) => [rule, ...[...(rule.cssRules ?? [])].flatMap(nested)];
    const rules = [...document.styleSheets].flatMap(nested).filter(({ style }) => style);
    return rules.flatMap(({ selectorText, style }) =>
      [...style]
        .filter((property) => /height|block-size|^--/.test(property))
        .map((property) => `${selectorText} { ${property}: ${style.getPropertyValue(property)} }`),
    );
  });
  expect(heights).toContainEqual(expect.stringContaining("{ height: 100dvh }"));
  expect(heights.filter((height) => /\dl?v(h|b|max)\b/.test(height))).toEqual([]);
});

test("a turn rebuilds no card, so a scrolled board stays where it is", async ({ game }) => {
  await game.resume({ names: NAMES });
  const cards = await game.cards.elementHandles();
  await game.attack(1);
  await game.cards.last().tap();
  await expect(game.cards.last()).toBeInViewport({ ratio: 0.99 });
  await game.commit.tap();
  await game.expectTurn(2);
  for (const card of cards) {
    expect(await card.evaluate((card) => card.isConnected)).toBe(true);
  }
});

test("a board says when it has more cards below", async ({ game, page }) => {
  const hint = () => page.locator(".board").evaluate((board) => getComputedStyle(board, "::after").opacity);
  await page.setViewportSize({ width: 320, height: 568 });
  await game.resume({ names: NAMES });
  await expect.poll(hint).toBe("1");
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect.poll(hint).toBe("0");
});
