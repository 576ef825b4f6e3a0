// Every screen and dialog, and how to get there. `every-screen.spec.js` visits them all.

import { fillStorage, holdStill } from "../support/in-page.js";
import { after, findGame, has } from "../support/model.js";
import { NAMES, SAVE_KEY, saveOf } from "../support/saves.js";
import { expect, openWithNoRoomForACopy } from "./fixtures.js";

const names = ["W".repeat(24), ...NAMES.slice(1, 8)];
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

async function joining(game, party) {
  const [host] = await party.gather(["Sam", "Priya"]);
  game.url = await host.roomLink.getAttribute("href");
  await game.open({ hurried: false });
  return host;
}

async function joined(game, party) {
  const host = await joining(game, party);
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
  "computer's turn": (game) =>
    game.resume({ ...playing, computers: names.map(() => "avenger") }, { hurried: false }),
  "knocked out": async (game) => {
    await game.resume(knockedOut, { hurried: false });
    await expect(game.outcome).toContainText("put you out");
  },
  brawl: async (game) => {
    await game.resume(table, { game: null, brawl: true });
    await game.press("Start game");
    await game.cards.nth(1).click();
    await game.page.getByTestId("haymaker").click();
    await game.cards.first().click();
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
    await game.autoplay();
  },
  "joining by code": async (game) => {
    await game.open();
    await game.join("Alex", "ABC");
  },
  "joining by link": joining,
  "a host's room": hosting,
  "a guest's room": joined,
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
