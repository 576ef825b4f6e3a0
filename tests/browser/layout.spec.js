import { after } from "../support/model.js";
import { NAMES } from "../support/saves.js";
import { DUO, expect, MOVING, test } from "./fixtures.js";

test.use(MOVING);

test("12 players, the outcome and the turn panel fit a phone, and no card ever moves", async ({ game }) => {
  const places = () =>
    game.cards.evaluateAll((cards) => cards.map((card) => [card.offsetLeft, card.offsetTop]));
  await game.resume({ names: NAMES.slice(0, 12) });
  const atFirst = await places();
  for (const turns of [1, 60, 120, 150]) {
    await game.autoplay({ turns: turns - 1, drawn: false });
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
