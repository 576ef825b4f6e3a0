import { NAMES } from "../support/saves.js";
import { ShowdownPage } from "../support/showdown-page.js";
import { DUO, expect, FOUR, setHidden, stopClock, TRIO, test } from "./fixtures.js";

const NORMAL = 1300;
const FAST = 450;
const KNOCKOUT = 4000;
const onlyComputers = { names: FOUR, computers: ["wildcard", "bully", "avenger", "tactician"] };

test("solo is one tap, and leaves the roster and the hall of fame to people", async ({ game }) => {
  await game.resume({ names: DUO }, { game: null });
  await game.page.getByRole("button", { name: "Play solo" }).tap();
  await expect(game.names).toHaveText(["You", "Jester"]);
  await new ShowdownPage(game).autoplay();

  await game.press("Menu", "Hall of fame");
  await expect(game.dialog.getByRole("rowheader")).toHaveText(["You"]);
  await game.press("Close", "New game");
  await expect(game.count).toHaveValue("2");
  await expect(game.nameField(2)).toHaveValue("Alex");
});

test("any seat can be a computer player, and needs no name", async ({ game, page }) => {
  await game.open({ hurried: false });
  await game.enter(DUO);
  await page.getByLabel("Seat 2 is played by").selectOption({ index: 3 });
  await game.press("Add computer");
  await expect(game.nameField(3)).toHaveValue("");
  await expect(game.nameField(3)).toHaveAttribute("placeholder", "Pirate");
  await game.press("Start game");
  await expect(game.cards).toHaveText([
    /^Samexcellent$/,
    /^Alex.*Avenger computer player/,
    /^Pirate.*Bully computer player/,
  ]);
});

test("a seat can be handed to a computer player, and taken back", async ({ game, page }) => {
  await game.resume({ names: TRIO });
  await game.press("Menu", "Leave");
  await page.getByLabel("Or let a computer play on").selectOption({ index: 1 });
  await game.press("Hand the seat over");
  await game.expectTurn(1);
  await expect(game.cards.first()).toContainText("Bully computer player");
  await expect(game.acting).toHaveText("Alex");

  await game.press("Menu", "Leave");
  await page.getByLabel("Who is going?").selectOption("Sam");
  await game.press("Take the seat back");
  await expect(game.cards.first()).not.toContainText("computer player");
});

test("skipping stops at your turn, and shows what you missed", async ({ game, page }) => {
  await stopClock(page);
  await game.resume(
    { ...onlyComputers, computers: onlyComputers.computers.with(0, null) },
    { hurried: false },
  );
  await game.attack(1);
  await page.clock.runFor(400);
  await game.press("Skip to my turn");
  await page.clock.runFor(50);
  await game.expectTurn(4);
  const recap = page.getByRole("region", { name: "Since your last turn" });
  await expect(game.outcome).toContainText(/^Mo /);
  await expect(recap.getByRole("listitem")).toHaveText([/^Priya /, /^Alex /, /^You (hit|missed) Alex/]);
  await page.clock.runFor(10 * NORMAL);
  await game.expectTurn(4);
});

for (const pace of ["normal", "fast", "skip"]) {
  test(`your own attack stays up long enough to read at the ${pace} pace`, async ({ game, page }) => {
    await stopClock(page);
    await game.resume(
      { names: DUO, computers: [null, "bully"] },
      { hurried: false, settings: { muted: false, pace } },
    );
    await game.attack(1);
    await page.clock.runFor(NORMAL - 1);
    await expect(game.outcome).toContainText(/You (hit|missed) Alex/);
    await game.expectTurn(1);
    await page.clock.runFor(1);
    await game.expectTurn(2);
  });
}

