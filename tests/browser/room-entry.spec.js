// Everyone gets in, whatever they tap, type or paste, and whenever the host looks away.
import { blockStorage, fillStorage } from "../support/in-page.js";
import { after } from "../support/model.js";
import { expectTurn } from "../support/party.js";
import { saveOf } from "../support/saves.js";
import { CupPage } from "../support/showdown-page.js";
import { DUO, expect, FOUR, TRIO, test } from "./fixtures.js";

test("guests who knock while the host is away wait, and are in when the host is back", async ({ party }) => {
  await party.addRelay();
  const host = await party.phone({
    before: (page) => page.addInitScript(() => delete Navigator.prototype.wakeLock),
  });
  await host.openRoom();
  const url = await host.roomLink.getAttribute("href");
  await host.page.goto("about:blank");

  const linked = await party.phone({ url });
  await linked.join("Alex");
  await expect(linked.joinStatus).toHaveText("Looking for the room…");
  const failures = [];
  const pasted = await party.phone({
    before: (page) => page.route("**/relays.json", (route) => failures.push(route.abort()), { times: 1 }),
  });
  await pasted.join("Priya", `Come and play! ${url}`);
  expect(failures).toHaveLength(1);
  await expect(linked.joinStatus).toContainText("Waiting for the host, who may be in another app");
  await expect(pasted.joinStatus).toContainText("Waiting for the host. Check the code");

  await host.page.goto(party.host.url);
  await expect(linked.heading).toHaveText("You’re in, Alex!");
  await expect(pasted.heading).toHaveText("You’re in, Priya!");

  const prompt = host.page.getByText("Tap anywhere for sound");
  await expect(prompt).toBeVisible();
  await expect(host.page.getByText("Are you playing too?")).toBeVisible();
  await host.page.getByLabel("Your name").click();
  await expect(prompt).toBeHidden();
  await expect(host.notice).toContainText("This browser cannot keep the screen on");
  await host.page.getByLabel("Your name").fill("Sam");
  await host.press("Take a seat", "Start game");
  await expect(linked.names).toHaveCount(3);
  await expect(host.cards.filter({ hasText: "Sam" })).toContainText("You");
});

