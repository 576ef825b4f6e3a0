import { expect } from "@playwright/test";

/** Jabs the first opponent in play for this many rounds, or until the fight is over. The page must be hurried. */
export async function playDaily({ page, cards }, rounds = Infinity) {
  const round = page.getByTestId("round");
  for (let played = 0; played < rounds && (await round.getAttribute("data-phase")) !== "over"; played++) {
    await cards.and(page.locator(":not(.is-out):not([aria-current])")).first().click();
    const before = Number(await round.getAttribute("data-round"));
    await page.getByTestId("pick-jab").click();
    await expect(round).toHaveAttribute("data-round", String(before + 1));
    await expect(round).not.toHaveAttribute("data-phase", "showing");
  }
}

/** The same to the end, and then gives up the last names. */
export async function finishDaily(game) {
  await playDaily(game);
  await game.page.getByTestId("unmask-all").click();
  await expect(game.page.getByTestId("daily-result")).toBeVisible();
}