test("skipping stops at your own death, and says who did it and your place", async ({ game, page }) => {
  await stopClock(page);
  // With these dice the first round leaves Sam worst off, so the Bullies go for nobody else.
  const table = { names: FOUR, computers: [null, "bully", "bully", "bully"], targets: [0, 0, 0, 0] };
  await game.resume({ ...table, quick: true, dice: 2 }, { hurried: false });
  while ((await game.conditions.first().textContent()) !== "dead") {
    await game.forfeit();
    await page.clock.runFor(400);
    await page.getByRole("button", { name: "Skip to" }).click();
    await page.clock.runFor(400);
  }
  await expect(game.outcome).toContainText(
    /(Alex|Priya|Mo) killed you.*\1 put you out\. Your place: 4 of 4\./,
  );
  const turn = await game.turn();
  await page.clock.runFor(KNOCKOUT - 401);
  await game.expectTurn(turn);
  await page.clock.runFor(401);
  await game.expectTurn(turn + 1);
});

test("a seat that was handed over is won by the computer player", async ({ game, page }) => {
  await game.resume({ names: TRIO });
  await game.press("Menu", "Leave");
  await page.getByLabel("Who is going?").selectOption("Priya");
  await page.getByLabel("Or let a computer play on").selectOption({ index: 1 });
  await game.press("Hand the seat over", "Menu", "Leave", "Sam leaves the game");
  await expect(game.outcome).toContainText("Sam left the game.");
  await game.press("Menu", "Leave", "Alex leaves the game");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Bully wins, standing in for Priya!");
});

test.describe("a table of computer players", () => {
  test.beforeEach(async ({ game, page }) => {
    await stopClock(page);
    await game.resume(onlyComputers, { hurried: false });
  });

  test("can be watched at either speed", async ({ game, page }) => {
    await page.clock.runFor(NORMAL - 1);
    await game.expectTurn(0);
    await page.clock.runFor(1);
    await game.expectTurn(1);
    await game.press("Faster");
    await page.clock.runFor(FAST);
    await game.expectTurn(2);
    await game.press("Slower");
    await page.clock.runFor(NORMAL - 1);
    await game.expectTurn(2);
    await page.clock.runFor(1);
    await game.expectTurn(3);
  });

  test("plays at the pace in the settings", async ({ game, page }) => {
    await game.press("Menu");
    await page.clock.runFor(400);
    await game.press("Settings");
    await page.clock.runFor(400);
    await page.getByLabel("Computer turns").selectOption("Fast");
    await game.press("Close");
    await page.clock.runFor(FAST);
    await game.expectTurn(1);
  });

  test("waits while a dialog is open or the tab is hidden", async ({ game, page }) => {
    await game.press("How to play");
    await page.clock.runFor(10 * NORMAL);
    await game.press("Close");
    await setHidden(page, true);
    await page.clock.runFor(10 * NORMAL);
    await game.expectTurn(0);
    await setHidden(page, false);
    await page.clock.runFor(NORMAL);
    await game.expectTurn(1);
  });

  test("plays the same moves, each once, however often it is reloaded", async ({
    game,
    page,
    otherPhone,
  }) => {
    await stopClock(otherPhone.page);
    await otherPhone.resume(onlyComputers, { hurried: false });
    for (let turn = 1; turn <= 8; turn++) {
      await page.clock.runFor(NORMAL - 1);
      await game.reload();
      for (const phone of [game, otherPhone]) {
        await phone.page.clock.runFor(NORMAL);
        await phone.expectTurn(turn);
      }
    }
    expect(await game.stored()).toBe(await otherPhone.stored());
  });
});

test("30 Tacticians can be skipped to the end, and interrupted on the way", async ({ game }) => {
  await game.resume({ names: NAMES, computers: NAMES.map(() => "tactician") }, { hurried: false });
  await game.page.evaluate(() => {
    const outcome = document.querySelector("[data-testid=outcome]");
    const help = [...document.querySelectorAll("button")].find(
      (button) => button.textContent === "How to play",
    );
    // A timer can only fire if the game leaves the browser free between turns.
    const timer = setInterval(() => {
      if (outcome.dataset.turn >= 20) {
        clearInterval(timer);
        help.click();
      }
    });
  });
  await game.press("Skip to the end");
  await expect(game.dialog).toBeVisible();
  expect(await game.turn()).toBeLessThan(30);
  await game.press("Close");
  await game.undrawn(() => game.page.waitForFunction(() => document.querySelector("[data-testid=winner]")));
  await expect(game.winner).toBeVisible();
});
