import { readFileSync } from "node:fs";
import { finishDaily, playDaily } from "../support/daily.js";
import { expect, TRIO, test } from "./fixtures.js";

// It is still the 9th in London, so these pass only by the local date.
test.use({ timezoneId: "Pacific/Auckland" });
const MORNING = new Date("2027-01-10T08:00:00+13:00");
const NEXT_DAY = new Date("2027-01-11T00:00:01+13:00");

test("the first try counts and is shared, the next is practice, and tomorrow makes a streak", async ({
  game,
  page,
  host,
}) => {
  const result = page.getByTestId("daily-result");
  await page.clock.setFixedTime(MORNING);
  await game.open();
  await game.press("Daily #13");
  await expect(page.locator(".card use[href='#mask']")).toHaveCount(3);
  await expect(page.locator(".badge.computer")).toHaveCount(0);
  await playDaily(game, 1);
  await page
    .getByRole("button", { name: /Name it$/ })
    .first()
    .click();
  const habits = await game.dialog.locator(".habit").allTextContents();
  expect(habits.length).toBeGreaterThanOrEqual(10);
  await page.goBack();
  await game.reload();
  await expect(page.getByTestId("round")).toHaveAttribute("data-round", "1");
  await finishDaily(game);

  const shared = await result.textContent();
  const [heading, verdict, marks, link] = shared.split("\n");
  expect([heading, link]).toEqual(["Last One Standing · Daily #13", host.url]);
  expect(verdict).toMatch(/^0 of 3 named \(par \d+\)$/);
  expect([...marks]).toHaveLength(Number(await page.getByTestId("round").getAttribute("data-round")));
  const revealed = await page.locator(".unmasked li").allTextContents();
  expect(habits.filter((habit) => revealed.some((it) => it.endsWith(habit)))).toHaveLength(3);
  await page.evaluate(() =>
    Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }),
  );
  await game.press("Share");
  await expect.poll(() => page.evaluate(() => window.sent?.text)).toBe(shared);

  await game.press("Practise");
  await playDaily(game, 1);
  await page.clock.setFixedTime(NEXT_DAY);
  await finishDaily(game);
  await expect(page.getByText("That was practice.")).toBeVisible();
  expect(await result.textContent()).toBe(shared);

  await game.reload();
  await game.press("Daily #14");
  await finishDaily(game);
  await expect(result).toContainText("Daily #14");
  await expect(page.getByTestId("daily-streak")).toHaveText("Streak: 2");
  await expect(page.locator(".month h2")).toHaveText("January 2027");
  await expect(page.locator(".month [data-result]")).toHaveText(["10", "11"]);
  await game.press("Previous month");
  await expect(page.locator(".month h2")).toHaveText("December 2026");
  await game.press("Next month");
  await expect(page.locator(".month h2")).toHaveText("January 2027");
  await game.press("Leave the Daily");
  await expect(game.button("Start game")).toBeVisible();
});

test("a game in progress waits behind the Daily, and the Daily behind it", async ({ game, page }) => {
  await page.clock.setFixedTime(MORNING);
  await game.resume({ names: TRIO });
  await game.attack(1);
  await game.press("Menu", "Daily #13");
  await playDaily(game, 2);
  await game.reload();
  await game.press("Menu", "Leave the Daily");
  await expect(game.names).toHaveText(TRIO);
  await game.expectTurn(1);
  await game.press("Menu", "Daily #13");
  await expect(page.getByTestId("round")).toHaveAttribute("data-round", "2");
});

test("a device whose date is before the first Daily has one with no number", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date("2020-01-10T12:00:00Z"));
  await game.open();
  await game.press("Daily");
  await playDaily(game, 1);
  await game.press("Menu", "Leave the Daily");
  await game.start(TRIO);
  await game.press("Menu", "Daily");
  await expect(page.getByTestId("round")).toHaveAttribute("data-round", "1");
});

test("past midnight with no reload, no button plays a day other than the one that it names", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(MORNING);
  await game.open();
  await game.press("Daily #13");
  await finishDaily(game);
  await page.clock.setFixedTime(NEXT_DAY);
  await game.press("Practise");
  await finishDaily(game);
  await expect(page.getByText("That was practice.")).toBeVisible();
  await expect(page.getByTestId("daily-result")).toContainText("Daily #13");
  await expect(game.button("Daily #14")).toBeVisible();
});

