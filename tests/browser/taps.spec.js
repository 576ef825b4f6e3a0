import { after, modelGame } from "../support/model.js";
import { NAMES } from "../support/saves.js";
import { DUO, expect, land, MOVING, stopClock, TRIO, test, thumbOn } from "./fixtures.js";

test.use(MOVING);

test.beforeEach(({ page }) => stopClock(page));

test("taps during a wind-up, and just after it lands, take no turn", async ({ game, page }) => {
  await game.resume({ names: DUO }, { hurried: false });
  const tap = await thumbOn(game.commit);
  while ((await game.turn()) === 0) {
    await tap();
    await page.clock.runFor(100);
  }
  await tap();
  await page.clock.runFor(3000);
  await game.expectTurn(1);
});

for (const gap of [0, 120, 300]) {
  test(`two taps ${gap} ms apart take one turn`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.resume({ names: DUO }, { hurried: false });
    const tap = await thumbOn(game.commit);
    await tap();
    await page.clock.runFor(gap);
    await tap();
    await game.expectTurn(1);
    await expect(game.commit).toHaveAttribute("aria-disabled", "true");

    await page.clock.runFor(400 - gap);
    await tap();
    await game.expectTurn(2);
  });
}

test("Enter held down takes one turn", async ({ game, page }) => {
  await game.resume({ names: DUO }, { hurried: false });
  await game.commit.focus();
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.keyboard.down("Enter");
    await page.clock.runFor(400);
  }
  await game.expectTurn(1);
  await expect(game.commit).toBeFocused();
});

test("the final screen ignores the second half of a double tap, wherever it lands", async ({
  game,
  page,
}) => {
  await game.resume(after({ names: DUO }, -1), { hurried: false });
  await game.commit.tap();
  await land(game, modelGame({ names: DUO }).shown.length);
  await page.clock.runFor(250);
  for (const button of ["Play again", "The story", "New game"]) {
    await (await thumbOn(game.button(button)))();
  }
  await expect(game.winner).toBeVisible();
  await expect(game.dialog).toBeHidden();

  await page.clock.runFor(150);
  await game.press("Play again");
  await game.expectTurn(0);
});

test("a double tap cannot answer the question that it raised", async ({ game, page }) => {
  await game.resume({ names: DUO }, { hurried: false });
  await game.press("Menu");
  await page.clock.runFor(400);
  const tap = await thumbOn(game.button("New game"));
  await tap();
  await tap();
  await (await thumbOn(game.button("Abandon game")))();
  await page.clock.runFor(400);
  await game.press("Keep playing");
  await game.expectTurn(0);
});

test("a double tap removes one player", async ({ game, page }) => {
  await game.resume({ names: [...TRIO, "Mo"] }, { hurried: false, game: null });
  const tap = await thumbOn(game.button("Remove player 1"));
  await tap();
  await tap();
  await page.clock.runFor(400);
  await expect(game.count).toHaveValue("3");
});

test("a double tap on a refused start removes nobody when the page scrolls", async ({ game, page }) => {
  const names = NAMES.slice(0, 12);
  await game.resume({ names }, { hurried: false, game: null });
  await game.nameField(2).fill("Sam");
  await game.button("Start game").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await game.button("Start game").boundingBox();
  await page.touchscreen.tap(x + width - 22, y + height / 2);
  await expect(game.nameField(2)).toBeFocused();
  await page.clock.runFor(150);
  await page.touchscreen.tap(x + width - 22, y + height / 2);
  // Which control comes under the thumb depends on the phone, so the worst one is tapped too.
  await (await thumbOn(game.button("Remove player 3")))();
  await page.clock.runFor(400);
  expect(await game.typedNames()).toEqual(names.with(1, "Sam"));
});

for (const button of ["Add player", "Add computer"]) {
  test(`a double tap on ${button} adds one row, and does nothing else`, async ({ game, page }) => {
    await game.resume({ names: TRIO }, { hurried: false, game: null });
    const tap = await thumbOn(game.button(button));
    await tap();
    const afterOne = await game.stored();
    await page.clock.runFor(150);
    await tap();
    await expect(page.locator("input:focus, select:focus")).toHaveCount(0);
    await (await thumbOn(game.button(button)))();
    await page.clock.runFor(400);
    await expect(game.count).toHaveValue("4");
    await expect(game.dialog).toBeHidden();
    expect(await game.stored()).toBe(afterOne);
  });
}

test("a double tap on Skip does not land on the turn that it brings", async ({ game, page }) => {
  await game.resume({ names: DUO, computers: [null, "bully"], targets: [0] }, { hurried: false });
  const tap = await thumbOn(page.getByRole("button", { name: "Skip to" }));
  await tap();
  await page.clock.runFor(150);
  await game.expectTurn(2);
  await tap();
  await expect(game.target).not.toBeFocused();
  await (await thumbOn(game.commit))();
  await page.clock.runFor(400);
  await game.expectTurn(2);
});

test("a double tap does not zoom, though a pinch may", async ({ game, page }) => {
  await game.resume({ names: DUO }, { hurried: false });
  await expect(game.commit).toHaveCSS("touch-action", "manipulation");
  await expect(game.cards.first()).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute(
    "content",
    /maximum-scale|user-scalable/,
  );
});

test("Back closes a dialog, and leaving the page loses nothing", async ({ game, page }) => {
  await game.resume(after({ names: TRIO }, 5), { hurried: false });
  await game.press("How to play");
  await expect(game.dialog).toBeVisible();
  await page.goBack();
  await expect(game.dialog).toBeHidden();

  await page.clock.runFor(400);
  await game.cards.first().click();
  await game.commit.click();
  await land(game, 6);
  await page.goBack();
  await expect(game.outcome).toHaveCount(0);
  await page.goForward();
  await game.expectTurn(6);
});
