// A room that runs the party: the captain, the clock, reactions, and people who come and go.
import { TELEVISION } from "../support/chromium.js";
import { expectTurn, finish } from "../support/party.js";
import { DUO, expect, test } from "./fixtures.js";

test("captains run a television's room from the sofa, to a third game", async ({ party }) => {
  const [television, sam, alex] = await party.aroundTelevision(DUO);
  const phones = [television, sam, alex];
  await expect(sam.page.getByText("You are the captain")).toBeVisible();
  await expect(alex.page.getByText("Sam is the captain")).toBeVisible();
  await expect(alex.button("Start game")).toHaveCount(0);

  await sam.page.getByLabel("Brawl").click();
  await expect(alex.page.locator(".primer")).toContainText(/Next game: Brawl.*how hard to punch/);
  await expect(alex.page.locator(".primer li")).toHaveCount(3);
  await expect(sam.page.getByLabel("Brawl")).toBeChecked();
  await sam.page.getByLabel("Quick game").check();
  await sam.press("Add computer", "Make Alex captain");
  await expect(television.page.locator(".members .portrait")).toHaveCount(3);
  expect((await television.members.first().boundingBox()).height).toBeGreaterThan(120);
  expect(await television.page.evaluate(() => document.body.scrollHeight)).toBe(TELEVISION.height);
  await expect(sam.button("Start game")).toHaveCount(0);
  await alex.press("Start game");
  await Promise.all(phones.map((phone) => expect(phone.cards).toHaveCount(3)));
  await finish(phones);
  await expect(sam.button("Play again")).toHaveCount(0);

  await alex.press("Play again");
  await expect(sam.connection).toContainText("Game 2");
  await alex.connection.click();
  await alex.page.getByLabel("Options for Sam").click();
  await alex.press("Make Sam captain", "Close");
  await expect(television.connection).toContainText("Game 2");
  await finish(phones);
  await expect(sam.page.getByText("Wins after 2 games", { exact: true })).toBeVisible();
  await sam.press("Play again");
  await expect(alex.connection).toContainText("Game 3");

  await sam.press("Menu", "New game", "Abandon game");
  await expect(alex.notice).toContainText("The game was abandoned");
  await sam.press("Start game");
  await expect(alex.cards).toHaveCount(3);
  await expect(alex.notice).toBeEmpty();
});

test("the clock runs on every screen and through a reload, and a Wildcard moves for whoever dozes off", async ({
  party,
}) => {
  const phones = await party.gather(DUO, { hurried: false, before: (page) => page.clock.install() });
  const [host, guest] = phones;
  const secondsOn = async (phone) => Number(await phone.clock.textContent());
  // A second at a time, so that neither page takes the other for gone.
  const pass = async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      await Promise.all(phones.map(({ page }) => page.clock.runFor(1000)));
    }
  };
  await expect(host.page.getByLabel("Clock for each move").locator(":checked")).toHaveText("Off");
  await host.page.getByLabel("Clock for each move").selectOption("20 seconds");
  await host.press("Start game");
  await expect(guest.clock).toBeVisible();
  await pass(6);
  await expect.poll(() => secondsOn(guest)).toBeLessThanOrEqual(14);
  const before = await secondsOn(host);
  await host.reload();
  expect(await secondsOn(host)).toBeLessThanOrEqual(before + 1);

  await host.page.goto("about:blank");
  await pass(20);
  await expect(guest.heading).toHaveText("The host is away");
  await host.page.goto(party.host.url);
  await expect(guest.clock).toBeVisible();
  await host.expectTurn(0);

  await host.expectConnection("online");
  await pass(await secondsOn(host));
  await expectTurn(phones, 1);
  await guest.press("Menu", "Log");
  await expect(guest.dialog).toContainText("Sam dozed off");
  await host.connection.click();
  await host.page.getByLabel("Clock for each move").selectOption("Off");
  await expect(guest.page.getByTestId("clock")).toHaveCount(0);
});

