import { recordSenses } from "../support/in-page.js";
import { findGame, has } from "../support/model.js";
import { expect, MOVING, TRIO, test } from "./fixtures.js";

test.use(MOVING);

/** Two whole games, with a turning, that look the same at every turn. */
function findTwins() {
  const table = { names: TRIO, quick: true };
  const seen = new Map();
  const story = ({ shown }) => JSON.stringify(shown);
  const second = findGame(table, (model, dice) => {
    const isTwin = seen.has(story(model));
    if (!isTwin && has(model, "turned")) {
      seen.set(story(model), { table: { ...table, dice }, ...model });
    }
    return isTwin;
  });
  return [seen.get(story(second)), second];
}

async function everythingShown(game, { table, shown }) {
  const { page } = game;
  const pages = [];
  const look = async () => {
    await expect(page.locator("[data-testid=attack][aria-disabled], .is-guarded")).toHaveCount(0);
    pages.push(await page.locator("#app").innerHTML(), await page.title(), page.url());
  };
  await page.addInitScript(recordSenses);
  await game.open({ dice: table.dice });
  await page.getByLabel("Quick game").check();
  await game.start(TRIO);
  for (let turns = 1; turns <= shown.length; turns++) {
    await game.autoplay({ turns });
    await look();
  }
  await game.press("The story");
  await look();
  pages.push(await page.getByLabel("Summary").inputValue());
  const { notes, vibrations } = await page.evaluate(() => window.senses);
  return { pages, notes, vibrations };
}

test("games that differ only in hidden health look, sound and feel the same", async ({
  game,
  otherPhone,
}) => {
  const [first, second] = findTwins();
  expect(first.health).not.toEqual(second.health);

  const shown = await everythingShown(game, first);
  expect(shown.notes.length).toBeGreaterThan(first.shown.length);
  expect(await everythingShown(otherPhone, second)).toEqual(shown);
});
