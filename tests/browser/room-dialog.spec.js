// A room's dialog, during a game.
import { saveOf } from "../support/saves.js";
import { DUO, expect, expectInvitationWorks, TRIO, test } from "./fixtures.js";

test("the room's corner opens it, where the host locks the room and gives a seat away", async ({ party }) => {
  const [host, alex] = await party.playing(DUO);
  await host.connection.click();
  await host.page.getByLabel("Lock the room").check();
  const priya = await party.ask(host, "Priya");
  await expect(priya.alert).toContainText("The room is locked");
  await host.page.getByLabel("Lock the room").uncheck();
  await priya.press("Join");

  await host.page.getByLabel("Options for Alex").click();
  await host.press("Give Alex’s seat to Priya", "Cancel");
  await expect(alex.cards.nth(1)).toContainText("You");
  await host.page.getByLabel("Options for Alex").click();
  await host.press("Give Alex’s seat to Priya");
  await expect(host.dialog).toContainText("Kills and a win go to whoever made the move");
  await host.press("Give the seat");
  await expect(priya.names).toHaveText(DUO);
  await host.attack(1);
  await expect(priya.page.getByRole("heading", { level: 1 })).toHaveText("Your turn");
  await expect(alex.page).not.toHaveTitle(/Your turn/);
  await expect(alex.page.getByText("Priya is playing for you.")).toBeVisible();
  await expect(priya.page.getByText("You are playing for Alex.")).toBeVisible();
  await expect(host.cards.nth(1)).toContainText("Priya plays");
  await priya.attack(0);

  await alex.press("Take the seat back");
  await expect(host.cards.nth(1)).not.toContainText("Priya");
  await host.attack(1);
  await alex.attack(0);
});

test("the host removes the watchers in the middle of a game", async ({ party }) => {
  const [host, alex] = await party.playing(DUO);
  await host.connection.click();
  const watcher = await party.phone({ url: await host.roomLink.getAttribute("href") });
  await watcher.press("Just watch");
  await watcher.expectTurn(0);
  await host.press("Remove the watchers");
  await expect(watcher.notice).toContainText("removed");
  await expect(host.button("Remove the watchers")).toHaveCount(0);
  await alex.expectConnection("online");
});

test("a substitute's seat can be given back by the host, and by the substitute", async ({ party }) => {
  const [host, alex] = await party.playing(DUO);
  await host.connection.click();
  const priya = await party.guest(host, "Priya");
  const lend = async () => {
    await host.page.getByLabel("Options for Alex").click();
    await host.press("Give Alex’s seat to Priya", "Give the seat");
    await expect(host.cards.nth(1)).toContainText("Priya plays");
  };
  await lend();
  await host.connection.click();
  await host.page.getByLabel("Options for Alex").click();
  await host.press("Give the seat back to Alex");
  await expect(alex.cards.nth(1)).toContainText("You");

  await host.connection.click();
  await lend();
  await priya.press("Menu", "Leave", "Give the seat back to Alex");
  await expect(alex.cards.nth(1)).toContainText("You");
});

test("an import says that it closes the room, before it does", async ({ party }) => {
  const [host, guest] = await party.playing(DUO);
  await host.press("Menu", "Settings");
  await host.import(saveOf({ names: TRIO }));
  await expect(host.dialog).toContainText("It also closes your room");
  await host.press("Replace");
  await expect(guest.notice).toContainText("The host has closed the room");
  await expect(host.names).toHaveText(TRIO);
});

test("nobody goes without a question, and the host can play a guest's turn or finish alone", async ({
  party,
}) => {
  const [host, guest] = await party.playing(DUO);
  await guest.press("Menu", "Room", "Leave the room", "Cancel");
  await expect(guest.dialog).toBeHidden();
  await host.attack(1);
  await host.press("Menu", "Room");
  await host.page.getByLabel("Options for Alex").click();
  await host.press("Remove Alex", "Cancel");
  await expect(host.members).toContainText(DUO);

  await host.page.getByLabel("Options for Alex").click();
  await host.press("Play Alex’s turn");
  await host.attack(0);
  await guest.expectTurn(2);

  await host.press("Menu", "Room", "Finish on this device", "Close it");
  await expect(guest.notice).toContainText("The host has closed the room");
  await host.attack(1);
  await host.attack(0);
});

test("the invitation can be shared and followed in the middle of a game", async ({ party }) => {
  const [host] = await party.gather(["Sam"]);
  await host.press("Add computer", "Start game", "Menu", "Room");
  await expectInvitationWorks(host);
});
