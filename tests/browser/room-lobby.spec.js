// Setting a room's table, between games.
import { expectTurn, finish } from "../support/party.js";
import { DUO, expect, expectInvitationWorks, FOUR, test } from "./fixtures.js";

test("a host who opened the room first can add themselves, and play", async ({ party }) => {
  await party.addRelay();
  const host = await party.phone();
  await host.openRoom();
  const guest = await party.guest(host, "Alex");
  const field = host.page.getByLabel("Name, to play on this device");
  await field.fill("Sam");
  await host.press("Add player");
  await expect(guest.members).toContainText(["Alex", "Sam"]);
  await expect(field).toHaveValue("");

  await host.press("Start game");
  await guest.attack(1);
  await host.expectTurn(1);
  await host.attack(0);
});

test("the host's shuffle and rules are the ones that everyone plays", async ({ party }) => {
  await party.addRelay();
  const host = await party.phone();
  await host.enter(FOUR);
  await host.openRoom();
  const guest = await party.guest(host, "Zoë");
  const seated = [...FOUR, "Zoë"];
  await expect(guest.members.locator("bdi")).toHaveText(seated);
  await host.press("Shuffle");
  await expect(guest.members.locator("bdi")).not.toHaveText(seated);
  const shuffled = await guest.members.locator("bdi").allTextContents();
  expect(shuffled.toSorted()).toEqual(seated.toSorted());

  await guest.press("How to play");
  await host.page.getByLabel("Brawl").check();
  await expect(guest.dialog).toContainText("Choose your punch");
  await host.page.getByLabel("Classic").check();
  await expect(guest.dialog).not.toContainText("Choose your punch");
  await host.page.getByLabel("Quick game").check();
  await host.page.getByText("More rules").click();
  await host.page.getByLabel("Zombies need a kill before they can hurt").check();
  await host.press("Start game");
  await expectTurn([host, guest], 0);
  await expect(guest.names).toHaveText(shuffled);
  await expect(guest.dialog).toContainText("everyone starts with 50 health");
  await expect(guest.dialog).toContainText("zombies need a kill");
});

test("a guest arrives in the colours that they chose, and can leave before the game", async ({ party }) => {
  const [host] = await party.gather(["Sam"]);
  const guest = await party.phone({ url: await host.roomLink.getAttribute("href") });
  await guest.press("Frog", "Purple and blue");
  const chosen = await guest.button("Frog").locator(".portrait").innerHTML();
  await guest.join("Alex");
  await expect(host.members).toContainText(DUO);
  expect(await host.members.last().locator(".portrait").innerHTML()).toBe(chosen);
  await expect(host.members.last().locator(".portrait")).toHaveAttribute("data-outfit", "2");

  await guest.press("Leave the room");
  await expect(guest.button("Open a room")).toBeVisible();
  await expect(host.members).toHaveCount(1);
});

test("closing a room between games says that the score goes with it", async ({ party }) => {
  const phones = await party.playing(["Sam", "Alex"]);
  await finish(phones);
  await phones[0].press("New game", "Close the room");
  await expect(phones[0].dialog).toContainText("the evening’s score is dropped");
});

test("the invitation can be shared and followed, and closing the room can be called off", async ({
  party,
}) => {
  const [host] = await party.gather(["Sam"]);
  await host.press("Close the room", "Cancel");
  await expect(host.dialog).toBeHidden();
  await expectInvitationWorks(host);
});