test("reactions rise from the sender's card on every screen, until the host turns them off", async ({
  party,
}) => {
  const [host, guest] = await party.gather(DUO);
  const watcher = await party.phone({ url: await host.roomLink.getAttribute("href") });
  await host.page.getByLabel("Reactions").uncheck();
  await expect(guest.button("React")).toHaveCount(0);
  await host.page.getByLabel("Reactions").check();
  await watcher.press("Just watch");
  await host.press("Start game");
  await expectTurn([guest, watcher], 0);
  const stored = await host.stored();
  const expectEverywhere = (reaction) =>
    Promise.all(
      [host, guest, watcher].map(({ reactions }) =>
        expect(reactions.last()).toHaveAttribute("data-reaction", reaction),
      ),
    );

  await guest.press("React", "Laugh");
  await expectEverywhere("laugh");
  const [face, card] = await Promise.all([host.reactions, host.cards.nth(1)].map((it) => it.boundingBox()));
  expect(Math.abs(face.x + face.width / 2 - (card.x + card.width / 2))).toBeLessThan(card.width / 2);
  await watcher.press("React", "Brains");
  await expectEverywhere("brains");
  // Spread out, since each phone has an allowance.
  for (const [phone, ...buttons] of [
    [host, "React", "Gasp"],
    [guest, "React", "Rage"],
    [watcher, "React", "Cry"],
    [host, "React", "Cheer"],
  ]) {
    await phone.press(...buttons);
    await expectEverywhere(buttons.at(-1).toLowerCase());
  }
  expect(await host.stored()).toBe(stored);

  await host.connection.click();
  await host.page.getByLabel("Reactions").uncheck();
  await expect(guest.button("React")).toHaveCount(0);
  await expect(watcher.button("Brains")).toHaveCount(0);
  await expect(guest.reactions).toHaveCount(0);
});

test("an absent captain's place goes to the next guest and their seat to a computer, until they return", async ({
  party,
}) => {
  const [television, sam, alex] = await party.aroundTelevision(DUO);
  await sam.press("Make Alex captain");
  await alex.press("Start game");
  await sam.expectTurn(0);
  await sam.attack(1);
  await alex.page.goto("about:blank");
  await expect(sam.cards.nth(1)).toContainText("Away");
  await sam.press("Let a computer play for Alex");
  await television.expectTurn(2);
  await expect(television.cards.nth(1)).toContainText("computer player");

  await alex.page.goto(party.host.url);
  await expect(sam.cards.nth(1)).not.toContainText("computer player");
  await sam.attack(1);
  await expect(alex.heading).toHaveText("Your turn");

  // Whoever hands their own seat over takes it back when they choose.
  await alex.press("Menu", "Leave", "Hand the seat over");
  await television.expectTurn(4);
  await alex.press("Take the seat back");
  await expect(television.cards.nth(1)).not.toContainText("computer player");
});

test("a new phone's claim shows above an open dialog, and goes when the old phone returns", async ({
  party,
}) => {
  const [host, alex] = await party.gather(DUO);
  const url = await host.roomLink.getAttribute("href");
  await host.press("Start game", "How to play");
  const leave = async () => {
    await alex.page.goto("about:blank");
    await expect(host.cards.nth(1)).toHaveAttribute("data-presence", "away");
  };
  await leave();
  const newPhone = await party.phone({ url });
  const claim = async () => {
    await newPhone.page.goto(url);
    await newPhone.join("Alex");
    await expect(newPhone.notice).toContainText("Waiting for the host to give you Alex’s place");
    await expect(host.dialog).toContainText("A new device has joined as Alex");
  };
  await claim();
  await host.press("Turn it away");
  await expect(newPhone.notice).toContainText("You were not given that player’s place");
  await claim();
  await alex.page.goto(party.host.url);
  await expect(host.dialog).not.toContainText("A new device");
  await expect(newPhone.notice).toContainText("own device is back");

  await leave();
  await host.press("Close", "Menu", "Room", "Let a computer play for Alex");
  await expect(host.cards.nth(1)).toContainText("computer player");
  await host.press("How to play");
  await claim();
  await host.press("Give it the seat", "Close");
  await expect(host.cards.nth(1)).not.toContainText("computer player");
  await host.attack(1);
  await newPhone.expectTurn(1);
  await newPhone.attack(0);
});
