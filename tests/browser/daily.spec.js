import { playDaily } from "../support/daily.js";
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
  await game.press("Habits");
  const habits = await game.dialog.getByRole("listitem").allTextContents();
  expect(habits.length).toBeGreaterThanOrEqual(10);
  await page.goBack();
  await game.reload();
  await expect(page.getByTestId("round")).toHaveAttribute("data-round", "1");
  await playDaily(game);

  const shared = await result.textContent();
  const [heading, verdict, marks, link] = shared.split("\n");
  expect([heading, link]).toEqual(["Last One Standing · Daily #13", host.url]);
  expect(verdict).toMatch(new RegExp(`^(Won in|Out after) ${[...marks].length} rounds$`));
  const revealed = await page.locator(".unmasked li").allTextContents();
  expect(habits.filter((habit) => revealed.some((it) => it.endsWith(habit)))).toHaveLength(3);
  await page.evaluate(() =>
    Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }),
  );
  await game.press("Share or copy");
  await expect.poll(() => page.evaluate(() => window.sent?.text)).toBe(shared);

  await game.press("Practise");
  await playDaily(game, 1);
  await page.clock.setFixedTime(NEXT_DAY);
  await playDaily(game);
  await expect(page.getByText("That was practice.")).toBeVisible();
  expect(await result.textContent()).toBe(shared);

  await game.reload();
  await game.press("Daily #14");
  await playDaily(game);
  await expect(result).toContainText("Daily #14");
  await expect(page.getByTestId("daily-streak")).toHaveText("Streak: 2");
  await expect(page.locator(".month h2")).toHaveText("January 2027");
  await expect(page.locator(".month [data-result]")).toHaveText(["10", "11"]);
  // The 10th is a Sunday, and the 11th a Monday.
  const [sunday, monday] = await page.locator(".month [data-result]").all();
  expect((await monday.boundingBox()).x).toBeLessThan((await sunday.boundingBox()).x - 200);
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

test("past midnight with no reload, no button plays a day other than the one that it names", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(MORNING);
  await game.open();
  await game.press("Daily #13");
  await playDaily(game);
  await page.clock.setFixedTime(NEXT_DAY);
  await game.press("Practise");
  await playDaily(game);
  await expect(page.getByText("That was practice.")).toBeVisible();
  await expect(page.getByTestId("daily-result")).toContainText("Daily #13");
  await expect(game.button("Daily #14")).toBeVisible();
});
