// What the board is showing: the game, a turn in the making, the past, or a variation being explored.

import { tell } from "./frame.js";
import { get, pause, post, Refused, say, session } from "./server.js";

const SOCKET_LAG = 2000; // milliseconds for news of a move, before the socket is thought dead

const node = (parent, move, seat, text) => ({ parent, move, seat, text, children: [] });

export const lineTo = (leaf) => (leaf.parent ? [...lineTo(leaf.parent), leaf] : []);
const spelled = (nodes) => nodes.map(({ move }) => move).join(";");

export class Table {
  /** The server's latest word: about, board, game, and for a player own and turn. */
  live = {};
  /** null for the game itself. Else a frame, and a kind: draft, preview, past or explore. */
  stage = null;
  /** A request that acts on the game is on its way: its `move`, and whether its fate is `unsure`. */
  sending = null;
  /** While another position is on its way, a function that asks for it again. */
  loading = null;
  rematchBegan = false; // while this page was open
  leftAt = 0; // the game's version when the board last showed the game itself
  #trees = new Map(); // explored variations, by the step that they start from
  #ticket = 0;
  #onNews = null;

  constructor(path, onChange, reconnect) {
    Object.assign(this, { path, onChange, reconnect });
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

  /** The position on show: a step of the game, and any turns tried from there. */
  get place() {
    return { at: this.at, line: this.exploring ? spelled(lineTo(this.stage.leaf)) : "" };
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
    if (!this.exploring && (this.sending || this.loading)) return null;
    if (!this.stage) return this.live.turn ?? null;
    return ["draft", "explore"].includes(this.stage.kind) ? this.stage.frame : null;
  }

  hear(news) {
    const { game: before, own } = this.live;
    Object.assign(this.live, news);
    if (news.own) session.me.confirm = news.own.confirm;
    if (news.game) this.#onNews?.();
    this.rematchBegan ||= own?.rematch?.state === "asked" && news.own?.rematch?.state === "started";
    if (before && before.version !== this.live.game.version) {
      if (this.sending?.move) this.sending = null;
      const kept = before.log.findIndex(([text], n) => this.live.game.log[n]?.[0] !== text);
      if (kept >= 0) this.#takenBack(kept);
      else this.#movedOn();
    } else if (news.turn && !this.sending && ["draft", "preview"].includes(this.stage?.kind)) {
      // The draft may have been changed in Discord.
      const own = this.stage.kind === "draft" ? this.stage : this.stage.from;
      if (own?.frame.draft !== news.turn.draft) this.go(null);
    }
    this.onChange();
  }

  #movedOn() {
    const again = this.loading;
    if (!this.aside) this.go(null);
    again?.();
  }

  /** Only `kept` steps still stand. Whoever was exploring goes on doing so, or they might play. */
  #takenBack(kept) {
    for (const at of this.#trees.keys()) if (at > kept) this.#trees.delete(at);
    if (!this.exploring && !this.loading) return this.go(null);
    if (this.exploring && this.at <= kept && !this.loading) return null;
    const [at, leaf] = [this.end, node(null)];
    this.#trees.set(at, leaf);
    this.go({ kind: "explore", frame: { ...this.live.board, choices: [] }, at, leaf });
    return this.explore();
  }

  go(stage) {
    this.#ticket += 1;
    if (!this.aside) this.leftAt = this.live.game.version;
    this.stage = stage;
    this.loading = null;
    this.onChange();
  }

  /** A later request, or a move, makes an answer that is still on its way pointless. */
  async #fetch(query, stageOf) {
    const ticket = ++this.#ticket;
    const [version, wanted] = [this.live.game.version, () => ticket === this.#ticket];
    this.loading = () => this.#fetch(query, stageOf);
    this.onChange();
    try {
      const frame = await get(`${this.path}/position`, { version, ...query }, { wanted });
      if (wanted()) this.go(stageOf(frame));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!wanted()) return;
      this.loading = null;
      tell(error.message);
      this.onChange();
    }
  }

  /** A socket can die in silence. A new one begins by telling how everything stands. */
  #catchUp() {
    this.reconnect();
    return new Promise((resume) => (this.#onNews = resume));
  }

  /** One at a time. Returns the answer, or nothing if it was refused. */
  async act(name, body = {}) {
    tell(this.sending ? say("still-sending") : "");
    if (this.sending) return undefined;
    const [{ version }, before] = [this.live.game, { ...this.live }];
    const sending = (this.sending = { move: body.move });
    const movedOn = () => this.live.game.version !== version;
    this.onChange();
    let answer;
    try {
      const wanted = () => !(body.move && movedOn());
      answer = await post(`${this.path}/${name}`, { version, ...body }, { wanted });
      // A move that has been made is still on its way to this page, until the new version comes.
      if (body.move && !answer.picture && !movedOn()) {
        pause(SOCKET_LAG).then(() => movedOn() || this.reconnect());
        return answer;
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // After a restart, the server no longer knows a second try for what it is, and calls it stale.
      if ((error.unsure || error.code === "stale") && !movedOn()) {
        sending.unsure = error.unsure;
        this.onChange();
        await this.#catchUp();
      }
      tell(this.#failure(error, before, body.move) ?? "");
    }
    if (this.sending === sending) this.sending = null;
    this.onChange();
    return answer;
  }

  /** What to say of a request that failed. Nothing, if the game shows that it was carried out. */
  #failure(error, before, move) {
    const { game, own } = this.live;
    if (move && game.version !== before.game.version) {
      const played = game.log.slice(before.game.log.length).some(([, by]) => by === own?.seat);
      return played ? null : say("not-played");
    }
    if (!error.unsure) return error.message;
    const state = (live) => JSON.stringify([live.game.version, live.own, live.turn?.draft]);
    if (state(before) !== state(this.live)) return null;
    return move ? say("unreachable") : error.message;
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
    const move = [this.frame.draft, steps.join(" ")].filter(Boolean).join(",");
    const query = { version: this.live.game.version, ...this.place, move };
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

  /** Go on from the position on show by a whole turn. */
  tryTurn(move) {
    if (!this.#trees.has(this.at)) this.#trees.set(this.at, node(null));
    const from = this.exploring ? this.stage.leaf : this.#trees.get(this.at);
    return this.#exploreTo(node(from, move), this.at);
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
