import { readFileSync } from "node:fs";
import { saveOf } from "../support/saves.js";
import { DUO, expect, stopClock, test } from "./fixtures.js";

const RUNGS = [...readFileSync("crates/ladder/src/rungs.rs", "utf8").matchAll(/key: "([a-z-]+)"/g)].map(
  ([, key]) => key,
);

function withRungsWon(count) {
  const ladder = RUNGS.slice(0, count).map((rung) => ({ rung, tries: 2, won: true }));
  return saveOf({ names: DUO }, { game: null, ladder });
}

/** Plays the rung until it is won, and returns how many games that took. */
async function win(game) {
  for (let tries = 1; ; tries++) {
    await game.autoplay();
    if ((await game.winner.textContent()) === "You") {
      return tries;
    }
    await game.press("Try again");
    await game.expectTurn(0);
  }
}

test("solo is one tap, a win opens the next rung, and the map counts the tries once", async ({
  game,
  page,
}) => {
  await game.open();
  await game.press("Play solo");
  await expect(game.outcome).toContainText(/^1\. /);
  const tries = await win(game);
  await game.reload();

  await game.press("The ladder");
  const rungs = game.dialog.getByRole("listitem").getByRole("button");
  await expect(rungs).toHaveCount(12);
  await expect(rungs.first()).toContainText(tries === 1 ? "Won at the first try" : `Won in ${tries} tries`);
  await expect(rungs.nth(1)).toHaveAttribute("aria-current", "true");
  await expect(rungs.nth(2)).toBeDisabled();
  await game.press("Close");
  await page.getByRole("button", { name: "On to 2." }).click();
  await expect(game.outcome).toContainText(/^2\. /);
  expect(JSON.parse(await game.stored()).ladder.map((rung) => rung.tries)).toEqual([tries, 1]);
});

test("a rung that was reached can be replayed from the map", async ({ game }) => {
  await game.open({ save: withRungsWon(5) });
  await game.press("The ladder: 5 of 12 won");
  await game.dialog.getByRole("button", { name: /^3\. / }).click();
  await expect(game.outcome).toContainText(/^3\. /);

  await game.press("Menu", "New game", "Abandon game", "Menu", "The ladder");
  await expect(game.dialog.getByRole("button", { name: /^3\. / })).toBeVisible();
});

test("a player who is out can try again, before the computers have finished or after", async ({
  game,
  page,
}) => {
  // Each Avenger jabs back at whoever jabbed it, so both go for this player.
  const provokeUntilOut = async () => {
    for (let round = 0; (await game.conditions.first().textContent()) !== "dead"; round++) {
      await page.clock.runFor(400);
      await game.cards.nth(1 + (round % 2)).click();
      await page.getByTestId("jab").click();
      await page.clock.runFor(2600);
    }
    await page.clock.runFor(400);
    await expect(game.winner).toHaveCount(0);
  };
  const tryAgain = async () => {
    const tries = async () => JSON.parse(await game.stored()).ladder.at(-1).tries;
    const before = await tries();
    await game.press("Try again");
    await game.expectTurn(0);
    await expect(game.outcome).toContainText(/^6\. /);
    expect(await tries()).toBe(before + 1);
  };
  await stopClock(page);
  await game.open({ save: withRungsWon(5), hurried: false });
  await game.press("Play solo");
  await provokeUntilOut();
  await tryAgain();

  await provokeUntilOut();
  await game.press("Skip to the end");
  await page.clock.runFor(5000);
  await expect(game.winner).toBeVisible();
  await tryAgain();
});

test("the top has an ending", async ({ game, page }) => {
  await game.open({ save: withRungsWon(11) });
  await game.press("Play solo");
  const tries = await win(game);
  await expect(page.getByRole("heading", { name: "Top of the ladder!" })).toBeVisible();
  await expect(page.getByText(`in ${22 + tries} games`)).toBeVisible();
  await game.press("Play again");
  await expect(game.outcome).toContainText(/^12\. /);
});
