import { modelGame } from "../support/model.js";
import { DUO, expect, TRIO, test } from "./fixtures.js";

test("a whole game by keyboard alone never loses the focus", async ({ game, page }) => {
  const { targets, winner } = modelGame({ names: TRIO, quick: true });
  const focused = page.locator(":focus");
  const tabTo = async (control, key = "Tab") => {
    for (let presses = 0; presses < 40 && !(await control.and(focused).count()); presses++) {
      await page.keyboard.press(key);
    }
    await expect(control).toBeFocused();
  };
  await game.open();
  await tabTo(game.count);
  await page.keyboard.type("3");
  for (const [index, name] of TRIO.entries()) {
    await tabTo(game.nameField(index + 1));
    await page.keyboard.type(name);
  }
  await tabTo(page.getByLabel("Quick game"));
  await page.keyboard.press("Space");
  await tabTo(game.button("Start game"));
  await page.keyboard.press("Enter");
  await expect(focused).toHaveText("Sam’s turn");

  for (const [turn, seat] of targets.entries()) {
    await tabTo(game.cards.nth(seat), "Shift+Tab");
    await page.keyboard.press("Enter");
    await expect(game.commit).toBeFocused();
    await expect(game.commit).toBeEnabled();
    await page.keyboard.press("Enter");
    await game.expectTurn(turn + 1);
    await expect(focused).toHaveCount(1);
  }
  await expect(focused).toHaveText(`${winner} wins!`);

  await tabTo(game.button("The story"));
  await page.keyboard.press("Enter");
  await expect(focused).toHaveText("The story");
  await expect(game.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.button("The story")).toBeFocused();
});

test("the focus survives its own button being removed", async ({ game, page }) => {
  await game.resume({ names: TRIO }, { game: null });
  await game.button("Remove player 3").press("Enter");
  await expect(page.locator(":focus")).toHaveText("Who’s playing?");
});

test("outcomes and turns are announced", async ({ game }) => {
  await game.open();
  await game.start(DUO);
  await expect(game.announcer).toContainText("Turn 1: Sam’s turn.");
  await game.forfeit();
  await expect(game.announcer).toHaveText("Sam forfeited the turn. Turn 2: Alex’s turn.");
  await game.autoplay();
  await expect(game.announcer).toContainText(`${await game.winner.textContent()} wins!`);
});

test("a screen reader gets a name and its ending as one word", async ({ game, page }) => {
  await game.resume({ names: DUO });
  const browser = await page.context().newCDPSession(page);
  const { nodes } = await browser.send("Accessibility.getFullAXTree");
  const headings = nodes.filter(({ role }) => role?.value === "heading");
  expect(headings.map(({ name }) => name.value)).toEqual(["Sam’s turn"]);
});

test("the same complaint twice running is announced each time", async ({ game }) => {
  await game.resume({ names: TRIO });
  await game.commit.click();
  await expect(game.alert).toHaveText("First tap a card, or type a name.");
  await expect(game.announcer).toBeEmpty();
  await game.commit.click();
  await expect(game.announcer).toHaveText("First tap a card, or type a name.");

  // A live region is only read out when its contents change.
  const second = await game.announcer.locator("p").elementHandle();
  await game.commit.click();
  await expect(game.announcer).toHaveText("First tap a card, or type a name.");
  expect(await second.evaluate((line) => line.isConnected)).toBe(false);
});

test("in forced colours the acting card and the target still stand out", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.resume({ names: TRIO });
  await game.cards.last().tap();
  await expect(game.cards.first()).toHaveCSS("outline-style", "solid");
  await expect(game.cards.nth(1)).toHaveCSS("outline-style", "none");
  await expect(game.cards.last().locator(".card-sight")).toBeVisible();
});
