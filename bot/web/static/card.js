// A lesson or a puzzle. The server sends each screen whole, with each button's request.

import { Board } from "./board.js";
import { fill, h, rich } from "./dom.js";
import { askFirst, attempt, showMessage, showScreen, tell } from "./frame.js";
import { prompt } from "./panels.js";
import { seat } from "./seats.js";
import { get, post, prefix, Refused, say } from "./server.js";

const SIGNS = { true: "✅ ", false: "❌ " };

export async function showCards(path) {
  let [card, board, busy] = [null, null, false];
  const [title, place, tools] = [h("h1"), h("span.muted"), h("span")];
  const [seats, words] = [h("div.seats"), h("div.words.text", { tabindex: -1 })];
  const [holder, ways] = [h("div.controls"), h("div.buttons.ways")];
  const asking = h("p.muted.prompt", { "aria-live": "polite" });
  const side = h("div.side", {}, asking, holder, ways);
  const main = h("main.app.card", {}, seats, words, side);

  const cancel = () => card.ways.find((way) => way.role === "cancel");

  function setBusy(value) {
    main.ariaBusy = busy = value;
    card.ways.forEach((way, n) => (ways.children[n].disabled = busy || Boolean(way.disabled)));
    ask();
  }

  async function follow(to, body) {
    if (busy) return;
    setBusy(true);
    const answer = await attempt(() => post(to, body));
    if (answer && "page" in answer) return location.assign(`${prefix}/${answer.page}`);
    if (answer) show(answer);
    setBusy(false);
  }

  const listener = {
    touched: () => tell(""),
    stepped: ask,
    chose: (move) => follow(`${card.path}/pick`, { move }),
    missed: async (steps) => {
      const move = [card.draft, steps.join(" ")].filter(Boolean).join(",");
      const why = card.choices && get(`${card.path}/why`, { move }, { patience: 2000 });
      tell((await why?.catch(() => ({})))?.said ?? "");
    },
  };

  function ask() {
    const waiting = card.choices ? prompt(board.picking, card.draft) : cancel() && say("preview");
    const next = busy ? say("sending") : waiting;
    fill(
      asking,
      [...card.notes, next].filter(Boolean).map((text) => h("span", {}, text, " ")),
    );
  }

  function show(next) {
    const [pressed, before] = [document.activeElement.textContent, card];
    card = next;
    // While a turn is in the making, the board stays where it is under the finger.
    const making = card.draft || cancel();
    words.style.flex = making ? `0 0 ${words.getBoundingClientRect().height}px` : "";
    tell("");
    history.replaceState(null, "", `${prefix}/${card.address}${location.search}`);
    document.title = `${card.title} · ${card.place}`;
    main.dataset.stage = card.choices ? "asking" : "telling";
    fill(title, card.title);
    fill(place, card.place);
    fill(
      words,
      h("p.unseen", {}, document.title),
      h("p", { "data-right": card.right?.toString() }, SIGNS[card.right], rich(card.text[0])),
      card.text.slice(1).map((text) => h("p", {}, rich(text))),
      card.task && h("p.task", {}, card.task),
      card.told.map((sentence) => h("p.told", {}, sentence)),
    );
    const stepping = before?.ways.some((way) => way.role === "step");
    ways.replaceChildren(...card.ways.map((way) => control(way, stepping)));
    lay();
    words.scrollTo(0, making ? words.scrollHeight : 0);
    if (card.draft) return; // the turn goes on, and the keyboard stays where it was
    const again = [...ways.querySelectorAll(".repeats")].find((way) => way.textContent === pressed);
    (again && !again.disabled ? again : words).focus({ preventScroll: true });
  }

  /** The next position may have other cells, so each has a board of its own. */
  function lay() {
    const { frame, sides } = card;
    if (!card.draft) {
      board?.element.remove();
      board = new Board(listener);
      side.before(board.element);
      holder.replaceChildren(board.palette);
      tools.replaceChildren(board.zoomButton);
    }
    board.element.hidden = tools.hidden = seats.hidden = !frame;
    if (frame) board.show(frame, card.choices, card.words ?? {});
    fill(seats, frame && sides.map(([name, icon], n) => seat(frame, n, icon, name)));
    holder.hidden = !board.picking.words.length;
    ask();
  }

  /** While `stepping` through a line, its two buttons stay where they are and may be tapped fast. */
  function control({ label, page, path, body, primary, disabled, role, asks }, stepping) {
    if (page) return h("a.button", { href: `${prefix}/${page}` }, label);
    const go = () => follow(path, body);
    const onclick = asks ? () => askFirst(asks, label, say("keep-trying"), go) : go;
    const kind = primary ? ".primary" : role === "step" && stepping ? ".repeats" : "";
    return h(`button${kind}`, { onclick, disabled }, label);
  }

  try {
    const first = await post(path);
    showScreen(h("div.heading", {}, title, place), main, tools);
    show(first);
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unreachable") throw error;
    showMessage(error.message);
    return;
  }
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || document.querySelector("dialog")) return;
    if (cancel()) follow(cancel().path, cancel().body);
    else board.letGo();
  });
  // Coming back from the game that a button began.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
