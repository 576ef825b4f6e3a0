// Every screen and dialog, and how to get there. The layout and accessibility tests visit them all.

import { after, findGame, has } from "../support/model.js";
import { NAMES, saveOf } from "../support/saves.js";
import { expect } from "./fixtures.js";

const names = ["W".repeat(24), ...NAMES.slice(1, 8)];
const { table, shown } = findGame({ names }, (model) => has(model, "killed", "turned"));
const turnsToBoth =
  1 + shown.findIndex(({ conditions }) => ["dead", "zombie"].every((c) => conditions.includes(c)));
const playing = after(table, turnsToBoth);
const hall_of_fame = names.map((name) => ({ name, played: 12, won: 3, kills: 20, turned: 4 }));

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
  await game.drawn();
}
