import { readFileSync } from "node:fs";
import { saveOf } from "../support/saves.js";
import { ShowdownPage } from "../support/showdown-page.js";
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
  const showdown = new ShowdownPage(game);
  await expect(showdown.round).toContainText("Its moves go round in a circle.");
  for (let round = 0; (await game.winner.count()) === 0; round++) {
    await showdown.pick(["smash", "counter", "jab"][round % 3]);
    await expect(showdown.round).toHaveAttribute("data-round", String(round + 1));
    await expect(showdown.round).not.toHaveAttribute("data-phase", "showing");
  }
  await game.reload();

  await game.press("The ladder");
  const rungs = game.dialog.getByRole("listitem").getByRole("button");
  await expect(rungs).toHaveCount(18);
  await expect(rungs.first()).toContainText("Won at the first try");
  await expect(rungs.nth(1)).toHaveAttribute("aria-current", "true");
  await expect(rungs.nth(2)).toBeDisabled();
  await game.press("Close");
  await page.getByRole("button", { name: "On to 2." }).click();
  await showdown.expectRound(0, "picking");
  expect(JSON.parse(await game.stored()).ladder.map((rung) => rung.tries)).toEqual([1, 1]);
});

test("a rung that was reached can be replayed from the map", async ({ game }) => {
  await game.open({ save: withRungsWon(11) });
  await game.press("The ladder: 11 of 18 won");
  await game.dialog.getByRole("button", { name: /^9\. / }).click();
  await expect(game.outcome).toContainText(/^9\. /);

  await game.press("Menu", "New game", "Abandon game", "Menu", "The ladder");
  await expect(game.dialog.getByRole("button", { name: /^9\. / })).toBeVisible();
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
    await expect(game.outcome).toContainText(/^12\. /);
    expect(await tries()).toBe(before + 1);
  };
  await stopClock(page);
  await game.open({ save: withRungsWon(11), hurried: false });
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
  await game.open({ save: withRungsWon(17) });
  await game.press("Play solo");
  const tries = await win(game);
  await expect(page.getByRole("heading", { name: "Top of the ladder!" })).toBeVisible();
  await expect(page.getByText(`in ${34 + tries} games`)).toBeVisible();
  await game.press("Play again");
  await expect(game.outcome).toContainText(/^18\. /);
});
