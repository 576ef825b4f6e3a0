import { recordSenses } from "../support/in-page.js";
import { diceWith } from "../support/model.js";
import { DUO, expect, MOVING, TRIO, test } from "./fixtures.js";

test.use(MOVING);

async function startBrawl(game, names, dice) {
  await game.open({ dice });
  await game.page.getByLabel("Brawl").check();
  await game.start(names);
}

async function punch(game, seat, hook) {
  const turn = await game.turn();
  await game.cards.nth(seat).tap();
  await game.page.getByTestId(hook).tap();
  await game.expectTurn(turn + 1);
}

test("Classic is the default, can be gone back to, and has no punches", async ({ game, page }) => {
  await game.open();
  await expect(page.getByLabel("Classic")).toBeChecked();
  await page.getByLabel("Brawl").check();
  await page.getByLabel("Classic").check();
  await game.start(DUO);
  await expect(page.getByTestId("jab")).toHaveCount(0);
});

test("each punch deals what the rules say, in two taps, and a reload keeps the Brawl", async ({ game }) => {
  const is = (wanted) => (roll) => roll === wanted;
  await startBrawl(game, TRIO, diceWith(is(3), is(12), is(19)));
  await punch(game, 1, "jab");
  await punch(game, 2, "attack");
  await game.reload();
  await punch(game, 0, "haymaker");
  // 100 less twice 19, half of 3 rounded up, and 12.
  await expect(game.conditions).toHaveText(["poor", "very good", "good"]);
  await expect(game.outcome).toContainText("Priya landed a haymaker on Sam");
});

test("a missed haymaker is wide open until its own next turn, and cannot be missed", async ({
  game,
  page,
}) => {
  const isLow = (roll) => roll > 0 && roll < 10;
  await startBrawl(game, TRIO, diceWith(isLow, isLow));
  await punch(game, 1, "haymaker");
  await expect(game.cards.first()).toHaveAccessibleName(/Wide open/);
  // A tap would not reach the words if anything cut them off.
  await page.getByText("Wide open", { exact: true }).tap();
  await expect(page.getByTestId("haymaker")).toContainText("cannot miss");
  await punch(game, 0, "attack");
  await expect(game.outcome).toHaveAttribute("data-outcome", "hit");
  await punch(game, 1, "jab");
  await expect(game.cards.first()).not.toHaveAccessibleName(/Wide open/);
});

test("each punch has its own picture, animation and sound", async ({ game, page }) => {
  const hits = (roll) => roll >= 14;
  await page.addInitScript(recordSenses);
  await startBrawl(game, TRIO, diceWith(hits, hits, hits));
  const seen = [];
  for (const [turn, hook] of ["jab", "attack", "haymaker"].entries()) {
    await punch(game, (turn + 1) % 3, hook);
    seen.push(
      await game.outcome
        .locator(".glove")
        .evaluate((glove) => [
          glove.firstElementChild.getAttribute("href"),
          getComputedStyle(glove).animationName,
          window.senses.notes.splice(0).join(),
        ]),
    );
  }
  expect(new Set(seen.flat()).size).toBe(9);
});

test("How to play explains the punches, and how each computer picks one", async ({ game, page }) => {
  await game.open();
  await page.getByLabel("Brawl").check();
  await game.press("How to play");
  await expect(game.dialog).toContainText("half the roll, rounded up");
  await expect(game.dialog.getByRole("listitem").filter({ hasText: "Bully" })).toContainText(
    /haymaker|jab|swing/i,
  );
});
