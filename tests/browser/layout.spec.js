import { holdStill } from "../support/in-page.js";
import { after } from "../support/model.js";
import { NAMES } from "../support/saves.js";
import { findBoardFaults } from "./faults.js";
import { DUO, expect, MOVING, test } from "./fixtures.js";

test.use(MOVING);

test("12 players, the outcome and the turn panel fit a phone, and no card ever moves", async ({ game }) => {
  const places = () =>
    game.cards.evaluateAll((cards) =>
      cards.map(({ parentElement: place }) => [place.offsetLeft, place.offsetTop]),
    );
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

test("everyone in play is in view on a small phone, whether people or computers", async ({ game, page }) => {
  await page.addInitScript(holdStill);
  await game.resume(
    { names: NAMES, computers: NAMES.map((_, seat) => (seat === 0 ? null : "bully")) },
    { hurried: false },
  );
  const countInView = (cards) => {
    const { top, bottom } = cards[0].closest(".board").getBoundingClientRect();
    return cards
      .map((card) => card.getBoundingClientRect())
      .filter((it) => it.top >= top && it.bottom <= bottom).length;
  };
  for (const [width, height, inView] of [
    [320, 568, 30],
    [360, 640, 30],
    [640, 360, 30],
    [568, 320, 30],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await game.cards.evaluateAll(countInView), `${width}x${height}`).toBe(inView);
  }
});

test("on a board that scrolls, the acting card and the turn panel stay in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 440 });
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

test("a turn rebuilds no card, so a scrolled board stays where it is", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 440 });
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
  await page.setViewportSize({ width: 320, height: 440 });
  await game.resume({ names: NAMES });
  await expect.poll(hint).toBe("1");
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect.poll(hint).toBe("0");
});

test("with the keyboard up, names show beside a name that is nobody's", async ({ game, page }) => {
  await game.resume({ names: NAMES.slice(0, 8) });
  await game.target.fill("Nobody");
  await page.setViewportSize({ width: 320, height: 300 });
  await game.target.press("Enter");
  for (const part of [game.alert, game.target, ...(await game.names.all())]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect(await page.evaluate(findBoardFaults)).toEqual([]);
});

test("a final screen says that it has more below", async ({ game, page }) => {
  const hint = () => page.locator(".finale").evaluate((it) => getComputedStyle(it, "::after").opacity);
  await game.resume(after({ names: NAMES.slice(0, 8) }));
  await expect(page.getByRole("heading", { name: "Awards" })).toBeInViewport();
  await expect.poll(hint).toBe("1");
  await page.locator(".ranking li").last().scrollIntoViewIfNeeded();
  await expect.poll(hint).toBe("0");
});

test("a long lobby answers in view, and numbers the row that a problem names", async ({ game, page }) => {
  const expectOnTop = async (part) => {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const isOnTop = (it) => {
      const { x, width, top, bottom } = it.getBoundingClientRect();
      return [top + 3, bottom - 3].every((y) => it.contains(document.elementFromPoint(x + width / 2, y)));
    };
    await expect.poll(() => part.evaluate(isOnTop)).toBe(true);
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await game.resume({ names: NAMES }, { game: null });
  await game.press("Remove player 3");
  await expectOnTop(game.button("Undo"));

  await game.nameField(20).fill(NAMES[9]);
  await game.press("Start game");
  await expect(game.alert).toContainText("Player 9");
  await expectOnTop(game.alert);
  const mark = (row) => getComputedStyle(row, "::before").content;
  expect(await page.locator(".player-row").nth(8).evaluate(mark)).toContain("counter(seat)");

  await game.nameField(28).evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "Ann\nBen\nCal\nDee\nEve");
    field.focus();
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expectOnTop(page.getByText("The table is full"));
});

// Anything else has the page laid out or painted again on every frame.
test("only transforms and opacity are animated", async ({ game, page }) => {
  await game.open();
  const animated = await page.evaluate(() => {
    const nested = (rule) => [rule, ...[...(rule.cssRules ?? [])].flatMap(nested)];
    const properties = (rule) =>
      rule instanceof CSSKeyframeRule
        ? [...rule.style]
        : (rule.style?.transitionProperty.match(/[\w-]+/g) ?? []);
    return [...new Set([...document.styleSheets].flatMap(nested).flatMap(properties))];
  });
  const allowed = [
    "transform",
    "translate",
    "rotate",
    "scale",
    "opacity",
    "animation-timing-function",
    // A counter, which is how the standings' points count up.
    "--points",
    "none",
  ];
  expect(animated).toContain("transform");
  expect(animated.filter((property) => !allowed.includes(property))).toEqual([]);
});