/** Those of Daily #13. */
const HABITS = readFileSync("crates/daily/tests/year.txt", "utf8").split("\n")[12].split(" ").slice(1, 4);

test("habits are crossed off and named, a wrong name costs two, and the result is copied", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.setFixedTime(MORNING);
  await game.open();
  await game.press("Daily #13");
  await expect(page.getByText("Name all three masks’ habits")).toBeInViewport({ ratio: 1 });
  await playDaily(game, 2);
  await expect(page.locator(".grid [data-move]")).toHaveCount(8);
  await expect(page.locator(".cases")).toBeInViewport({ ratio: 1 });

  const openCase = (opponent) => page.getByTestId("case").nth(opponent).click();
  const [crossing, naming] = [0, 1].map(
    (at) => (habit) => game.dialog.locator(`[data-habit=${habit}] button`).nth(at),
  );
  await openCase(0);
  await crossing(HABITS[2]).click();
  await naming(HABITS[1]).dblclick();
  await expect(naming(HABITS[1])).toContainText("No: +2");
  await game.reload();
  await expect(page.getByTestId("round")).toContainText("Score 4");
  await openCase(0);
  await expect(game.dialog.locator("[aria-pressed=true]")).toHaveCount(2);
  await naming(HABITS[0]).click();
  await game.press("Close");
  await expect(page.locator(".card use[href='#mask']")).toHaveCount(2);
  await openCase(1);
  await naming(HABITS[1]).click();
  await game.press("Close");
  await openCase(2);
  await naming(HABITS[2]).click();

  await expect(game.heading).toHaveText(/^Solved in 4 \(par \d+\)$/);
  await expect(page.locator(".totals")).toContainText("Solved: 1");
  await game.press("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  const shared = await page.getByTestId("daily-result").textContent();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shared);

  await game.press("Practise");
  await expect(page.getByTestId("round")).toContainText("Daily #13 · practice");
  await game.press("Give up");
  await expect(page.getByTestId("daily-result")).toHaveText(shared);
});

test("a try from days ago says so, today's is one tap away, and the old one can still be finished", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(MORNING);
  await game.open();
  await game.press("Daily #13");
  await playDaily(game, 1);
  await page.clock.setFixedTime(new Date("2027-01-14T08:00:00+13:00"));
  await game.reload();
  await expect(page.getByTestId("round")).toContainText("Daily #13 · counts for that day, not today");
  await game.press("Today’s");
  await expect(page.getByTestId("round")).toContainText("Daily #17 · today’s try counts");
  await game.press("Menu", "Finish Daily #13");
  await playDaily(game);
  await page.getByTestId("case").first().click();
  await game.dialog.locator(`[data-habit=${HABITS[0]}] .button`).click();
  await game.press("Close", "Today’s");
  await finishDaily(game);
  await game.press("Finish Daily #13", "Give up and unmask them");
  await expect(game.heading).toHaveText(/^1 of 3 named/);
  await expect(page.locator(".daily .primary")).toHaveText("Daily #17");
});

for (const [locale, column] of [
  ["en-US", 0],
  ["en-GB", 6],
  ["ar-EG", 1],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the week starts on the locale's day, and a link keeps its slash at the end", async ({
      game,
      page,
    }) => {
      await page.clock.setFixedTime(MORNING);
      await game.open();
      await page.locator("[data-part=alone] button").last().click();
      await finishDaily(game);
      // The 10th is a Sunday.
      const left = async (square) => Math.round((await square.boundingBox()).x);
      expect(await left(page.locator(".month [data-result]"))).toBe(
        await left(page.locator(".month li").nth(column)),
      );
      const [start, slash] = await page.getByTestId("daily-result").evaluate(({ firstChild: text }) =>
        [text.data.indexOf("http"), text.length - 1].map((at) => {
          const range = new Range();
          range.setStart(text, at);
          range.setEnd(text, at + 1);
          return range.getBoundingClientRect().x;
        }),
      );
      expect(slash).toBeGreaterThan(start);
    });
  });
}
