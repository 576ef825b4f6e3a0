import { expect } from "@playwright/test";
import { autoplay, fixRandomness, hurry } from "./in-page.js";
import { preload, SAVE_KEY, saveOf } from "./saves.js";

/** The game as a player sees it. `within` is the page itself, or a frame in it. */
export class GamePage {
  constructor(page, url, within = page) {
    Object.assign(this, { page, url, within });
    this.cards = within.getByTestId("player-card");
    this.names = within.getByTestId("player-name");
    this.conditions = within.getByTestId("player-condition");
    this.acting = this.cards.and(within.locator("[aria-current=true]")).getByTestId("player-name");
    this.target = within.getByLabel("Player to attack");
    this.commit = within.getByTestId("attack");
    this.outcome = within.getByTestId("outcome");
    this.winner = within.getByTestId("winner");
    this.count = within.getByLabel("Number of players");
    this.alert = within.getByRole("alert");
    this.notice = within.locator(".notices");
    this.announcer = within.locator("[aria-live=polite]");
    this.dialog = within.getByRole("dialog");
    this.roomCode = within.getByTestId("room-code");
    this.roomLink = within.getByTestId("room-link");
    this.members = within.getByTestId("room-member");
    this.connection = within.getByTestId("connection");
    this.heading = within.getByRole("heading", { level: 1 });
    this.joinStatus = within.locator(".join-status");
    this.clock = within.getByRole("timer");
    this.reactions = within.getByTestId("reaction");
    this.lineUp = within.getByTestId("line-up");
  }

  /** `hurried` drops the game's pauses, for tests that are not about them. */
  async open({ save, dice = 1, hurried = true } = {}) {
    await this.page.addInitScript(fixRandomness, dice);
    if (hurried) {
      await this.page.addInitScript(hurry);
    }
    if (save !== undefined) {
      await preload(this.page, save);
    }
    await this.page.goto(this.url);
    await this.ready();
  }

  /** Opens the page on a stored game. */
  resume(table, { hurried, ...changes } = {}) {
    return this.open({ save: saveOf(table, changes), hurried });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return expect(this.within.locator(".toolbar")).toBeVisible();
  }

  button(name) {
    return this.within.getByRole("button", { name, exact: true });
  }

  /** Presses each button in turn. */
  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
    }
  }

  nameField(number) {
    return this.within.getByLabel(`Player ${number} name`, { exact: true });
  }

  /** The text of every name field. */
  typedNames() {
    return this.within.getByRole("textbox").evaluateAll((fields) => fields.map(({ value }) => value));
  }

  async enter(names) {
    await this.count.fill(String(names.length));
    for (const [index, name] of names.entries()) {
      await this.nameField(index + 1).fill(name);
    }
  }

  async start(names) {
    await this.enter(names);
    await this.press("Start game");
    await expect(this.cards).toHaveCount(names.length);
  }

  /** A first room opens on a Cup. Unless `keepsCup`, that is changed to Classic, with Showdown as one game. */
  async openRoom({ keepsCup = false } = {}) {
    await this.press("Open a room");
    await this.expectConnection("online");
    const radio = (name) => this.within.locator(`input[name=${name}]`);
    if (!keepsCup && (await radio("cup").count()) > 0 && (await radio("cup").nth(1).isChecked())) {
      await radio("cup").first().check();
      await radio("game").first().check();
    }
  }

  /** With no `code`, the page must be at the form that a room's link opens. */
  async join(name, code) {
    if (code) {
      await this.press("Join a room");
      await this.within.getByLabel("Room code").fill(code);
    }
    await this.within.getByLabel("Your name").fill(name);
    await this.press("Join");
  }

  expectConnection(state) {
    return expect(this.connection).toHaveAttribute("data-state", state);
  }

  async turn() {
    return Number(await this.outcome.getAttribute("data-turn"));
  }

  expectTurn(turn) {
    return expect(this.outcome).toHaveAttribute("data-turn", String(turn));
  }

  async attack(seat) {
    const turn = await this.turn();
    await this.cards.nth(seat).click();
    await this.commit.click();
    await this.expectTurn(turn + 1);
  }

  async forfeit() {
    const turn = await this.turn();
    await this.target.fill(await this.acting.textContent());
    await this.commit.click();
    await this.expectTurn(turn + 1);
  }

  /** Play that runs to the end is not drawn, unless `drawn` says so. */
  autoplay({ turns, mixed, drawn = turns !== undefined } = {}) {
    const play = () => this.page.frames().at(-1).evaluate(autoplay, { turns, mixed });
    return drawn ? play() : this.undrawn(play);
  }

  /** The page changes as ever during `action`, but is not styled or painted, which is most of a turn's cost. */
  async undrawn(action) {
    const frame = this.page.frames().at(-1);
    await frame.evaluate(() => document.body.style.setProperty("display", "none"));
    const result = await action();
    await frame.evaluate(() => document.body.style.removeProperty("display"));
    return result;
  }

  stored(key = SAVE_KEY) {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  /** Picks a file in the settings, which must be open. */
  import(contents) {
    const file = { name: "save.json", mimeType: "application/json", buffer: Buffer.from(contents) };
    return this.within.getByLabel("Import").setInputFiles(file);
  }

  /** The text of the file that a button downloads. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }
}
