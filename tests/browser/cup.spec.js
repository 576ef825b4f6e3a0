// The Cup, on one device and in a room.
import { CupPage, lobbyOf } from "../support/showdown-page.js";
import { DUO, expect, FOUR, MOVING, TRIO, test } from "./fixtures.js";

const SOLO = { names: FOUR, computers: [null, "wildcard", "bully", "avenger"] };

async function begin(game, table, games, options) {
  await game.open({ save: lobbyOf(table), ...options });
  const cup = new CupPage(game);
  await cup.startCup(games);
  return cup;
}

test("a television and three phones play a Cup to its champion, and start another", async ({ party }) => {
  const devices = await party.aroundTelevision(TRIO, { keepsCup: true });
  const screens = devices.map((device) => new CupPage(device));
  const [television, sam, alex, priya] = screens;
  const everywhere = (check) => Promise.all(screens.map(check));
  await expect(sam.page.getByRole("radio", { name: "Cup of 3" })).toBeChecked();
  await expect(sam.page.getByText(/^3 games, or about \d+ minutes$/)).toBeVisible();
  await sam.page.getByRole("radio", { name: "Cup of 5" }).check();
  await sam.page.getByRole("radio", { name: "Cup of 3" }).check();
  await sam.page.getByLabel("Clock for each move").selectOption("Off");
  await sam.game.press("Start game");
  await everywhere((screen) => expect(screen.round).toContainText("Game 1 of 3"));
  await expect(alex.game.button("Skip")).toHaveCount(0);
  await sam.game.press("Skip");
  await everywhere((screen) => expect(screen.game.button("Got it")).toBeVisible());

  await sam.pick("smash", 1);
  await alex.pick("jab", 2);
  await priya.pick("jab", 1);
  await expect(sam.round).toContainText("You read Alex: +1");
  await everywhere((screen) => expect(screen.page.locator(".card-points b")).toHaveText(["1", "0", "0"]));

  const twists = [];
  for (const game of [1, 2, 3]) {
    await everywhere((screen) => screen.expectGame(game));
    twists.push(await television.cup.getAttribute("data-twist"));
    await everywhere((screen) => screen.autoplay(2));
    await screens[game - 1].game.reload();
    await everywhere((screen) => screen.autoplay());
    await screens[game].game.reload();
    const standings = await television.standings();
    await everywhere((screen) => expect.poll(() => screen.standings()).toEqual(standings));
    await expect(alex.page.locator(".own-standing")).toContainText(/You lead|You share|Your place: \d of 3/);
    await expect(alex.game.winner).toBeVisible();
    if (game < 3) {
      await expect(television.champions).toHaveCount(0);
      await sam.game.press("Next game");
    }
  }
  expect([twists[0], new Set(twists).size]).toEqual(["none", 3]);
  const [[leader]] = await television.standings();
  await everywhere((screen) => expect(screen.champions.first()).toHaveText(leader));
  await priya.page.evaluate(() =>
    Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }),
  );
  await priya.game.press("Share or copy");
  await expect
    .poll(() => priya.page.evaluate(() => window.sent?.text))
    .toMatch(new RegExp(`1\\. ${leader}: \\d+ points[^]*Best reader`));
  await television.game.press("Menu", "Hall of fame");
  await expect(television.game.dialog.getByRole("columnheader").nth(1)).toHaveText("Cups");
  await expect(television.game.dialog.getByRole("cell").first()).toHaveText("1");

  await sam.game.press("Play again");
  await everywhere((screen) => expect(screen.page.locator(".card-points b")).toHaveText(["0", "0", "0"]));
  await everywhere((screen) => screen.expectGame(1));
});

test("a room remembers another choice, and one device still opens on Classic", async ({
  game,
  page,
  party,
}) => {
  await party.addRelay();
  await game.open();
  await game.openRoom({ keepsCup: true });
  await page.getByRole("radio", { name: "Cup of 5" }).check();
  await game.press("Close the room", "Close it");
  await game.reload();
  await expect(page.getByRole("radio", { name: /^Classic/ })).toBeChecked();
  await game.openRoom({ keepsCup: true });
  await expect(page.getByRole("radio", { name: "Cup of 5" })).toBeChecked();
  await game.press("Close the room", "Close it");
  await page.getByRole("radio", { name: /^Showdown/ }).check();
  await page.getByRole("radio", { name: "Cup of 3" }).check();
  await page.getByRole("radio", { name: "One game" }).check();
  await game.press("Start game");
  await expect(page.getByTestId("round")).toBeVisible();
  await expect(page.getByTestId("cup")).toHaveCount(0);
});

