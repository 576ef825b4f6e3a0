// Every screen and dialog, and how to get there. `every-screen.spec.js` visits them all.

import { TELEVISION } from "../support/chromium.js";
import { finishDaily, playDaily } from "../support/daily.js";
import { fillStorage, holdStill, hurryTo } from "../support/in-page.js";
import { after, findGame, has } from "../support/model.js";
import { NAMES, SAVE_KEY, saveOf } from "../support/saves.js";
import { CupPage, lobbyOf, ShowdownPage } from "../support/showdown-page.js";
import { expect, MOVING, openWithNoRoomForACopy } from "./fixtures.js";

const names = ["W".repeat(24), "Guadalupe", ...NAMES.slice(2, 8)];
const { table, shown } = findGame({ names }, (model) => has(model, "killed", "turned"));
const turnsToBoth =
  1 + shown.findIndex(({ conditions }) => ["dead", "zombie"].every((c) => conditions.includes(c)));
const playing = after(table, turnsToBoth);
const hall_of_fame = names.map((name, character) => ({
  name,
  played: 12,
  won: 3,
  kills: 20,
  turned: 4,
  character,
}));

const firstOut = shown.findIndex(({ conditions }) => conditions.includes("dead"));
const knockedOut = {
  ...after(table, firstOut + 1),
  computers: shown[firstOut].conditions.map((condition) => (condition === "dead" ? null : "bully")),
};

/** Thirty, well into their game, of whom the last five are computers. */
const crowd = (turns) => ({
  ...after({ names: NAMES }, turns),
  computers: NAMES.map((_, seat) => (seat < 25 ? null : "bully")),
});

/** A Brawl's first turns, up to a missed Haymaker. */
async function wideOpen(game, names) {
  await game.resume({ names }, { game: null, brawl: true });
  await game.press("Start game");
  for (let turn = 1; (await game.page.locator(".card-open").count()) === 0; turn++) {
    await game.page.locator(".card:not([aria-current])").first().click();
    await game.page.getByTestId("haymaker").click();
    await game.expectTurn(turn);
  }
  await game.page.locator(".card:has(.card-open)").click();
}

async function showdown(game, table, rounds) {
  await game.open({ save: lobbyOf(table) });
  const page = new ShowdownPage(game);
  await page.start();
  if (rounds) {
    await page.autoplay(rounds);
  }
  return page;
}

async function cup(game, table, games) {
  await game.open({ save: lobbyOf(table) });
  const page = new CupPage(game);
  await page.startCup(games);
  return page;
}

const solo = (names) => ({ names, computers: names.map((_, seat) => (seat === 0 ? null : "bully")) });

/** Plays a Showdown with its showings, and holds the first scene that has this part. */
async function showing(game, part) {
  await game.page.addInitScript(hurryTo, part);
  await game.open({ save: lobbyOf(solo(names)), hurried: false });
  await game.page.emulateMedia(MOVING);
  await new ShowdownPage(game).start();
  await game.undrawn(async () => {
    while ((await game.page.locator(part).count()) === 0) {
      await game.page.getByTestId("pick-counter").dispatchEvent("click");
    }
  });
  await game.page.evaluate(() => {
    for (const animation of document.getAnimations().filter((it) => it.timeline === document.timeline)) {
      animation.finish();
    }
  });
}

async function daily(game, rounds) {
  await game.page.clock.setFixedTime(new Date("2027-01-10T12:00:00Z"));
  await game.open();
  await game.page.getByRole("button", { name: /^Daily/ }).click();
  await (rounds === 0 ? game.press("Got it") : playDaily(game, rounds));
}

async function playUnsaved(game) {
  await at(game, playing);
  await game.page.evaluate(fillStorage);
  await game.autoplay({ turns: turnsToBoth + 2 });
  await expect(game.notice).toContainText("not being saved");
}

async function at(game, table, ...buttons) {
  await game.resume(table, { hall_of_fame });
  await game.press(...buttons);
}

async function hosting(game, party) {
  await party.addRelay();
  await game.open({ hurried: false });
  await game.nameField(1).fill("Sam");
  await game.openRoom();
  const guest = await party.guest(game, names[0]);
  await game.press("Add computer");
  return guest;
}

