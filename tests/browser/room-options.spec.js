// The dialog that holds a television's controls.
import { expectTurn } from "../support/party.js";
import { DUO, expect, FOUR, test } from "./fixtures.js";

test("a television's options seat, order and remove players, and name the captain", async ({ party }) => {
  const [television, , alex] = await party.aroundTelevision(FOUR);
  const seated = alex.page.locator(".members bdi");
  await television.press("Room options", "Add computer");
  await expect(seated).toHaveCount(5);
  await television.press(`Remove ${await seated.last().textContent()}`);
  await expect(seated).toHaveText(FOUR);
  await television.press("Make Alex captain");
  await expect(alex.page.getByText("You are the captain")).toBeVisible();
  await alex.press("Move Mo up");
  const moved = [...DUO, "Mo", "Priya"];
  await expect(television.dialog.locator(".members bdi")).toHaveText(moved);

  await television.press("Shuffle");
  await expect(seated).not.toHaveText(moved);
  expect((await seated.allTextContents()).toSorted()).toEqual(FOUR.toSorted());
});

for (const [field, button] of [
  ["Your name", "Take a seat"],
  ["Name, to play on this device", "Add player"],
]) {
  test(`somebody plays on the television itself, by “${button}”`, async ({ party }) => {
    const [television, alex] = await party.aroundTelevision(["Alex"]);
    await television.press("Room options");
    await television.dialog.getByLabel(field).fill("Sam");
    await television.press(button);
    await expect(alex.members).toContainText(["Alex", "Sam"]);
    await television.press("Start game");
    await alex.attack(1);
    await television.expectTurn(1);
    await television.attack(0);
  });
}

test("a television's options set the house rules, the lock and reactions", async ({ party }) => {
  const phones = await party.aroundTelevision(DUO);
  const [television, sam] = phones;
  await television.press("Room options");
  await television.dialog.getByLabel("Quick game").check();
  await television.dialog.getByText("More rules").click();
  await television.dialog.getByLabel("Zombies need a kill before they can hurt").check();
  await expect(sam.button("React")).toBeVisible();
  await television.dialog.getByLabel("Reactions").uncheck();
  await expect(sam.button("React")).toHaveCount(0);
  await television.dialog.getByLabel("Lock the room").check();
  await expect((await party.ask(television, "Priya")).alert).toContainText("The room is locked");

  await television.press("Close", "Start game");
  await expectTurn(phones, 0);
  await sam.press("How to play");
  await expect(sam.dialog).toContainText("everyone starts with 50 health");
  await expect(sam.dialog).toContainText("zombies need a kill");
});

test("a television closes its room from its options", async ({ party }) => {
  const [television, sam] = await party.aroundTelevision(["Sam"]);
  await television.press("Room options", "Close the room", "Close it");
  await expect(sam.notice).toContainText("The host has closed the room");
  await expect(television.button("Open a room")).toBeVisible();
});