test("each twist is told and marked, and a partner cannot be chosen", async ({ game, page }) => {
  const cup = await begin(game, SOLO, 5);
  const marked = (role) => page.locator(`.card[data-role=${role}]`);
  await cup.reach("undead");
  await expect(cup.round).toContainText("Everyone starts as a zombie");
  expect(await cup.conditions()).toEqual(FOUR.map(() => "zombie"));
  await cup.reach("bounty");
  await expect(marked("bounty")).toContainText("Bounty");
  await cup.reach("hunt");
  const [quarry, hunter] = await Promise.all(
    ["quarry", "hunter"].map((role) => marked(role).getByTestId("player-name").textContent()),
  );
  await expect(cup.round).toContainText(
    `You hunt ${quarry}: beating their move scores 2. ${hunter} hunts you.`,
  );
  await cup.reach("partners");
  await marked("partner").click();
  await expect(game.alert).toContainText("is your partner");
  await expect(marked("partner")).toHaveAttribute("aria-pressed", "false");
  await cup.autoplay();
  await expect(game.heading).toHaveText(/^\w+ and \w+ win!$|Cup/);
  await expect(page.locator(".game-winners figure")).toHaveCount(2);
});

test("a Cup's result has the game's story and table, and its champion's screen leads to the lobby", async ({
  game,
  page,
}) => {
  const cup = await begin(game, { names: DUO }, 3);
  await cup.autoplay();
  await page.getByText("How the table ended").click();
  await expect(game.cards.first()).toBeVisible();
  for (const next of [2, 3]) {
    await game.press("Next game");
    await cup.expectGame(next);
    await cup.autoplay();
  }
  await game.press("The story");
  await expect(game.dialog).toContainText("from the first round to the last");
  await game.press("Close", "New game");
  await game.dialog.getByRole("button").last().click();
  await expect(game.button("Start game")).toBeVisible();
});

test("a point lands in its scene, and not before", async ({ game, page }) => {
  await page.emulateMedia(MOVING);
  const cup = await begin(game, { names: TRIO }, 3, { hurried: false });
  await cup.passAround(["smash", 1], ["jab", 2], ["jab", 1]);
  await expect(cup.round).toHaveAttribute("data-phase", "showing");
  expect(await page.locator(".card-points").allTextContents()).toEqual(["0", "0", "0"]);
  await expect(page.locator(".card-points").first()).toHaveText("1+1");
  await cup.expectRound(1, "picking");
  await game.press("Menu", "Log");
  await expect(game.dialog).toContainText("Sam read Alex: +1");
});

test("a Cup outlasts export and import, a game can be started again, and ending asks first", async ({
  game,
  otherPhone,
}) => {
  const cup = await begin(game, SOLO, 3);
  await game.press("Skip");
  await cup.autoplay();
  const standings = await cup.standings();
  await game.press("End the Cup", "Keep playing", "Next game");
  await cup.autoplay(2);
  const twist = await cup.cup.getAttribute("data-twist");
  await game.press("Menu", "Settings");
  const file = await game.download("Export");

  await otherPhone.open();
  await otherPhone.press("Menu", "Settings");
  await otherPhone.import(file);
  await otherPhone.press("Replace");
  const other = new CupPage(otherPhone);
  await other.expectRound(2, "picking");
  await otherPhone.press(
    "Menu",
    "Start this game again",
    "Keep playing",
    "Menu",
    "Start this game again",
    "Abandon game",
  );
  await other.expectRound(0, "picking");
  await expect(other.cup).toHaveAttribute("data-twist", twist);
  await otherPhone.press("Menu", "New game");
  expect(await other.standings()).toEqual(standings);
  await otherPhone.press("End the Cup");
  await expect(otherPhone.button("Start game")).toBeVisible();
});

test("a room that ends its Cup early shows everyone the standings, and a Cup can finish on one device", async ({
  party,
}) => {
  const devices = await party.gather(TRIO);
  const screens = devices.map((device) => new CupPage(device));
  const [host, alex] = screens;
  const playFirstGame = async () => {
    await host.startCup(3);
    await Promise.all(
      screens.map((screen) => screen.expectRound(0, "picking").then(() => screen.autoplay())),
    );
    return host.standings();
  };
  const standings = await playFirstGame();
  await host.game.press("End the Cup");
  await host.game.dialog.getByRole("button", { name: "End the Cup" }).click();
  await expect(alex.page.getByRole("heading", { name: "The Cup ended early" })).toBeVisible();
  expect(await alex.standings()).toEqual(standings);

  const second = await playFirstGame();
  await host.game.press("Menu", "Room", "Finish on this device", "Close it");
  expect(await host.standings()).toEqual(second);
  await host.game.press("Next game");
  await host.expectGame(2);
  await expect(host.ready).toBeVisible();
});
