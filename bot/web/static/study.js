// The computer beside the board: a review that stays open, and an analysis that follows the board.

import { button, h, rich } from "./dom.js";
import { openDialog } from "./frame.js";
import { openNewGame } from "./new-game.js";
import { get, post, Refused, say, session } from "./server.js";

const REVIEW_PATIENCE = 300_000; // it may queue behind other people's

/** What the server answers, or else why it will not. */
const answerOf = (request) =>
  request.catch((error) => {
    if (error instanceof Refused) return { refused: error.message };
    throw error;
  });

export class Study {
  review = null; // while it is open: {} until it has come
  analysing = false;
  #analyses = new Map(); // by position
  #asking = false;
  #marked = new WeakMap(); // by frame, so that the board is laid out again only when it changes

  constructor(table) {
    this.table = table;
  }

  async openReview() {
    const opened = (this.review = {});
    this.table.onChange();
    const request = post(`${this.table.path}/review`, {}, { patience: REVIEW_PATIENCE });
    Object.assign(opened, await answerOf(request));
    this.table.onChange();
  }

  closeReview() {
    this.review = null;
    this.table.onChange();
  }

  toggleAnalysis() {
    this.analysing = !this.analysing;
    this.#analyses.clear();
    this.table.onChange();
    // The final position has nothing to analyse.
    if (this.analysing && this.table.frame.turn === null) this.table.step(-1);
  }

  /** Whether the board shows a whole position in which someone is to move. */
  get open() {
    const { frame, live } = this.table;
    return live.game.reviewable && frame.turn !== null && !frame.draft && !frame.fated;
  }

  get #key() {
    return JSON.stringify(this.table.place);
  }

  get analysis() {
    return this.analysing && this.open ? this.#analyses.get(this.#key) : undefined;
  }

  /** The turning point that the board stands at. */
  get point() {
    const { at, line } = this.table.place;
    return !line && this.open && this.review?.points?.find((point) => point.at === at);
  }

  /** The board's frame, with the computer's marks. */
  get frame() {
    const { frame } = this.table;
    const { picture, alt } = (this.analysis?.picture ? this.analysis : this.point) || {};
    if (!picture) return frame;
    if (this.#marked.get(frame)?.picture !== picture)
      this.#marked.set(frame, { ...frame, picture, alt });
    return this.#marked.get(frame);
  }

  /** One request at a time, so that quick steps ask only about where they end. */
  async follow() {
    if (this.#asking || !this.analysing || !this.open || this.analysis) return;
    const [key, { path, place, live }] = [this.#key, this.table];
    this.#asking = true;
    const query = { ...place, version: live.game.version };
    const answer = await answerOf(get(`${path}/analysis`, query));
    this.#asking = false;
    for (const [other, { refused }] of this.#analyses) if (refused) this.#analyses.delete(other);
    this.#analyses.set(key, answer);
    this.table.onChange();
  }

  playFromHere() {
    const { path, place, live, frame } = this.table;
    const sides = live.game.seats.map(({ side }, seat) => [`${seat}`, side]);
    openNewGame(() => {}, {
      path: `${path}/play-from`,
      game: live.about.game,
      place,
      sides: sides.filter((_, seat) => !frame.standings[seat]),
      seat: `${frame.turn}`,
    });
  }

  get mayPlayFromHere() {
    return this.open && session.me && !session.me.guest && !this.table.path.startsWith("watch/");
  }

  panel() {
    return [this.#analysisPanel(), this.#reviewPanel()];
  }

  #analysisPanel() {
    if (!this.analysing || !this.open) return [];
    const { refused, chances, lines } = this.analysis ?? {};
    if (refused) return h("p.note", {}, rich(refused));
    if (!lines) return h("p.muted", {}, say("analysing"));
    // A button that looks the same is kept, so it must read the analysis when it is pressed.
    const follow = (n) => () => this.analysis && this.table.tryTurn(this.analysis.lines[n].move);
    return [
      h("p", {}, chances),
      lines.map(({ worth, text }, n) =>
        h(
          "button.best",
          { onclick: follow(n) },
          h("b", {}, `${n + 1}. ${worth}`),
          h("span", {}, text),
        ),
      ),
      this.mayPlayFromHere && button(say("play-from"), () => this.playFromHere()),
    ];
  }

  #reviewPanel() {
    if (!this.review) return [];
    const { refused, chart, points, notes } = this.review;
    const close = button(say("close-review"), () => this.closeReview());
    if (refused) return [h("p.note", {}, rich(refused)), close];
    if (!chart) return [h("p", {}, say("reviewing")), h("progress"), close];
    const picture = () => h("img.wide", { src: chart.picture, alt: chart.alt });
    const onclick = (at) => () => this.table.explore(at);
    return [
      points.map((point) =>
        h(
          "button.point",
          { onclick: onclick(point.at), "aria-current": point === this.point && "true" },
          point.text,
        ),
      ),
      notes.slice(0, -1).map((note) => h("p", {}, note)),
      h("button.chart", { onclick: () => openDialog(say("review"), picture()) }, picture()),
      h("p.muted", {}, notes.at(-1)),
      close,
    ];
  }
}
