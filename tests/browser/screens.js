// Every screen and dialog, and how to get there. The layout and accessibility tests visit them all.

import { fillStorage } from "../support/in-page.js";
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

export const SCREENS = {
  "first visit": (game) => game.open(),
  "lobby with problems": async (game) => {
    await game.open({ save: "" });
    await game.enter(["Sam", "sam", ""]);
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
  log: (game) => at(game, playing, "Log"),
  leaving: (game) => at(game, playing, "Leave"),
  abandoning: (game) => at(game, playing, "New game"),
  "hall of fame": (game) => at(game, after(table), "Hall of fame"),
  "clearing the hall of fame": (game) => at(game, after(table), "Hall of fame", "Clear the hall of fame"),
  "settings with a refused file": async (game) => {
    await at(game, playing, "Settings");
    await game.import("{");
    await expect(game.alert).toBeVisible();
  },
  importing: async (game) => {
    await at(game, playing, "Settings");
    await game.import(saveOf(table));
    await expect(game.button("Replace")).toBeVisible();
  },
  "settings with a set-aside save": async (game) => {
    await game.open({ save: "{" });
    await game.press("Settings");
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
export async function visit(game, screen) {
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  await SCREENS[screen](game);
  await expect(game.page.locator(".app.is-guarded")).toHaveCount(0);
}
