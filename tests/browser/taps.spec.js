import { after } from "../support/model.js";
import { DUO, expect, stopClock, TRIO, test, thumbOn } from "./fixtures.js";

test.beforeEach(({ page }) => stopClock(page));

for (const gap of [0, 120, 300]) {
  test(`two taps ${gap} ms apart take one turn`, async ({ game, page }) => {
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
  await page.clock.runFor(300);
  for (const button of ["Play again", "The story", "New game"]) {
    await (await thumbOn(game.button(button)))();
  }
  await expect(game.winner).toBeVisible();
  await expect(game.dialog).toBeHidden();

  await page.clock.runFor(100);
  await game.press("Play again");
  await game.expectTurn(0);
});

test("a double tap cannot answer the question that it raised", async ({ game, page }) => {
  await game.resume({ names: DUO }, { hurried: false });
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
  await game.attack(0);
  await page.goBack();
  await expect(game.outcome).toHaveCount(0);
  await page.goForward();
  await game.expectTurn(6);
});
