// The screen of one game.

import { Board } from "./board.js";
import { showClocks } from "./clocks.js";
import { fill, h, iconButton, rich } from "./dom.js";
import { setTheme, showMessage, showScreen } from "./frame.js";
import * as panels from "./panels.js";
import { post, prefix, say } from "./server.js";
import { follow } from "./socket.js";
import { Table } from "./table.js";

export function showGame(path) {
  const table = new Table(path, render);
  const board = new Board({
    touched: () => table.stage?.kind === "preview" && table.go(table.stage.from),
    stepped: render,
    chose: (move) => table.choose(move),
  });
  const [title, terms, clocks] = [h("h1"), h("span.muted"), h("div.clocks")];
  const offline = h("p.offline", { role: "status" });
  const parts = {
    status: h("div.status", { "aria-live": "polite" }),
    choices: h("div.buttons.choices"),
    told: h("div.told", { "aria-live": "polite" }),
    moves: h("div.moves", { role: "group", "aria-label": say("moves") }),
    plans: h("div.plans"),
    actions: h("div.buttons.actions"),
  };
  const newcomer = h("div.newcomer");
  const stepper = {
    first: iconButton("first", say("first"), () => table.goTo(0)),
    back: iconButton("back", say("back"), () => table.step(-1)),
    explore: h("button", { onclick: () => (table.exploring ? table.go(null) : table.explore()) }),
    forward: iconButton("forward", say("forward"), () => table.step(1)),
    last: iconButton("last", say("last"), () => table.goTo(table.end)),
  };
  const main = h(
    "main.game",
    { hidden: true },
    clocks,
    board.element,
    h(
      "div.side",
      {},
      parts.status,
      board.palette,
      parts.choices,
      newcomer,
      parts.told,
      parts.moves,
      parts.plans,
      parts.actions,
    ),
    h("nav.stepper", {}, Object.values(stepper)),
  );
  showScreen(h("div.heading", {}, title, terms), main, board.zoomButton);
  main.before(offline);

  let reported = null;
  const send = follow(
    path,
    (news) => table.hear(news),
    (why) => fill(offline, why),
    (refusal) => showMessage(refusal.message),
  );

  let lessonAsked = false;
  async function offerLesson() {
    lessonAsked = true;
    const { said } = await post(`${path}/lesson`).catch(() => ({}));
    const href = `${prefix}/learn/${table.live.about.game}`;
    if (said) fill(newcomer, h("p", {}, rich(said)), h("a.button", { href }, say("take-lesson")));
  }

  function render() {
    const { about, game, own, turn } = table.live;
    newcomer.hidden = !own?.unmoved;
    if (own?.unmoved && !lessonAsked) offerLesson();
    main.hidden = false;
    main.dataset.stage = table.stage?.kind ?? "live";
    main.dataset.version = game.version;
    setTheme(about.theme);
    document.title = `${turn ? "● " : ""}${about.title}`;
    fill(title, about.title);
    fill(terms, about.terms);
    showClocks(clocks, table.live);
    board.show(table.frame, table.offer?.choices, about.words);
    board.palette.hidden = !board.picking.words.length;
    for (const [name, part] of Object.entries(parts))
      fill(part, panels[name](table, board.picking));
    const current = parts.moves.querySelector("[aria-current]");
    parts.moves.scrollTop = (current?.offsetTop ?? 0) - parts.moves.clientHeight / 2;

    const inLine = table.exploring && Boolean(table.stage.leaf.parent || table.frame.draft);
    stepper.first.disabled = stepper.back.disabled = table.at === 0 && !inLine;
    stepper.last.disabled = table.at === table.end && !inLine;
    stepper.forward.disabled = !table.stage?.leaf?.visited && (inLine || table.at === table.end);
    stepper.explore.textContent = say(table.exploring ? "back-to-game" : "explore");

    // The clock starts now, if the board in Discord has not started it already.
    if (turn && !table.stage && !document.hidden && reported !== turn.version) {
      send(String((reported = turn.version)));
    }
  }

  setInterval(() => table.live.game && showClocks(clocks, table.live), 200);
  addEventListener("keydown", ({ key, altKey }) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction && !altKey && table.live.game && !document.querySelector("dialog")) {
      table.step(direction);
    }
  });
}
