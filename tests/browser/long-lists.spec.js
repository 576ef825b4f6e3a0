import { after } from "../support/model.js";
import { forfeits, hallOf } from "../support/saves.js";
import { DUO, expect, test } from "./fixtures.js";

test("the log opens from the final screen", async ({ game }) => {
  const table = after({ names: DUO });
  await game.resume(table);
  await expect(game.winner).toBeVisible();
  await game.press("Menu", "Log");
  await expect(game.dialog.getByRole("listitem")).toHaveCount(table.targets.length);
  await expect(game.dialog.getByRole("listitem").first()).toContainText(/killed|destroyed/);
});

for (const turns of [500, 250]) {
  test(`showing earlier turns keeps your place in a log of ${turns}`, async ({ game }) => {
    await game.resume({ names: DUO, targets: forfeits(2, turns) });
    await game.press("Menu", "Log");
    const rows = game.dialog.locator("li");
    await expect(rows).toHaveCount(200);
    await game.button("Show earlier turns").click({ trial: true });
    const lastRead = rows.filter({ hasText: new RegExp(`^${turns - 199}\\D`) });
    const place = await lastRead.boundingBox();

    await game.press("Show earlier turns");
    await expect(rows).toHaveCount(Math.min(turns, 400));
    await expect(lastRead).toBeInViewport();
    expect((await lastRead.boundingBox()).y).toBeCloseTo(place.y, 0);
  });
}

test("a hall of fame of 40,000 people is drawn a page at a time", async ({ game }) => {
  await game.resume({ names: DUO }, { game: null, hall_of_fame: hallOf(40_000) });
  await game.press("Menu", "Hall of fame");
  const people = game.dialog.locator("tbody th");
  await expect(people).toHaveCount(200);
  await game.press("Show more people");
  await expect(people).toHaveText(hallOf(400).map(({ name }) => name));
});
