// An evening outlives its host, and nobody waits with no way out.
import { startAedes } from "../support/brokers.js";
import { CupPage } from "../support/showdown-page.js";
import { DUO, expect, TRIO, test } from "./fixtures.js";

/** The offer comes after half a minute of silence. */
const LONG_WAIT = { timeout: 45_000 };

test("the host's browser closes for good in the second game of a Cup, and the others finish it", async ({
  party,
}) => {
  test.slow();
  const [television, ...phones] = await party.aroundTelevision(TRIO, { keepsCup: true });
  const [code, url] = [
    await television.roomCode.textContent(),
    await television.roomLink.getAttribute("href"),
  ];
  const screens = phones.map((phone) => new CupPage(phone));
  const [sam, alex] = screens;
  const play = (game) =>
    Promise.all(screens.map((screen) => screen.expectGame(game).then(() => screen.autoplay())));
  await sam.game.press("Start game");
  await play(1);
  const points = (await sam.standings()).map(([, points]) => String(points)).sort();
  await sam.game.press("Next game");
  await Promise.all(screens.map((screen) => screen.autoplay(1)));
  await television.page.context().close();

  await expect(sam.game.button("Carry on here")).toBeVisible(LONG_WAIT);
  await expect(sam.game.alert).toContainText("this game will start again");
  await expect(alex.game.alert).toContainText("Who can take over: Sam");
  await expect(alex.game.button("Carry on here")).toBeHidden();
  await sam.game.press("Carry on here");
  for (const screen of screens) {
    await screen.game.expectConnection("online");
    await screen.expectRound(0, "picking");
    expect((await screen.page.locator(".card-points b").allTextContents()).sort()).toEqual(points);
  }

  await Promise.all([sam.game.reload(), alex.game.reload()]);
  const latecomer = await party.phone({ url });
  await latecomer.press("Just watch");
  await play(2);
  await sam.game.press("Next game");
  await play(3);
  const champion = await sam.champions.first().textContent();
  await expect(new CupPage(latecomer).champions.first()).toHaveText(champion);
  await alex.game.press("Menu", "Room");
  await expect(alex.game.roomCode).toHaveText(code);
});

test("a host who has to go hands the room over in two taps", async ({ party }) => {
  const [host, alex, priya] = await party.gather(TRIO);
  const code = await host.roomCode.textContent();
  await host.press("Close the room", "Hand the room to Alex");
  await expect(host.notice).toContainText("goes on without you");
  await expect(alex.notice).toContainText("This device hosts the room now");
  await expect(priya.members).toHaveCount(2);
  await expect(alex.roomCode).toHaveText(code);

  await alex.press("Start game");
  await alex.attack(1);
  await priya.expectTurn(1);
  await alex.press("Menu", "Hand over or close the room", "Hand the room to Priya");
  await expect(priya.members).toHaveCount(1);
});

test("a guest whose host has gone can leave, and stays out after a reload", async ({ party }) => {
  const [host, alex] = await party.playing(DUO);
  await host.page.close();
  await alex.expectConnection("host-away");
  await alex.press("Leave the room");
  await alex.dialog.getByRole("button").last().click();
  await expect(alex.button("Start game")).toBeVisible();
  await alex.reload();
  await expect(alex.button("Start game")).toBeVisible();
});

test("a player on a new phone is asked whether it is them, and gets their place in a locked room", async ({
  party,
}) => {
  const [television, sam, alex] = await party.aroundTelevision(DUO);
  const url = await television.roomLink.getAttribute("href");
  const watcher = await party.phone({ url });
  await watcher.press("Just watch");
  await sam.page.getByLabel("Lock the room").check();
  await expect(watcher.button("Take a seat")).toBeHidden();
  await sam.press("Remove the watchers");
  await expect(watcher.notice).toContainText("removed");

  const newPhone = await party.ask(television, "Alex");
  await expect(newPhone.alert).toContainText("Is that you?");
  await newPhone.press("That’s me: ask for my place");
  await expect(newPhone.joinStatus).toContainText("The room is locked");
  await sam.press("Give it the seat");
  await expect(newPhone.members).toHaveCount(2);
  await expect(alex.button("Start game")).toBeVisible();
});

test("the connection check says which relays work, as text to copy", async ({ game, page, party }) => {
  const [live, dead] = [await party.addRelay(startAedes), await party.addRelay(startAedes)];
  await dead.stop();
  await game.open();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (copied) => void Object.assign(window, { copied });
  });
  await game.press("Menu", "Check the connection");
  await expect(game.dialog).toContainText("Could not connect", { timeout: 25_000 });
  await game.press("Copy");
  const copied = (await page.evaluate(() => window.copied))
    .replace(/[\u2066-\u2069]/g, "")
    .replace(/\d+ ms/g, "N");
  expect(copied.split("\n")).toEqual([
    live.url,
    "Works: connected in N, and the message came back in N.",
    "",
    dead.url,
    "Could not connect.",
  ]);

  await dead.restart();
  await game.press("Check again");
  await expect(game.dialog).toContainText(/Works.*Works/s);
});

test("wherever no relay answers, the connection can be checked and the report shared", async ({ party }) => {
  await (await party.addRelay()).stop();
  const [host, guest] = [await party.phone(), await party.phone()];
  await host.press("Open a room");
  await guest.join("Alex", "ABCD-EFGH-JKMN");
  await Promise.all([host, guest].map((phone) => phone.press("Check the connection")));
  for (const phone of [host, guest]) {
    await expect(phone.dialog).toContainText("No relay works from here", { timeout: 25_000 });
  }
  await guest.page.evaluate(() =>
    Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }),
  );
  await guest.press("Share");
  await expect.poll(() => guest.page.evaluate(() => window.sent?.text)).toContain("Could not connect");
});

test("in a lobby whose host has gone, each guest has a way on", async ({ party }) => {
  const [host, alex, priya, mo] = await party.gather([...TRIO, "Mo"]);
  await host.page.close();
  const leave = async (phone, from) => {
    await from.getByRole("button", { name: "Leave the room" }).click();
    await phone.dialog.getByRole("button").last().click();
    await expect(phone.button("Start game")).toBeVisible();
  };
  await leave(priya, priya.page.locator(".notices"));
  await mo.expectConnection("host-away");
  await mo.press("Menu");
  await leave(mo, mo.dialog);
  await alex.button("Carry on here").click(LONG_WAIT);
  await expect(alex.heading).toHaveText("Your room is open");
});
