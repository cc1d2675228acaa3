// A lesson or a puzzle. The server sends each screen whole, with each button's request.

import { Board } from "./board.js";
import { fill, h, rich } from "./dom.js";
import { attempt, showMessage, showScreen, tell } from "./frame.js";
import { get, post, prefix, Refused, say } from "./server.js";

const SIGNS = { true: "✅ ", false: "❌ " };

export async function showCards(path) {
  let [card, board, busy] = [null, null, false];
  const [title, place, tools] = [h("h1"), h("span.muted"), h("span")];
  const words = h("div.words", { tabindex: -1 });
  const [slot, palette, ways] = [h("div.slot"), h("div.holder"), h("div.buttons.ways")];
  const prompt = h("div.muted.prompt", { "aria-live": "polite" });
  const told = h("div.told", { "aria-live": "polite" });
  const dock = h("div.dock", {}, prompt, palette);
  const below = h("div.below", {}, told, dock);
  const main = h("main.card", {}, words, slot, below);

  async function follow(to, body) {
    if (busy) return;
    main.ariaBusy = busy = true;
    const answer = await attempt(() => post(to, body));
    if (answer?.page) location.assign(`${prefix}/${answer.page}`);
    else if (answer) show(answer);
    main.ariaBusy = busy = Boolean(answer?.page);
  }

  const listener = {
    touched: () => tell(""),
    stepped: ask,
    chose: (move) => follow(`${card.path}/pick`, { move }),
    missed: (steps) =>
      attempt(async () => {
        const move = [card.draft, steps.join(" ")].filter(Boolean).join(",");
        tell((await get(`${card.path}/why`, { move })).said);
      }),
  };

  function ask() {
    const { words, path } = board.picking;
    const step = path.length ? "target" : card.draft ? "second" : "piece";
    const asking = card.choices && say(`choose-${words.length ? "word" : step}`);
    const parts = [...card.notes, asking].filter(Boolean).map((text) => h("span", {}, text, " "));
    fill(prompt, parts);
  }

  function show(next) {
    const pressed = ways.contains(document.activeElement) && document.activeElement.textContent;
    card = next;
    tell("");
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
    );
    fill(
      told,
      card.told.map((sentence) => h("p", {}, sentence)),
    );
    ways.replaceChildren(...card.ways.map(control));
    lay();
    if (card.draft) return; // the turn goes on, and the keyboard stays where it was
    // A button that is there again, as when stepping through a line, can be pressed again.
    const again = !card.choices && [...ways.children].find((way) => way.textContent === pressed);
    if (again && !again.disabled) again.focus({ preventScroll: true });
    else {
      words.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }

  /** The next position may have other cells, so each has a board of its own. */
  function lay() {
    if (!card.draft) {
      board = new Board(listener);
      slot.replaceChildren(board.element);
      palette.replaceChildren(board.palette);
      tools.replaceChildren(board.zoomButton);
    }
    slot.hidden = tools.hidden = !card.frame;
    if (card.frame) board.show(card.frame, card.choices, card.words ?? {});
    palette.hidden = !board.picking.words.length;
    (palette.hidden ? dock : below).append(ways); // a phone has room to keep only one in sight
    ask();
  }

  function control({ label, page, path, body, primary, disabled }) {
    if (page) return h("a.button", { href: `${prefix}/${page}` }, label);
    const onclick = () => follow(path, body);
    return h(primary ? "button.primary" : "button", { onclick, disabled }, label);
  }

  try {
    const first = await post(path);
    showScreen(h("div.heading", {}, title, place), main, tools);
    show(first);
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unreachable") throw error;
    showMessage(error.message);
  }
  // Coming back from the game that a button began.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
