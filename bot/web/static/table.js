// What the board is showing: the game, a turn in the making, the past, or a variation being explored.

import { tell } from "./frame.js";
import { get, pause, post, Refused, say, session } from "./server.js";

const CATCHING_UP = 1000; // milliseconds for the socket to bring what a refusal speaks of

const node = (parent, move, seat, text) => ({ parent, move, seat, text, children: [] });

export const lineTo = (leaf) => (leaf.parent ? [...lineTo(leaf.parent), leaf] : []);
const spelled = (nodes) => nodes.map(({ move }) => move).join(";");

export class Table {
  /** The server's latest word: about, board, game, and for a player own and turn. */
  live = {};
  /** null for the game itself. Else a frame, and a kind: draft, preview, past or explore. */
  stage = null;
  /** A request that acts on the game is on its way. If it is a move, this has it. */
  sending = null;
  loading = false; // another position
  offline = false;
  leftAt = 0; // the game's version when the board last showed the game itself
  #trees = new Map(); // explored variations, by the step that they start from
  #ticket = 0;
  #unsure = false; // whether a request that had no answer was carried out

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

  /** Whether the board shows something other than the game as it stands. */
  get aside() {
    return ["past", "explore"].includes(this.stage?.kind);
  }

  /** The steps on offer now. */
  get offer() {
    if (this.sending?.move) return null;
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
      if (this.sending?.move) this.sending = null;
      if (this.#unsure) tell(""); // the board now says what happened
      this.#unsure = false;
      if (undone || !this.aside) this.go(null);
    } else if (news.turn && !this.sending && ["draft", "preview"].includes(this.stage?.kind)) {
      // The draft may have been changed in Discord.
      const own = this.stage.kind === "draft" ? this.stage : this.stage.from;
      if (own?.frame.draft !== news.turn.draft) this.go(null);
    }
    this.onChange();
  }

  go(stage) {
    this.#ticket += 1;
    if (!this.aside) this.leftAt = this.live.game.version;
    this.stage = stage;
    this.loading = false;
    this.onChange();
  }

  /** A later request, or a move, makes an answer that is still on its way pointless. */
  async #fetch(query, stageOf) {
    const ticket = ++this.#ticket;
    const [version, wanted] = [this.live.game.version, () => ticket === this.#ticket];
    this.loading = true;
    try {
      const frame = await get(`${this.path}/position`, { version, ...query }, { wanted });
      if (wanted()) this.go(stageOf(frame));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!wanted()) return;
      this.loading = false;
      tell(error.message);
    }
  }

  /** One at a time. Returns the answer, or nothing if it was refused. */
  async act(name, body = {}) {
    if (this.sending) return undefined;
    const [{ version }, end, seat] = [this.live.game, this.end, this.live.own?.seat];
    const sending = (this.sending = { move: body.move });
    const movedOn = () => this.live.game.version !== version;
    this.onChange();
    let answer;
    try {
      const wanted = () => !(body.move && movedOn());
      answer = await post(`${this.path}/${name}`, { version, ...body }, { wanted });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // After a restart, the server no longer knows a second try for what it is.
      if (error.code === "stale" && !movedOn()) await pause(CATCHING_UP);
      if (body.move && movedOn()) {
        if (!this.live.game.log.slice(end).some(([, by]) => by === seat)) tell(say("not-played"));
      } else if (error.code === "unreachable") {
        this.#unsure = true;
        if (!movedOn()) tell(this.offline && navigator.onLine ? say("no-answer") : error.message);
      } else tell(error.message);
    }
    // A move that has been made is still on its way to this page, until the new version comes.
    const made = body.move && answer && !answer.picture;
    if (this.sending === sending && !made) this.sending = null;
    this.onChange();
    return answer;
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
    const [{ version }, from, ticket] = [this.live.game, this.stage, this.#ticket];
    const frame = await this.act(route, { move });
    if (!frame?.picture || version !== this.live.game.version || ticket !== this.#ticket) return;
    this.go({ kind: frame.draft ? "draft" : "preview", frame, move, from });
  }

  /** Returns whether there was a preview, and it could still be called off. */
  cancel() {
    if (this.stage?.kind !== "preview" || this.sending) return false;
    this.go(this.stage.from);
    return true;
  }

  /** Why some touches make no move. */
  async explain(steps) {
    const line = this.exploring ? spelled(lineTo(this.stage.leaf)) : "";
    const move = [this.frame.draft, steps.join(" ")].filter(Boolean).join(",");
    const query = { version: this.live.game.version, at: this.at, line, move };
    const why = get(`${this.path}/why`, query, { patience: 2000 });
    const { said } = await why.catch(() => ({}));
    if (said) tell(said);
  }

  // Looking back, and exploring

  goTo(at) {
    if (this.sending?.move) return null;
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
    if (this.sending?.move) return null;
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