async function joining(game, party, others = ["Sam", "Priya"]) {
  const [host] = await party.gather(others);
  game.url = await host.roomLink.getAttribute("href");
  await game.open({ hurried: false });
  return host;
}

async function joined(game, party, others) {
  const host = await joining(game, party, others);
  await game.join("Alex");
  await game.expectConnection("online");
  return host;
}

/** Each takes the page to look at, and a party for any other phones. */
export const SCREENS = {
  "first visit": (game) => game.open(),
  "lobby with problems": async (game) => {
    await game.open({ save: "" });
    await game.enter(["Sam", "sam", " "]);
    await game.press("Add computer");
    await game.page.getByText("More rules").click();
    await game.count.fill("99");
    await game.press("Start game");
  },
  "lobby after a removal": async (game) => {
    await game.resume(table, { game: null });
    await game.press("Remove player 1");
    await expect(game.button("Undo")).toBeVisible();
  },
  game: async (game) => {
    await at(game, playing);
    await game.cards.first().click();
  },
  "game with a slip": async (game) => {
    await at(game, playing);
    await game.commit.click();
  },
  "a duel": (game) => at(game, after(table, -2)),
  "twelve players": (game) => at(game, after({ names: NAMES.slice(1, 13) }, 130)),
  "a crowd": (game) => game.resume(crowd(330), { hurried: false }),
  "a crowd with graves": (game) => game.resume(crowd(450), { hurried: false }),
  "computer's turn": (game) =>
    game.resume({ ...playing, computers: names.map(() => "avenger") }, { hurried: false }),
  "knocked out": async (game) => {
    await game.resume(knockedOut, { hurried: false });
    await expect(game.outcome).toContainText("put you out");
  },
  brawl: (game) => wideOpen(game, names),
  "a crowd's brawl": (game) => wideOpen(game, NAMES),
  "a Showdown's lesson": (game) => showdown(game, solo(names)),
  "a Showdown's cover": (game) => showdown(game, { names }, 4),
  "a Showdown with a slip": async (game) => (await showdown(game, solo(names), 2)).pick("jab"),
  "a crowd's Showdown": (game) => showdown(game, solo(NAMES), 4),
  "a Showdown's arrows": (game) => showing(game, ".arrows"),
  "a Showdown's standoff": (game) => showing(game, ".is-standoff"),
  "a Showdown's clash": (game) => showing(game, ".flight"),
  "a Showdown's fall": (game) => showing(game, ".culprits"),
  "a Showdown's last cover": async (game) => {
    const page = await showdown(game, { names: names.slice(0, 2) });
    for (const _ of names.slice(0, 2)) {
      await page.ready.click();
      await page.pick("counter");
    }
  },
  "the end of a Showdown": (game) => showdown(game, solo(names.slice(0, 4)), Infinity),
  "how to play a Showdown": async (game) => {
    await showdown(game, solo(names));
    await game.press("How to play");
  },
  "a Cup's intro": async (game) => (await cup(game, solo(names.slice(0, 4)), 5)).reach("hunt"),
  "a crowd's Cup": async (game) => (await cup(game, solo(NAMES), 3)).autoplay(3),
  "a Cup's standings": async (game) => (await cup(game, solo(names), 3)).autoplay(),
  "ending a Cup": async (game) => {
    await (await cup(game, solo(names.slice(0, 4)), 3)).autoplay();
    await game.press("End the Cup");
  },
  "a Cup's champion": async (game) => {
    const page = await cup(game, solo(names.slice(0, 4)), 3);
    for (const next of [2, 3]) {
      await page.autoplay();
      await game.press("Next game");
      await page.expectGame(next);
    }
    await page.autoplay();
  },
  "the Daily": (game) => daily(game, 2),
  "the Daily's habits": async (game) => {
    await daily(game, 0);
    await playDaily(game, 3);
    await game.page.locator(".cases button").first().click();
    await game.dialog.locator(".habit").first().click();
    await game.dialog.locator("[data-habit=rewind] .button").click();
  },
  "the Daily's goal": (game) => daily(game, 0),
  "the Daily's last names": (game) => daily(game),
  "the Daily's result": async (game) => {
    await daily(game, 1);
    await finishDaily(game);
  },
  "an earlier day's practice": async (game) => {
    await SCREENS["the Daily's result"](game);
    await game.press("Practise");
    await playDaily(game, 1);
    await game.page.clock.setFixedTime(new Date("2027-01-14T12:00:00Z"));
    await game.reload();
  },
  "an evening's score": async (game) => {
    await game.resume(after(table), { evening: { games: 6, wins: [2, 2, 1, 0, 0, 1, 0, 0] } });
    await expect(game.page.locator(".scoreboard")).toBeVisible();
  },
  "how to play a brawl": async (game) => {
    await game.resume(table, { game: null, brawl: true });
    await game.press("How to play");
  },
  "the ladder": async (game) => {
    await game.resume(table, { game: null, ladder: [{ rung: "first-blood", tries: 2, won: true }] });
    await game.press("Menu", "The ladder");
  },
  "the end of a rung": async (game) => {
    await game.open();
    await game.press("Play solo");
    await new ShowdownPage(game).autoplay();
  },
  "the first rung": async (game) => {
    await game.open();
    await game.press("Play solo");
    await new ShowdownPage(game).autoplay(1);
  },
  "thirty with no names": async (game) => {
    await game.open();
    await game.count.fill("30");
    await game.press("Start game");
  },
  "joining by code": async (game) => {
    await game.open();
    await game.join("Alex", "ABC");
  },
  "joining by link": joining,
  "a host's room": hosting,
  "a guest's room": joined,
  "a room with no seat of its own": async (game, party) => {
    await party.addRelay();
    await game.open({ hurried: false });
    await game.openRoom({ keepsCup: true });
    await party.guest(game, names[1]);
    await game.press("Add computer");
  },
  "a television's options": async (game, party) => {
    await SCREENS["a room with no seat of its own"](game, party);
    await game.page.setViewportSize(TELEVISION);
    await game.press("Room options");
  },
  "a captain's room": async (game, party) => {
    const [television] = await party.aroundTelevision([]);
    game.url = await television.roomLink.getAttribute("href");
    await game.open({ hurried: false });
    await game.join(names[1]);
    await game.press("Add computer");
  },
  "a captain's turn": async (game, party) => {
    await SCREENS["a captain's room"](game, party);
    await game.press("Start game");
    await expect(game.button("Faster")).toBeVisible();
  },
  "a turn on the clock": async (game, party) => {
    await hosting(game, party);
    await game.page.getByLabel("Clock for each move").selectOption("20 seconds");
    await game.press("Start game");
    await expect(game.clock).toBeVisible();
  },
  "watching, with the reactions open": async (game, party) => {
    const host = await joining(game, party);
    await game.press("Just watch");
    await host.press("Start game");
    await game.expectTurn(0);
    await game.press("React");
  },
  "a guest who is away": async (game, party) => {
    const guest = await hosting(game, party);
    await game.press("Start game");
    await game.attack(1);
    await guest.page.goto("about:blank");
    await expect(game.cards.nth(1)).toHaveAttribute("data-presence", "away");
  },
  "a host who is away": async (game, party) => {
    const host = await joined(game, party);
    await host.press("Start game");
    await game.expectTurn(0);
    await host.page.goto("about:blank");
    await game.expectConnection("host-away");
  },
  "carrying on": async (game, party) => {
    const host = await joined(game, party, ["Sam"]);
    await new ShowdownPage(host).start();
    await expect(game.page.getByTestId("round")).toBeVisible();
    await host.page.goto("about:blank");
    await expect(game.button("Carry on here")).toBeVisible({ timeout: 45_000 });
  },
  "a name that is taken": async (game, party) => {
    await joining(game, party);
    await game.join("Priya");
    await expect(game.alert).toContainText("Is that you?");
  },
  "checking the connection": async (game, party) => {
    await party.addRelay();
    await game.open();
    await game.press("Menu", "Check the connection");
    await expect(game.dialog).toContainText("Works");
  },
  "a Showdown in a room": async (game, party) => {
    await new ShowdownPage(await joined(game, party)).start();
    await new ShowdownPage(game).pick("smash", 0);
    await expect(game.button("Show it")).toBeVisible();
  },
  "a ghost in a room": async (game, party) => {
    const [host, priya] = await party.gather(["Sam", "Priya"]);
    game.url = await host.roomLink.getAttribute("href");
    await game.open();
    await game.join("Alex");
    await expect(host.members).toHaveCount(3);
    await host.page.getByLabel("Clock for each move").selectOption("20 seconds");
    await host.page.getByLabel("Clock for each move").selectOption("Off");
    const [own, ...others] = [game, host, priya].map((phone) => new ShowdownPage(phone));
    await others[0].start();
    for (let round = 1; (await own.conditions())[2] !== "dead"; round++) {
      await own.pick("jab", 0);
      await Promise.all(others.map((other) => other.pick("smash", 2)));
      await Promise.all([own, ...others].map((screen) => screen.expectRound(round, "picking")));
    }
    await expect(game.page.getByText("Once the living have picked, you get 5 seconds.")).toBeVisible();
  },
  "a television's game": async (game, party) => {
    await party.addRelay();
    await game.open({ hurried: false });
    await game.openRoom();
    const captain = await party.guest(game, names[1]);
    await captain.press("Add computer", "Add computer", "Start game");
    await captain.attack(1);
  },
  "closing a room": async (game, party) => {
    await hosting(game, party);
    await game.press("Close the room");
  },
  "lining up a punch": async (game, party) => {
    const host = await joined(game, party);
    await host.page.getByLabel("Brawl").check();
    await host.press("Start game");
    await game.cards.first().click();
    await game.lineUp.click();
  },
  "the room during a game": async (game, party) => {
    await hosting(game, party);
    await game.press("Start game", "Menu", "Room");
    await game.dialog.getByText("Options").nth(1).click();
  },
  menu: (game) => at(game, playing, "Menu"),
  languages: (game) => at(game, playing, "Menu", "Language"),
  "final screen": (game) => at(game, after(table)),
  story: async (game) => {
    await at(game, after(table), "The story");
    await game.page.getByText("The chart in words").click();
  },
  characters: async (game) => {
    await game.open();
    await game.press("Change character 1: Viking");
  },
  "how to play": (game) => at(game, playing, "How to play"),
  log: (game) => at(game, playing, "Menu", "Log"),
  leaving: (game) => at(game, playing, "Menu", "Leave"),
  abandoning: (game) => at(game, playing, "Menu", "New game"),
  "hall of fame": (game) => at(game, after(table), "Menu", "Hall of fame"),
  "clearing the hall of fame": (game) =>
    at(game, after(table), "Menu", "Hall of fame", "Clear the hall of fame"),
  "settings with a refused file": async (game) => {
    await at(game, playing, "Menu", "Settings");
    await game.import("{");
    await expect(game.alert).toBeVisible();
  },
  importing: async (game) => {
    await at(game, playing, "Menu", "Settings");
    await game.import(saveOf(table));
    await expect(game.button("Replace")).toBeVisible();
  },
  "settings with a set-aside save": async (game) => {
    await game.open({ save: "{" });
    await game.press("Menu", "Settings");
    await expect(game.button("Discard set-aside save 1")).toBeVisible();
  },
  "unreadable save with no room for a copy": (game) => openWithNoRoomForACopy(game),
  "discarding a save": async (game) => {
    await openWithNoRoomForACopy(game);
    await game.press("Discard the old save");
  },
  "unsaved game": playUnsaved,
  "unsaved game against another tab": async (game) => {
    await playUnsaved(game);
    await game.page.evaluate(
      ([key, save]) => {
        localStorage.setItem(key, save);
        dispatchEvent(new StorageEvent("storage", { key }));
      },
      [SAVE_KEY, saveOf(table)],
    );
    await expect(game.button("Keep this game")).toBeVisible();
  },
  "failed start": async ({ page, url }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(url);
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  },
};

/** Goes to a screen, and waits for it to come to rest. */
export async function visit(game, screen, party) {
  await game.page.addInitScript(holdStill);
  await SCREENS[screen](game, party);
  await expect(game.page.locator(".app.is-guarded")).toHaveCount(0);
}
