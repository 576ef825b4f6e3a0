import { expect } from "@playwright/test";
import { saveOf } from "./saves.js";

/** A save whose lobby holds this table, with no game begun. */
export const lobbyOf = (table) => saveOf(table, { game: null });

/** A Showdown as a player sees it, on the page of a `GamePage`. */
export class ShowdownPage {
  constructor(game) {
    const { page } = game;
    Object.assign(this, { game, page });
    this.round = page.getByTestId("round");
    this.ready = page.getByTestId("ready");
    this.skip = page.getByTestId("skip-show");
    this.facts = this.round.locator(".facts > li");
    this.picked = game.cards.and(page.locator("[data-picked=true]")).getByTestId("player-name");
    this.spotlight = page.locator(".is-lit .spotlight");
    this.arrows = page.locator(".arrows i");
  }

  button(move) {
    return this.page.getByTestId(`pick-${move}`);
  }

  /** From either lobby. */
  async start() {
    await this.page.getByRole("radio", { name: /^Showdown/ }).check();
    await this.game.press("Start game");
    await this.expectRound(0, "picking");
  }

  /** Two taps, or one with no `seat`. */
  async pick(move, seat) {
    if (seat !== undefined) {
      await this.game.cards.nth(seat).click();
    }
    await this.button(move).click();
  }

  /** Hands the device from person to person, each with a pick such as `["smash", 2]`. The last starts the showing. */
  async passAround(...picks) {
    for (const pick of picks) {
      await this.ready.click();
      await this.pick(...pick);
    }
    if (await this.game.button("Show the round").isVisible()) {
      await this.ready.click();
    }
  }

  async expectRound(round, phase) {
    await expect(this.round.and(this.page.locator(`[data-round="${round}"]`))).toHaveAttribute(
      "data-phase",
      phase,
    );
  }

  /** The last round's picks, such as "0 smash 2", "1 counter" and "3 jab 0 ghost". */
  moves() {
    return this.page
      .getByTestId("move")
      .evaluateAll((moves) =>
        moves.map(({ dataset: { seat, move, target, ghost } }) =>
          [seat, move, target, ghost === "true" && "ghost"].filter(Boolean).join(" "),
        ),
      );
  }

  conditions() {
    return this.game.conditions.evaluateAll((words) => words.map((word) => word.dataset.condition));
  }

  /** Picks for everybody at this device, unseen, until the game is won or `rounds` have been played. */
  autoplay(rounds) {
    return this.game.undrawn(() => this.page.evaluate(autoplay, { rounds }));
  }
}

/** In the page. Each pick follows from the round and the seat, so a game is the same every time. */
async function autoplay({ rounds = Infinity }) {
  const find = (id, within = document) => within.querySelector(`[data-testid="${id}"]`);
  const usable = (id) => (find(id)?.getAttribute("aria-disabled") ? null : find(id));
  const isOut = (card) => ["dead", "left"].includes(find("player-condition", card).dataset.condition);
  for (;;) {
    const { round, phase } = find("round").dataset;
    if (phase === "over" || (phase === "picking" && Number(round) >= rounds)) {
      return;
    }
    const cards = [...document.querySelectorAll('[data-testid="player-card"]')];
    const seat = cards.findIndex((card) => card.getAttribute("aria-current") && !card.dataset.picked);
    const move = usable(`pick-${["smash", "jab", "smash", "counter"][(Number(round) + seat) % 4]}`);
    if (move && seat >= 0) {
      const others = cards.filter(
        (card, index) => index !== seat && !isOut(card) && card.dataset.role !== "partner",
      );
      others[(Number(round) * seat) % others.length].click();
      move.click();
    } else {
      (usable("ready") ?? usable("skip-show"))?.click();
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** A Cup's hooks, on the same page. */
export class CupPage extends ShowdownPage {
  constructor(game) {
    super(game);
    this.cup = this.page.getByTestId("cup");
    this.rows = this.page.getByTestId("standing");
    this.champions = this.page.getByTestId("champion");
  }

  /** From either lobby. */
  async startCup(games) {
    await this.page.getByRole("radio", { name: /^Showdown/ }).check();
    await this.page.getByRole("radio", { name: `Cup of ${games}` }).check();
    await this.game.press("Start game");
    await this.expectGame(1);
  }

  expectGame(game) {
    return expect(this.cup).toHaveAttribute("data-game", String(game));
  }

  /** Each name with its points, the leader's first. */
  standings() {
    return this.rows.evaluateAll((rows) => rows.map(({ dataset }) => [dataset.name, Number(dataset.points)]));
  }

  /** Plays on until a game opens with this twist. */
  async reach(twist) {
    while ((await this.cup.getAttribute("data-twist")) !== twist) {
      await this.autoplay();
      await this.page.getByRole("button", { name: /^(Next game|Play again)$/ }).click();
      await this.expectRound(0, "picking");
    }
  }
}
