// A Showdown in a room.
import { ShowdownPage } from "../support/showdown-page.js";
import { DUO, expect, MOVING, TRIO, test } from "./fixtures.js";

/** Starts a Showdown from the first device's lobby. */
async function begin(devices) {
  const screens = devices.map((device) => new ShowdownPage(device));
  await screens[0].start();
  await expectRound(screens, 0, "picking");
  return screens;
}

const expectRound = (screens, ...now) => Promise.all(screens.map((screen) => screen.expectRound(...now)));

/** Moves every device's clock on, a second at a time so that none takes another for gone. */
async function pass(screens, seconds) {
  for (let second = 0; second < seconds; second++) {
    await Promise.all(screens.map(({ page }) => page.clock.runFor(1000)));
  }
}

const WITH_CLOCK = { hurried: false, before: (page) => page.clock.install() };

test("a television and three phones play to a winner, and again", async ({ party }) => {
  const devices = await party.aroundTelevision(TRIO);
  const radio = devices[0].page.getByRole("radio", { name: /^Showdown/ });
  await expect(radio).toHaveAccessibleName(/Best in a room/);
  await radio.check();
  await devices[0].press("Room options");
  const clock = devices[0].page.getByLabel("Clock for each move");
  await expect(clock.locator(":checked")).toHaveText("20 seconds");
  await clock.selectOption("Off");
  await devices[0].press("Close");
  const screens = await begin(devices);
  const [television, sam, alex, priya] = screens;
  await sam.game.press("Got it");
  await television.game.press("Got it");
  await expect(television.button("counter")).toHaveAttribute("aria-disabled", "true");

  await sam.pick("jab", 1);
  await expect(television.picked).toHaveText(["Sam"]);
  await expect(television.game.heading).toHaveText("Waiting for 2 players");
  await expect(sam.game.heading).toHaveText("You have picked");
  await expect(sam.game.cards.nth(1)).toHaveAttribute("aria-pressed", "false");
  const whileJab = await television.page.locator("main").innerHTML();
  await sam.pick("smash", 2);
  await expect(sam.game.heading).toHaveText("Pick changed");
  await sam.game.press("Undo", "Show it");
  await expect(sam.game.heading).toHaveText(/^Jab at /);
  await sam.pick("smash", 2);
  await sam.game.reload();
  await sam.game.press("Show it");
  await expect(sam.game.heading).toHaveText("Smash at Priya");
  await sam.game.press("Hide it");
  await expect(sam.game.heading).toHaveText("You have picked");
  expect(await television.page.locator("main").innerHTML()).toBe(whileJab);

  await alex.pick("counter");
  await expect(television.picked).toHaveText(DUO);
  await television.game.reload();
  await expect(television.game.heading).toHaveText("Waiting for Priya");
  await priya.pick("jab", 1);
  await expectRound(screens, 1, "picking");
  for (const screen of screens) {
    expect(await screen.moves()).toEqual(["0 smash 2", "1 counter", "2 jab 1"]);
  }
  await expect(alex.facts.first()).toContainText("Priya’s Jab got past your Counter");
  await expect(priya.facts.first()).toContainText("Sam smashed you");

  await Promise.all(screens.map((screen) => screen.autoplay()));
  const winner = await television.game.winner.textContent();
  await expectRound(screens, await television.round.getAttribute("data-round"), "over");
  for (const screen of screens) {
    await expect(screen.game.winner).toHaveText(winner);
    expect(await screen.conditions()).toEqual(await television.conditions());
  }
  await sam.game.press("Play again");
  await expectRound(screens, 0, "picking");
  await expect(television.game.cards.filter({ hasText: "in the lead" })).toContainText(winner);
  await expect(television.game.button("Got it")).toHaveCount(0);
});

