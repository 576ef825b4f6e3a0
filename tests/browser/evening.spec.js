import { after, findGame, modelGame } from "../support/model.js";
import { DUO, expect, FOUR, TRIO, test } from "./fixtures.js";

test("the roster can be added to, reordered, shuffled and recast, and is remembered", async ({
  game,
  page,
}) => {
  await game.open();
  await game.enter(TRIO);
  await game.press("Add player");
  await game.nameField(4).fill("Mo");
  await game.press("Move player 4 up", "Move player 1 down");
  expect(await game.typedNames()).toEqual(["Alex", "Sam", "Mo", "Priya"]);
  await game.press("Shuffle");
  const shuffled = await game.typedNames();
  expect(shuffled).not.toEqual(["Alex", "Sam", "Mo", "Priya"]);
  expect(shuffled.toSorted()).toEqual(FOUR.toSorted());

  await page.getByRole("button", { name: "Change character 1" }).click();
  const choice = game.dialog.locator(".characters button").nth(11);
  const character = await choice.innerText();
  await choice.click();
  await game.press("Start game", "Menu", "New game", "Abandon game");
  await game.reload();
  expect(await game.typedNames()).toEqual(shuffled);
  await expect(game.button(`Change character 1: ${character}`)).toBeVisible();
});

test("each rematch is one tap, and starts a seat further on", async ({ game }) => {
  await game.resume(after({ names: TRIO }));
  for (const first of ["Alex", "Priya", "Sam"]) {
    await game.press("Play again");
    await game.expectTurn(0);
    await expect(game.acting).toHaveText(first);
    await game.autoplay();
  }
  await expect(game.page.getByText(/^Wins after 4 games: /)).toBeVisible();
  await game.press("New game", "Cancel", "Play again");
  await expect(game.page.locator(".progress")).toContainText("Game 5");
  await expect(game.cards.filter({ hasText: "in the lead" }).first()).toBeVisible();

  await game.autoplay();
  await game.press("New game", "Drop the score", "Start game");
  await expect(game.page.locator(".progress")).toContainText(/^Round 1/);
  await expect(game.cards.filter({ hasText: "in the lead" })).toHaveCount(0);
});

test("leaving asks first, is no turn, and can end the game", async ({ game, page }) => {
  await game.resume({ names: TRIO });
  await game.press("Menu", "Leave", "Close");
  await expect(game.acting).toHaveText("Sam");

  await game.press("Menu", "Leave", "Sam leaves the game");
  await expect(game.conditions).toHaveText(["left", "excellent", "excellent"]);
  await expect(game.acting).toHaveText("Alex");
  await game.press("Menu", "Leave");
  await page.getByLabel("Who is going?").selectOption("Priya");
  await game.press("Priya leaves the game");
  await expect(game.winner).toHaveText("Alex");
  await game.expectTurn(0);
  await game.press("Play again");
  await expect(game.alert).toContainText("Everyone else has left");
  await expect(game.winner).toHaveText("Alex");
});

test("a rematch does not wait for someone who left or handed over", async ({ game, page }) => {
  await game.resume({ names: FOUR });
  await game.press("Menu", "Leave", "Sam leaves the game", "Menu", "Leave");
  await page.getByLabel("Who is going?").selectOption("Mo");
  await game.press("Hand the seat over");
  await game.autoplay();
  await game.press("Play again");
  await expect(game.winner).toHaveCount(0);
  await expect(game.names).toHaveText(["Alex", "Priya", "Mo"]);
  await expect(game.cards.last()).toContainText("computer player");
});

test("the final screen has the last blow, the order and awards for several players", async ({
  game,
  page,
}) => {
  const { shown, winner } = modelGame({ names: FOUR });
  const lasted = (name) => shown.findLastIndex(({ conditions }) => conditions[FOUR.indexOf(name)] !== "dead");
  const order = FOUR.toSorted((one, other) => lasted(other) - lasted(one));
  await game.resume(after({ names: FOUR }));

  await expect(game.outcome).toContainText(new RegExp(`${winner} (killed|destroyed) ${order[1]}`));
  await expect(page.locator(".ranking bdi")).toHaveText(order);
  expect(new Set(await page.locator(".awards bdi").allTextContents()).size).toBeGreaterThanOrEqual(3);
  await expect(game.button("Play again")).toBeInViewport();

  await expect(game.cards.first()).toBeHidden();
  await page.getByText("How the table ended").click();
  await expect(game.conditions.filter({ visible: true })).toHaveText(shown.at(-1).conditions);
});

test("the story has a chart, the same in words, and a summary to share or copy", async ({ game, page }) => {
  const model = findGame({ names: TRIO }, ({ shown }) => shown.at(-1).conditions[0] === "dead");
  const death = model.shown.findIndex(({ conditions }) => conditions[0] === "dead") + 1;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.resume(after(model.table));
  await game.press("The story");
  await expect(game.dialog.getByRole("img", { name: "Chart of conditions" })).toBeVisible();
  await page.getByText("The chart in words").click();
  await expect(
    game.dialog.getByText(new RegExp(`^Sam: excellent .* dead at turn ${death}\\.$`)),
  ).toBeVisible();

  await page.getByText("The text to share").click();
  await expect(page.getByLabel("Summary")).toBeVisible();
  const summary = await page.getByLabel("Summary").inputValue();
  expect(summary).toContain(`${model.winner} wins!`);
  await page.evaluate(() => Object.assign(navigator, { share: undefined }));
  await game.press("Share or copy");
  await expect(game.dialog.locator(".dialog-body").getByRole("status")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(summary);

  await page.evaluate(() => Object.assign(navigator, { share: async (data) => Object.assign(window, data) }));
  await game.press("Share or copy");
  await expect.poll(() => page.evaluate(() => window.text)).toBe(summary);
});

test("the hall of fame knows a name, counts a game once, and can be cleared", async ({ game }) => {
  const model = findGame({ names: DUO }, ({ winner, zombieWon }) => winner === "Sam" && zombieWon);
  const hall_of_fame = [{ name: "SAM ", played: 4, won: 2, kills: 7, turned: 0 }];
  await game.resume(after(model.table, -1), { hall_of_fame });
  await game.autoplay();
  await game.reload();
  await game.reload();
  await game.press("Menu", "Hall of fame");
  await expect(game.dialog.getByRole("rowheader")).toHaveText(DUO);
  await expect(game.dialog.getByRole("row", { name: "Sam" }).getByRole("cell")).toHaveText([
    "5",
    "3",
    "8",
    "1",
  ]);

  await game.press("Clear the hall of fame", "Keep it", "Clear the hall of fame", "Clear it");
  await game.reload();
  await game.press("Menu", "Hall of fame");
  await expect(game.dialog).toContainText("Nobody is famous yet");
});
