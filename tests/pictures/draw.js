// Redraws the app icons and the pictures in the docs, from the release build.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { launch, PHONE, TELEVISION } from "../support/chromium.js";
import { useOwnFonts } from "../support/fonts.js";
import { GamePage } from "../support/game-page.js";
import { startHost } from "../support/host.js";
import { after, findGame, has } from "../support/model.js";
import { Party } from "../support/party.js";
import { NAMES } from "../support/saves.js";
import { lobbyOf, ShowdownPage } from "../support/showdown-page.js";

const ICONS = { "icon-192": 192, "icon-512": 512, "apple-touch-icon": 180 };
const LIVING = ["excellent", "very-good", "good", "average", "poor", "very-poor", "terrible", "critical"];
const CLASH_MILLISECONDS = 2800;
const JPEG = { type: "jpeg", quality: 86 };

const [browser, host] = await Promise.all([launch(), startHost()]);

const party = new Party(browser, host);

async function newPage(options) {
  const page = await browser.newPage(options);
  await useOwnFonts(page);
  return page;
}

async function drawIcons() {
  const page = await browser.newPage();
  await page.setContent(
    `<style>body{margin:0}svg{display:block}</style>${readFileSync("assets/icons/icon.svg")}`,
  );
  for (const [name, size] of Object.entries(ICONS)) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `assets/icons/${name}.png` });
  }
}

/** The title scene, at the size that chat apps ask for. */
async function drawLinkCard() {
  const page = await newPage({ viewport: { width: 1200, height: 630 }, colorScheme: "dark" });
  await new GamePage(page, host.url).open();
  await page.evaluate(() => {
    document.body.replaceChildren(...document.querySelectorAll(".sprite, .title-scene"));
    document.body.style.cssText =
      "padding: 50px 60px; background: radial-gradient(var(--glow), var(--page) 75%)";
  });
  await page.screenshot({ path: "assets/icons/link-card.jpg", ...JPEG });
}

async function onAPhone(colorScheme, arrange) {
  const page = await newPage({ viewport: PHONE, deviceScaleFactor: 2, colorScheme });
  const game = new GamePage(page, host.url);
  await arrange(game);
  await page.mouse.move(0, 0);
  return picture(await page.screenshot());
}

function picture(png) {
  return `<img src="data:image/png;base64,${png.toString("base64")}">`;
}

/** Holds every animation at this time. */
async function freeze(game, milliseconds) {
  await game.page.evaluate((milliseconds) => {
    for (const animation of document
      .getAnimations()
      .filter(({ timeline }) => timeline === document.timeline)) {
      animation.pause();
      animation.currentTime = milliseconds;
    }
  }, milliseconds);
}

/** A round of a Cup, as its main clash is shown. */
async function onATelevision(names) {
  await party.addRelay();
  const television = await party.phone({
    hurried: false,
    device: { viewport: TELEVISION, colorScheme: "dark", reducedMotion: "no-preference" },
    before: useOwnFonts,
  });
  await television.openRoom({ keepsCup: true });
  const phones = [];
  for (const name of names) {
    phones.push(new ShowdownPage(await party.guest(television, name)));
  }
  await television.page.mouse.click(5, 5);
  await phones[0].game.press("Start game");
  const picks = [["smash", 2], ["jab", 2], ["counter"], ["jab", 2], ["smash", 0]];
  await Promise.all(phones.map((phone, seat) => phone.pick(...picks[seat])));
  await expect(new ShowdownPage(television).round).toHaveAttribute("data-phase", "showing");
  await television.page.waitForTimeout(CLASH_MILLISECONDS);
  return picture(await television.page.screenshot());
}

async function drawScreens() {
  const names = NAMES.slice(0, 9);
  const { table, shown, targets } = findGame({ names }, (game) => has(game, "turned") && !game.zombieWon);
  const turning = shown.findLastIndex(({ outcome }) => outcome === "turned");
  const screens = [
    await onATelevision(names.slice(0, 5)),
    await onAPhone("light", async (game) => {
      const six = names.slice(0, 6);
      await game.open({
        save: lobbyOf({ names: six, computers: six.map((_, seat) => (seat ? "wildcard" : null)) }),
      });
      const showdown = new ShowdownPage(game);
      await showdown.start();
      await showdown.autoplay(3);
      await game.cards.nth(3).click();
    }),
    await onAPhone("dark", async (game) => {
      await game.resume(after(table, turning));
      await game.attack(targets[turning]);
      await freeze(game, 1300);
    }),
  ];
  const page = await newPage({ viewport: { width: 1717, height: 648 } });
  await page.setContent(`<style>
    body { display: flex; gap: 24px; margin: 24px; background: #43357c }
    img { height: 600px; border-radius: 24px }
  </style>${screens.join("")}`);
  await page.screenshot({ path: "docs/pictures/screens.jpg", ...JPEG });
}

async function drawCast() {
  const portrait = (figure, condition, outfit = 0) => {
    const parts =
      condition === "dead"
        ? ["headstone", `relic-${figure}`]
        : [`cast-${figure}`, `outfit-${outfit}`, `face-${condition}`];
    const data = `data-cast="${figure}" data-outfit="${outfit}" data-condition="${condition}"`;
    return `<svg class="portrait" viewBox="0 0 100 100" ${data}>${parts.map((id) => `<use href="#${id}"/>`).join("")}</svg>`;
  };
  const row = (label, draw) =>
    `<b>${label}</b>${Array.from({ length: 12 }, (_, figure) => draw(figure)).join("")}`;
  const rows = [
    ...[...LIVING, "zombie", "dead"].map((word) =>
      row(word.replace("-", " "), (figure) => portrait(figure, word)),
    ),
    ...["II", "III"].map((name, index) => row(name, (figure) => portrait(figure, "excellent", index + 1))),
  ];
  const page = await newPage({ viewport: { width: 1400, height: 1310 }, colorScheme: "dark" });
  await new GamePage(page, host.url).open();
  await page.evaluate((rows) => {
    const grid = "display:grid;grid-template-columns:repeat(13,1fr);gap:6px;padding:20px;align-items:center";
    document.body.replaceChildren(document.querySelector(".sprite"));
    document.body.insertAdjacentHTML(
      "beforeend",
      `<div style="${grid};background:var(--surface)">${rows}</div>`,
    );
  }, rows.join(""));
  await page.screenshot({ path: "docs/pictures/cast.jpg", ...JPEG });
}

try {
  await drawIcons();
  await drawLinkCard();
  await drawScreens();
  await drawCast();
} finally {
  await party.close();
  await browser.close();
  host.stop();
}
