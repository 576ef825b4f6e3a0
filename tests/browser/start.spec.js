import { moduleOf } from "../support/host.js";
import { breakRandomness } from "../support/in-page.js";
import { after } from "../support/model.js";
import { DUO, expect, test } from "./fixtures.js";

for (const [size, viewport] of Object.entries({
  phone: { width: 390, height: 844 },
  desktop: { width: 1440, height: 900 },
})) {
  test(`on a ${size} the title shows first, and then stays put`, async ({ game, page }) => {
    let deliver;
    const held = new Promise((resolve) => {
      deliver = resolve;
    });
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.setViewportSize(viewport);
    await page.goto(game.url, { waitUntil: "commit" });
    const title = page.getByRole("heading", { name: "Last One Standing" });
    await expect(page.getByText("Waking the dead")).toBeVisible();
    const place = await title.boundingBox();

    deliver();
    await game.ready();
    expect(await title.boundingBox()).toEqual(place);
  });
}

test("without WebAssembly it says so", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.url);
  await expect(game.alert).toContainText("needs WebAssembly");
  await expect(game.button("Try again")).toBeFocused();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without JavaScript it says so", async ({ game, page }) => {
    await page.goto(game.url);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("needs JavaScript");
    await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Try again" }).click()]);
  });
});

for (const [fault, damage] of Object.entries({
  "a missing module": (files, module) => files.delete(module),
  "a cut-off module": (files, module) => files.set(module, files.get(module).subarray(0, 50_000)),
  "missing glue": (files, module) => files.delete(module.replace("_bg.wasm", ".js")),
})) {
  test(`${fault} is explained, and trying again finds the game`, async ({ game, page, host }) => {
    await game.resume(after({ names: DUO }, 5));
    const whole = new Map(host.files);
    damage(host.files, moduleOf(whole));
    await page.reload();
    await expect(game.alert).toContainText("missing or cut off");

    host.files = whole;
    await game.press("Try again");
    await game.expectTurn(5);
  });
}

test("a download that never ends does not wait in silence", async ({ game, page }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {});
  await page.goto(game.url, { waitUntil: "commit" });
  await expect(page.getByText("Waking the dead")).toBeVisible();
  await page.clock.runFor(15_000);
  await expect(game.alert).toContainText("taking a long time");
  await expect(game.button("Try again")).toBeVisible();
});

test("a panic is explained, and the saved game survives it", async ({ game, page, errors }) => {
  await game.resume(after({ names: DUO }));
  const winner = await game.winner.textContent();
  await page.evaluate(breakRandomness);
  await game.press("Play again");
  await expect(game.alert).toContainText("had to stop. Your game is saved");
  expect(errors.splice(0)).toEqual(["unreachable"]);

  await game.press("Try again");
  await expect(game.winner).toHaveText(winner);
});
