import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { By } from "selenium-webdriver";
import { PHONE } from "../support/chromium.js";
import { startHost } from "../support/host.js";
import { autoplay, fixRandomness, hurry } from "../support/in-page.js";
import { findGame, has } from "../support/model.js";
import { drive, ENGINES } from "./webdriver.js";

const SCREENSHOTS = "target/engines";
const names = ["Sam", "Zoë", "Priya", "Mo", "Kenji"];
const model = findGame({ names }, (game) => has(game, "killed", "turned", "destroyed"));
const turning = model.shown.findIndex(({ outcome }) => outcome === "turned") + 1;

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`a whole game with a reload in ${name}`, async () => {
    const host = await startHost();
    // Neither browser makes a window as narrow as a phone, so the game gets a frame that is.
    const frame = `<iframe src="./" style="display:block;border:0;width:${PHONE.width}px;height:min(${PHONE.height}px,100vh)"></iframe>`;
    host.files.set("phone.html", Buffer.from(`<!doctype html><body style="margin:0">${frame}`));
    mkdirSync(SCREENSHOTS, { recursive: true });

    await drive(engine, async (driver) => {
      const find = (selector) => driver.findElement(By.css(selector));
      const press = async (label) => {
        await find(".app:not(.is-guarded)");
        const button = await driver.findElement(By.xpath(`//button[.="${label}" or @aria-label="${label}"]`));
        // WebKit's driver would scroll it only to the edge, where the start bar covers it.
        await driver.executeScript((button) => button.scrollIntoView({ block: "center" }), button);
        await button.click();
      };
      const load = async () => {
        await driver.get(`${host.url}phone.html`);
        await driver.switchTo().frame(0);
        await find(".app");
        await driver.executeScript(hurry);
      };
      const screenshot = async (screen) => {
        await driver.switchTo().defaultContent();
        // Long enough for things to land. Nothing is asserted of it.
        await driver.sleep(1100);
        writeFileSync(
          `${SCREENSHOTS}/${name}-${screen}.png`,
          await find("iframe").takeScreenshot(),
          "base64",
        );
        await driver.switchTo().frame(0);
      };

      await driver.manage().window().setRect({ width: 600, height: 1000 });
      await load();
      for (let players = 2; players < names.length; players++) {
        await press("Add player");
      }
      for (const [index, field] of (await driver.findElements(By.css(".roster input"))).entries()) {
        await field.sendKeys(names[index]);
      }
      await screenshot("lobby");
      await driver.executeScript(fixRandomness, model.table.dice);
      await press("Start game");
      await find(".app:not(.is-guarded) .board li:nth-child(2) button").click();
      await press("Sam attacks Zoë");
      await find("[data-turn='1']");
      const before = await driver.executeScript(autoplay, { turns: turning });
      await screenshot("turning");

      await load();
      await screenshot("game");
      await press("How to play");
      await screenshot("dialog");
      await press("Close");
      const rest = await driver.executeScript(autoplay);
      expect([...before, ...rest]).toEqual(model.shown.slice(1));
      expect(await find("[data-testid=winner]").getText()).toBe(model.winner);
      await screenshot("finale");
      await press("The story");
      await screenshot("story");
      // As drawn, transforms included, and as laid out. A headstone is the one that never tilts.
      const portrait = await find(".chart .portrait[data-condition=dead]");
      const drawnWidth = () => driver.executeScript((part) => part.getBoundingClientRect().width, portrait);
      await expect.poll(drawnWidth).toBeCloseTo(30, 0);
      expect(await portrait.getCssValue("width")).toBe("30px");
    }).finally(host.stop);
  });
}
