import { expect, test } from "@playwright/test";
import { By, Key } from "selenium-webdriver";
import { startBestBroker } from "../support/brokers.js";
import { launch } from "../support/chromium.js";
import { startHost } from "../support/host.js";
import { autoplay, hurry } from "../support/in-page.js";
import { Party } from "../support/party.js";
import { drive, ENGINES } from "./webdriver.js";

/** In the page: what every device must agree on. */
function result() {
  const all = (id) => [...document.querySelectorAll(`[data-testid=${id}]`)];
  return [
    all("outcome")[0].dataset.turn,
    ...["winner", "player-name", "player-condition"].flatMap(all).map((part) => part.textContent),
  ];
}

async function join(driver, link, name) {
  await driver.get(link);
  // The module replaces the first frame's field.
  await driver.findElement(By.css("html[data-screen=join]"));
  await driver.findElement(By.css("#own-name")).sendKeys(name, Key.ENTER);
  await driver.findElement(By.css("[data-testid=connection][data-state=online]"));
  await driver.executeScript(hurry);
}

async function play(driver) {
  await driver.findElement(By.css("[data-testid=outcome]"));
  await driver.executeScript(autoplay);
  return driver.executeScript(result);
}

test("Chromium hosts a whole game for Firefox and WebKit", async () => {
  const [browser, site] = await Promise.all([launch(), startHost()]);
  const party = new Party(browser, site);
  try {
    await party.addRelay(startBestBroker);
    const [host] = await party.gather(["Chromium"]);
    const link = await host.roomLink.getAttribute("href");
    await drive(ENGINES.Firefox, (firefox) =>
      drive(ENGINES.WebKit, async (webKit) => {
        await join(firefox, link, "Firefox");
        await join(webKit, link, "WebKit");
        await host.press("Start game");
        await expect(host.names).toHaveText(["Chromium", "Firefox", "WebKit"]);
        const [, ...guests] = await Promise.all([host.autoplay(), play(firefox), play(webKit)]);
        await expect(host.winner).toBeVisible();
        expect(guests).toEqual(Array(2).fill(await host.page.evaluate(result)));
      }),
    );
  } finally {
    await party.close();
    await browser.close();
    site.stop();
  }
});
