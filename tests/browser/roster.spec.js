import { NAMES } from "../support/saves.js";
import { DUO, expect, TRIO, test } from "./fixtures.js";

const SIX = NAMES.slice(0, 6);

test("removing a player can be undone", async ({ game, page }) => {
  await game.resume({ names: TRIO, computers: [null, "bully"] }, { game: null });
  await game.press("Remove player 2");
  await expect(page.getByRole("status").filter({ hasText: "Alex was removed." })).toBeVisible();
  expect(await game.typedNames()).toEqual(["Sam", "Priya"]);
  await game.press("Undo");
  await expect(game.button("Undo")).toHaveCount(0);
  await game.press("Start game");
  await expect(game.names).toHaveText(TRIO);
  await expect(game.cards.nth(1)).toContainText("Bully computer player");
});

for (const typed of ["31", "2.5"]) {
  test(`typing ${typed} key by key keeps every row`, async ({ game }) => {
    await game.resume({ names: SIX }, { game: null });
    await game.count.selectText();
    await game.count.pressSequentially(typed);
    await expect(game.count).toHaveValue(typed);
    expect(await game.typedNames()).toEqual(SIX);
    await game.press("Start game");
    await expect(game.alert).toHaveText(/from 2 to 30/);
  });
}

test("Enter goes on to the next name, and starts the game only from the last", async ({ game, page }) => {
  await game.resume({ names: TRIO }, { game: null });
  await game.nameField(2).press("Enter");
  await expect(game.nameField(3)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.names).toHaveText(TRIO);
});

test("Enter in the number of players goes on to the first name", async ({ game }) => {
  await game.resume({ names: DUO }, { game: null });
  await game.count.fill("3");
  await game.count.press("Enter");
  await expect(game.nameField(1)).toBeFocused();
  expect(await game.typedNames()).toEqual([...DUO, ""]);
});

test("a colour is kept when the picker is closed", async ({ game, page }) => {
  await game.resume({ names: DUO }, { game: null });
  await game.press("Change character 1: Viking", "Gold and red", "Close");
  await expect(page.locator(".roster .portrait").first()).toHaveAttribute("data-outfit", "1");
});

test("a hidden row comes back only as its own kind", async ({ game }) => {
  await game.resume({ names: DUO }, { game: null });
  await game.press("Add computer", "One fewer", "Add player");
  await expect(game.nameField(3)).toHaveValue("");
  await game.nameField(3).fill("Priya");
  await game.press("One fewer", "Add computer", "Add player", "Start game");
  await expect(game.cards).toHaveText([/^Sam/, /^Alex/, /computer player/, /^Priyaexcellent$/]);
});

test("the number of players steps up and down", async ({ game }) => {
  await game.resume({ names: DUO }, { game: null });
  await game.press("One more");
  await expect(game.count).toHaveValue("3");
  expect(await game.typedNames()).toEqual([...DUO, ""]);
  await game.press("One fewer");
  await expect(game.count).toHaveValue("2");
});

test("an added computer player never takes a person's name", async ({ game }) => {
  await game.resume({ names: ["Sam", "Pirate"] }, { game: null });
  await game.press("Add computer");
  await expect(game.nameField(3)).toHaveAttribute("placeholder", "Cat");
  await game.nameField(1).fill("Cat");
  await game.press("Start game");
  await expect(game.names).toHaveText(["Cat", "Pirate", "Cat 2"]);
});

test("the picker says whose character a choice would take, and swaps them", async ({ game }) => {
  await game.resume({ names: DUO }, { game: null });
  await game.press("Change character 1: Viking");
  const taken = game.dialog.getByRole("button", { name: "Swap with" });
  await expect(taken).toHaveAccessibleName("Witch Swap with Alex");
  await taken.click();
  await expect(game.button("Change character 1: Witch")).toBeVisible();
  await expect(game.button("Change character 2: Viking")).toBeVisible();

  await game.press("Change character 1: Witch", "Gold and red");
  await expect(game.button("Gold and red")).toHaveAttribute("aria-pressed", "true");
  await game.press("Frog");
  await expect(game.page.locator(".roster .portrait").first()).toHaveAttribute("data-outfit", "1");
});

test("two children start with one tap, as the characters that the fields show", async ({ game }) => {
  await game.open();
  await expect(game.nameField(2)).toHaveAttribute("placeholder", "Witch");
  await game.press("Start game");
  await expect(game.names).toHaveText(["Viking", "Witch"]);
});

test("three names pasted on three lines are three seats", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), TRIO.join("\r\n"));
  await game.nameField(1).press("ControlOrMeta+v");
  await expect.poll(() => game.typedNames()).toEqual(TRIO);
});
