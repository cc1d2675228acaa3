// What the board is showing: the game, a turn in the making, the past, or a variation being explored.

import { attempt, tell } from "./frame.js";
import { get, post, session } from "./server.js";

const node = (parent, move, seat, text) => ({ parent, move, seat, text, children: [] });

export const lineTo = (leaf) => (leaf.parent ? [...lineTo(leaf.parent), leaf] : []);
const spelled = (nodes) => nodes.map(({ move }) => move).join(";");

export class Table {
  /** The server's latest word: about, board, game, and for a player own and turn. */
  live = {};
  /** null for the game itself. Else a frame, and a kind: draft, preview, past or explore. */
  stage = null;
  #trees = new Map(); // explored variations, by the step that they start from
  #ticket = 0;
  #sending = false;

  constructor(path, onChange) {
    this.path = path;
    this.onChange = onChange;
  }

  get end() {
    return this.live.game.log.length;
  }

  get at() {
    return this.stage?.at ?? this.end;
  }

  get exploring() {
    return this.stage?.kind === "explore";
  }

  get frame() {
    return this.stage?.frame ?? (this.live.turn?.draft ? this.live.turn : this.live.board);
  }

  may(action) {
    return Boolean(this.live.own?.may.includes(action));
  }

  /** The steps on offer now. */
  get offer() {
    if (this.#sending) return null;
    if (!this.stage) return this.live.turn ?? null;
    return ["draft", "explore"].includes(this.stage.kind) ? this.stage.frame : null;
  }

  hear(news) {
    const before = this.live.game;
    Object.assign(this.live, news);
    if (news.own) session.me.confirm = news.own.confirm;
    if (before && before.version !== this.live.game.version) {
      const undone = before.log.some(([text], n) => this.live.game.log[n]?.[0] !== text);
      if (undone) this.#trees.clear();
      this.#sending = false;
      if (undone || !["past", "explore"].includes(this.stage?.kind)) this.go(null);
    } else if (news.turn && ["draft", "preview"].includes(this.stage?.kind)) {
      // The draft may have been changed in Discord.
      const own = this.stage.kind === "draft" ? this.stage : this.stage.from;
      if (own?.frame.draft !== news.turn.draft) this.go(null);
    }
    this.onChange();
  }

  go(stage) {
    this.#ticket += 1;
    this.stage = stage;
    this.onChange();
  }

  /** A later request, or a move, makes an answer that is still on its way pointless. */
  async #fetch(query, stageOf) {
    const ticket = ++this.#ticket;
    const version = this.live.game.version;
    const frame = await attempt(() => get(`${this.path}/position`, { version, ...query }));
    if (frame && ticket === this.#ticket) this.go(stageOf(frame));
  }

  act(name, body = {}) {
    return attempt(() =>
      post(`${this.path}/${name}`, { version: this.live.game.version, ...body }),
    );
  }

  // Playing

  /** The server says whether that is a draft, needs confirming, or has been played. */
  choose(move) {
    if (this.exploring) return this.#exploreTo(this.stage.leaf, this.at, move);
    return this.send(move, "pick");
  }

  async startOver() {
    if (this.exploring) return this.step(-1);
    if (await this.act("start-over")) this.go(null);
  }

  async send(move, route = "move") {
    if (this.#sending) return;
    const [version, from] = [this.live.game.version, this.stage];
    this.#sending = true; // until the new version comes
    this.onChange();
    const answer = await this.act(route, { move });
    if (version !== this.live.game.version || (answer && !answer.picture)) return;
    this.#sending = false;
    if (!answer) this.go(this.stage);
    else this.go({ kind: answer.draft ? "draft" : "preview", frame: answer, move, from });
  }

  // Looking back, and exploring

  goTo(at) {
    if (this.exploring) return this.explore(at);
    if (at >= this.end) return this.go(null);
    return this.#fetch({ at }, (frame) => ({ kind: "past", frame, at }));
  }

  step(direction) {
    const leaf = this.stage?.leaf;
    if (direction < 0 && this.exploring && this.frame.draft) return this.visit(leaf);
    const to = direction < 0 ? leaf?.parent : leaf?.visited;
    if (to) return this.visit(to);
    const at = this.at + direction;
    return leaf?.parent || at < 0 || at > this.end ? null : this.goTo(at);
  }

  explore(at = this.at) {
    if (!this.#trees.has(at)) this.#trees.set(at, node(null));
    return this.#exploreTo(this.#trees.get(at), at);
  }

  visit(leaf) {
    return this.#exploreTo(leaf, this.at);
  }

  #exploreTo(from, at, play) {
    return this.#fetch({ at, line: spelled(lineTo(from)), play }, (frame) => {
      let leaf = this.#trees.get(at);
      for (const [move, seat, text] of frame.line) {
        let child = leaf.children.find((each) => each.move === move);
        if (!child) leaf.children.push((child = node(leaf, move, seat, text)));
        leaf = leaf.visited = child;
      }
      return { kind: "explore", frame, at, leaf };
    });
  }

  /** The end of each variation that has been explored from here. */
  get branches() {
    const ends = (from) => (from.children.length ? from.children.flatMap(ends) : [from]);
    return ends(this.#trees.get(this.at)).filter((leaf) => leaf.parent);
  }

  /** The variation on show as far as my last reply in it, if that can be planned. */
  get plannable() {
    const { own } = this.live;
    if (!this.exploring || !this.may("plan") || this.at !== this.end) return null;
    const line = lineTo(this.stage.leaf);
    const last = line.findLastIndex(({ seat }) => seat === own.seat);
    return last > 0 ? spelled(line.slice(0, last + 1)) : null;
  }

  async plan() {
    const answer = await this.act("plan", { line: this.plannable });
    if (answer) tell(answer.said);
  }
}