test("phones keep step, the next clock waits for the showing, and it picks for whoever dozes", async ({
  party,
}) => {
  const screens = await begin(await party.gather(DUO, { ...WITH_CLOCK, device: MOVING }));
  const [sam, alex] = screens;
  const time = await sam.page.evaluate(() => Date.now() + 3_000);
  await Promise.all(screens.map(({ page }) => page.clock.pauseAt(time)));
  await pass(screens, 1);
  await sam.pick("smash");
  await alex.pick("counter");
  await expectRound(screens, 1, "showing");
  await expect(sam.skip).toHaveCount(0);
  await pass(screens, 2);
  for (const screen of screens) {
    await expect(screen.game.conditions).toHaveText(["excellent", "excellent"]);
    await expect(screen.game.clock).toHaveCount(0);
  }
  await pass(screens, 1);
  await expect(sam.spotlight).toContainText("your Smash came back at you");
  await expect(alex.spotlight).toContainText("You countered");
  await pass(screens, 1);
  await expectRound(screens, 1, "picking");
  await expect(sam.game.clock).toHaveText("20");

  await pass(screens, 1);
  await sam.pick("jab");
  await pass(screens, 17);
  await expectRound(screens, 1, "picking");
  await pass(screens, 3);
  await expectRound(screens, 2, "showing");
  await alex.game.reload();
  await pass(screens, 4);
  await alex.expectRound(2, "picking");
  await expect(alex.round).toContainText("You dozed off");
});

test("a pick outlasts an outage, and the table can play on without whoever is away", async ({ party }) => {
  await party.addRelay();
  const host = await party.phone(WITH_CLOCK);
  await host.press("Add computer");
  await host.openRoom();
  const captain = await party.guest(host, "Sam", WITH_CLOCK);
  const traveller = await party.guest(host, "Priya", { ...WITH_CLOCK, hasOwnLink: true });
  await host.page.getByRole("radio", { name: /^Showdown/ }).check();
  await host.page.getByLabel("Clock for each move").selectOption("Off");
  const screens = await begin([host, captain, traveller]);
  const [table, sam, priya] = screens;
  const passUntil = (check) => expect(() => pass(screens, 2).then(check)).toPass({ intervals: [0] });
  const reach = (who, round) =>
    passUntil(async () => {
      for (const screen of who) {
        const now = await screen.round.evaluate(({ dataset }) => [Number(dataset.round), dataset.phase]);
        expect(now).toEqual([round, "picking"]);
      }
    });

  await priya.pick("jab", 0);
  await expect(table.picked).toContainText(["Priya"]);
  traveller.link.cut();
  await passUntil(async () => expect(await host.cards.last().getAttribute("data-presence")).toBe("away"));
  await sam.pick("jab", 2);
  await reach([table, sam], 1);
  expect((await sam.moves())[2]).toBe("2 jab 0");

  await host.press("Pick for Priya");
  await table.pick("jab", 1);
  await sam.pick("jab", 2);
  await reach([table, sam], 2);
  expect((await sam.moves())[2]).toBe("2 jab 1");

  await sam.pick("jab", 2);
  await captain.press("Let a computer play for Priya");
  await reach([table, sam], 3);
  traveller.link.mend();
  await reach([priya], 3);
  await expect(traveller.cards.last()).not.toContainText("Wildcard");

  await traveller.press("Menu", "Leave", "Hand the seat over");
  await expect(host.cards.last()).toContainText("Wildcard");
  await traveller.press("Take the seat back");
  await priya.pick("smash", 1);
  await expect(priya.game.heading).toHaveText("You have picked");
  await captain.press("Menu", "Leave", "Leave the game");
  await expect(traveller.alert).toHaveText("Sam has left. Pick again.");
  await expect(host.heading).toHaveText("Waiting for Priya");
});

test("two people on the host's device pass it behind a cover", async ({ party }) => {
  const [host, guest] = await party.gather(DUO);
  await host.page.getByLabel("Name, to play on this device").fill("Priya");
  await host.press("Add player");
  const [shared, alex] = await begin([host, guest]);
  await shared.passAround(["jab", 1], ["smash", 1]);
  await expect(host.heading).toHaveText("Waiting for Alex");
  await expect(host.button("Show it")).toHaveCount(0);
  await host.press("Redo Priya’s pick");
  await shared.pick("counter");
  await alex.pick("smash", 2);
  await alex.expectRound(1, "picking");
  expect(await alex.moves()).toEqual(["0 jab 1", "1 smash 2", "2 counter"]);
});