test("a code from another keyboard, typed over an old link, is the room that a reload finds", async ({
  party,
}) => {
  const [host] = await party.gather(["Sam"]);
  const code = await host.roomCode.textContent();
  const guest = await party.phone({ url: `${party.host.url}#ABCD-EFGH` });
  const wide = code.replace(/\w/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
  await guest.page.getByLabel("Room code").fill(wide.replaceAll("-", "ー"));
  await guest.join("Alex");
  await expect(host.members).toContainText(DUO);
  await guest.reload();
  await guest.expectConnection("online");
  await expect(guest.connection).toContainText(code);
});

test("a watcher takes a seat in the lobby, during a game or after one", async ({ party }) => {
  const [host] = await party.gather(["Sam"]);
  const url = await host.roomLink.getAttribute("href");
  const watchers = [];
  while (watchers.length < 3) {
    watchers.push(await party.phone({ url }));
    await watchers.at(-1).press("Just watch");
  }
  const [alex, priya, mo] = watchers;
  const takeSeat = async (phone, name) => {
    const field = phone.page.getByLabel("Your name").last();
    await field.fill(name);
    await phone.button("Take a seat").last().click();
  };
  await host.press("Start game");
  await expect(host.alert).toContainText("A game needs two players");
  await takeSeat(alex, "sam");
  await expect(alex.alert).toContainText("already has that name");
  await takeSeat(alex, "Alex");
  await expect(alex.heading).toHaveText("You’re in, Alex!");
  await expect(host.alert).toHaveCount(0);

  await host.press("Start game");
  await priya.expectTurn(0);
  await priya.connection.click();
  await takeSeat(priya, "Priya");
  await expect(priya.members.last()).toContainText("Plays in the next game");
  await host.press("Menu", "Leave", "Leave the game");
  await expect(mo.winner).toHaveText("Alex");
  await takeSeat(mo, "Mo");
  await expect(mo.button("Take a seat")).toHaveCount(0);
  await host.press("Play again");
  await expect(mo.names).toContainText(FOUR.slice(1));
});

test("in a Cup a watcher takes a seat without a dialog, in a game or between two, and reacts meanwhile", async ({
  party,
}) => {
  const [host] = await party.gather(["Sam"]);
  const url = await host.roomLink.getAttribute("href");
  const [alex, priya] = [await party.phone({ url }), await party.phone({ url })];
  await Promise.all([alex, priya].map((watcher) => watcher.press("Just watch")));
  await host.press("Add computer");
  const cup = new CupPage(host);
  await cup.startCup(3);

  await expect(alex.cards).toHaveCount(2);
  await alex.page.getByLabel("Your name").fill("Alex");
  await alex.press("Take a seat");
  await expect(alex.page.locator(".onlooker")).toContainText("will play in the next");
  await alex.press("Cheer");
  await expect(host.reactions).toHaveAttribute("data-reaction", "cheer");
  await cup.autoplay();
  await expect(priya.winner).toBeVisible();
  await priya.page.getByLabel("Your name").fill("Priya");
  await priya.press("Take a seat");
  await expect(priya.button("Take a seat")).toHaveCount(0);
  await host.press("Next game");
  await expect(priya.names).toHaveCount(4);
  await expect(priya.names).toContainText(["Alex", "Priya"]);
});

test("a double tap on Join over a slow link, from an unfinished game, takes one seat and keeps the game", async ({
  party,
}) => {
  const [host] = await party.gather(["Sam"]);
  const save = saveOf(after({ names: FOUR }, 7));
  const guest = await party.phone({ save, hasOwnLink: true });
  guest.link.lag(60);
  await guest.press("Menu", "Join a room");
  await guest.page.getByLabel("Room code").fill(await host.roomCode.textContent());
  await guest.page.getByLabel("Your name").fill("Alex");
  await guest.button("Join").dblclick({ delay: 40 });
  await expect(guest.heading).toHaveText("You’re in, Alex!");
  await host.press("Start game");
  await expect(guest.names).toHaveText(DUO);

  await guest.press("Menu", "Room", "Leave the room", "Leave the room");
  await guest.expectTurn(7);
  expect(await guest.stored()).toBe(save);
});

test("another room's link costs nothing until that room has answered and the player agrees", async ({
  party,
}) => {
  const [other] = await party.gather(["Mo"]);
  const link = await other.roomLink.getAttribute("href");
  const phones = await party.playing(TRIO);
  const [host, alex] = phones;
  await host.page.goto(`${party.host.url}#ABCD-EFGH-JKMN`);
  await host.join("Sam");
  await expect(host.joinStatus).toContainText("Looking for the room");
  await host.press("Back");
  await host.attack(1);

  await alex.page.goto(link);
  await alex.join("Alex");
  await expect(alex.joinStatus).toContainText("Going there takes you out of this room");
  await alex.press("Stay here");
  await alex.attack(0);
  await expectTurn(phones, 2);
  await expect(other.members).toHaveCount(1);

  await alex.page.goto(link);
  await alex.join("Alex");
  await alex.press("Change rooms");
  await expect(alex.members).toContainText(["Mo", "Alex"]);
  await expect(host.conditions.nth(1)).toHaveText("left");
});

test("with storage blocked, host and guest are told, and a reload loses neither room nor seat", async ({
  party,
}) => {
  const phones = await party.playing(DUO, { before: (page) => page.addInitScript(blockStorage) });
  const [host, guest] = phones;
  await host.attack(1);
  await guest.expectTurn(1);
  for (const phone of phones) {
    await expect(phone.notice).toContainText("This room is not being saved");
    await phone.reload();
  }
  await guest.attack(0);
  await host.expectTurn(2);
});

test("with storage full, a host with no seat is told, and a reload keeps the room", async ({ party }) => {
  await party.addRelay();
  const host = await party.phone();
  await host.page.evaluate(fillStorage);
  await host.openRoom();
  const guest = await party.guest(host, "Alex");
  await expect(host.notice).toContainText("This room is not being saved");
  await host.reload();
  await host.press("Add computer", "Start game");
  await expect(guest.cards.first()).toContainText("You");
});
