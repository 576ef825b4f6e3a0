// Pictures are drawn a frame after the words. With the clock stopped, that frame waits for the test.

import { after, findGame, has } from "../support/model.js";
import { NAMES } from "../support/saves.js";
import { expect, FOUR, stopClock, test } from "./fixtures.js";

const A_FEW_FRAMES = 100;
const { table, shown, targets } = findGame({ names: FOUR }, (model) => has(model, "turned"));

const looks = (game) =>
  game.cards.locator(".portrait").evaluateAll((all) => all.map(({ dataset }) => dataset.condition));
const looksFor = (conditions) => conditions.map((word) => word.replace(" ", "-"));

test("a turn's words wait for no picture, and the pictures follow", async ({ game, page }) => {
  const turning = shown.findIndex(({ outcome }) => outcome === "turned");
  await stopClock(page);
  await game.resume(after(table, turning), { hurried: false });
  await page.clock.runFor(A_FEW_FRAMES);
  const portraits = () =>
    page.locator("#app .portrait").evaluateAll((all) => all.map((one) => one.outerHTML));
  const before = await portraits();

  await game.attack(targets[turning]);
  await expect(game.conditions).toHaveText(shown[turning].conditions);
  expect(await portraits()).toEqual(before);

  await page.clock.runFor(A_FEW_FRAMES);
  expect(await looks(game)).toEqual(looksFor(shown[turning].conditions));
  await expect(game.outcome.locator(".portrait").last()).toHaveAttribute("data-condition", "zombie");
  await expect(page.getByText("Zombie!", { exact: true })).toBeAttached();
});

for (const [screen, stored] of Object.entries({
  "a game of 4": after(table, 9),
  "a game of 30": after({ names: NAMES }, 57),
  "the final screen": after(table),
})) {
  test(`${screen} reopens before its pictures, and they move nothing`, async ({ game, page }) => {
    const places = () =>
      page
        .locator("main :is(li, h1, p, bdi, button, input)")
        .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    await stopClock(page);
    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [820, 1180],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await game.resume(stored, { hurried: false });
      expect(await looks(game)).toEqual([]);
      const before = await places();
      await page.clock.runFor(A_FEW_FRAMES);
      expect(await looks(game)).toHaveLength(stored.names.length);
      expect(await places(), `${width} by ${height}`).toEqual(before);
    }
  });
}

test("pictures show the latest of several turns that came within one frame", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.heldFrames = [];
    window.requestAnimationFrame = (callback) => window.heldFrames.push(callback);
  });
  const looksAFrameLater = async () => {
    await page.evaluate(() => window.heldFrames.splice(0).map((callback) => callback()));
    return looks(game);
  };
  await game.resume(table);
  await expect.poll(looksAFrameLater).toEqual(FOUR.map(() => "excellent"));
  await game.autoplay({ turns: 9 });
  await expect.poll(looksAFrameLater).toEqual(looksFor(shown[8].conditions));
});
