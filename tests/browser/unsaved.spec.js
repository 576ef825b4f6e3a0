import { breakRandomness, fillStorage } from "../support/in-page.js";
import { after } from "../support/model.js";
import { MAX_SAVE_BYTES, saveOfSize } from "../support/saves.js";
import { DUO, expect, openWithNoRoomForACopy, TRIO, test } from "./fixtures.js";

async function playSixTurnsUnsaved(game) {
  await game.resume({ names: TRIO });
  // Stores it in today's format, so that a muted copy takes no more room.
  await game.press("Mute", "Unmute");
  await game.page.evaluate(fillStorage);
  await game.autoplay({ turns: 6 });
  await expect(game.notice).toContainText("not being saved");
}

for (const [answer, turn] of [
  ["Keep this game", 6],
  ["Take the other tab’s", 0],
]) {
  test(`unsaved play is not dropped for another tab's save without asking: ${answer}`, async ({
    game,
    page,
    newTab,
  }) => {
    await playSixTurnsUnsaved(game);
    const second = await newTab();
    await second.press("Mute");
    await expect(game.notice).toContainText("Another tab has saved");
    await game.expectTurn(6);

    await page.evaluate(() => localStorage.removeItem("filler"));
    await game.press(answer);
    await expect(game.notice).toBeEmpty();
    await game.expectTurn(turn);
    await second.expectTurn(turn);
  });
}

test("the browser asks before unloading a game, only while it is unsaved", async ({ game, page }) => {
  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    return dialog.dismiss();
  });
  await playSixTurnsUnsaved(game);
  await game.attack(1);
  await page.evaluate(() => location.reload());
  await expect.poll(() => questions).toEqual(["beforeunload"]);
  await game.expectTurn(7);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.attack(0);
  await game.reload();
  await game.expectTurn(8);
  expect(questions).toHaveLength(1);
});

test("an unreadable save with no room for a copy can be downloaded and discarded", async ({ game }) => {
  const save = await openWithNoRoomForACopy(game);
  await game.start(DUO);
  await game.attack(1);
  expect((await game.download("Download the old save")) === save).toBe(true);
  await game.press("Discard the old save", "Keep it");
  expect((await game.stored()) === save).toBe(true);

  await game.press("Discard the old save", "Discard it");
  await expect(game.notice).toBeEmpty();
  await game.reload();
  await game.expectTurn(1);
});

test("a set-aside save can be discarded, after a question", async ({ game }) => {
  const key = "last-one-standing:set-aside:1";
  await game.open({ save: "{" });
  await game.press("Menu", "Settings", "Discard set-aside save 1");
  expect(await game.stored(key)).toBe("{");
  await game.press("Discard it");
  await expect(game.button("Export")).toBeVisible();
  await expect(game.button("Download set-aside save 1")).toHaveCount(0);
  expect(await game.stored(key)).toBeNull();
});

test("keeping a set-aside save goes back to the settings, where it can be downloaded", async ({ game }) => {
  await game.open({ save: "{" });
  await game.press("Menu", "Settings", "Discard set-aside save 1", "Keep it");
  await expect(game.button("Download set-aside save 1")).toBeVisible();
  expect(await game.download("Download set-aside save 1")).toBe("{");
});

async function importAndPlayTenTurns(game, bytes) {
  await game.open();
  await game.press("Menu", "Settings");
  await game.import(saveOfSize({ names: TRIO }, bytes));
  await game.press("Replace");
  await game.expectTurn(0);
  await game.autoplay({ turns: 10 });
}

test("a save of 4,999,990 bytes still opens ten turns later", async ({ game }) => {
  await importAndPlayTenTurns(game, 4_999_990);
  await game.reload();
  await game.expectTurn(10);
  await expect(game.notice).toBeEmpty();
});

test("a save that outgrows the limit says so", async ({ game }) => {
  await importAndPlayTenTurns(game, MAX_SAVE_BYTES - 10);
  await expect(game.notice).toContainText("the save has grown past 5 MB");
});

test("the crash panel does not call an unsaved game saved", async ({ game, page, errors }) => {
  await game.resume(after({ names: DUO }, -1));
  await page.evaluate(fillStorage);
  await game.autoplay();
  await expect(game.notice).toContainText("not being saved");
  await page.evaluate(breakRandomness);
  await game.press("Play again");
  await expect(game.alert).toHaveText("Something went wrong and the game had to stop.");
  expect(errors.splice(0)).toEqual(["unreachable"]);
});
