// The screen of one game.

import { markTab, sound } from "./attention.js";
import { Board } from "./board.js";
import { menu } from "./dialogs.js";
import { fill, h, iconButton, rich } from "./dom.js";
import { setTheme, showMessage, showScreen, tell } from "./frame.js";
import * as panels from "./panels.js";
import { isCell } from "./picking.js";
import { gameSeats, HURRY, secondsLeft } from "./seats.js";
import { post, prefix, say } from "./server.js";
import { follow } from "./socket.js";
import { Study } from "./study.js";
import { Table } from "./table.js";

const HELD_KEY = 250; // milliseconds between the steps of an arrow key that is held down

export function showGame(path) {
  const table = new Table(path, render, () => socket.reconnect());
  const study = new Study(table);
  const board = new Board({
    touched,
    missed,
    stepped: render,
    chose: (move) => table.choose(move),
  });

  /** A touch during a preview is a second thought, about the cell and not about the tile. */
  function touched(step) {
    const previewed = table.stage?.move;
    tell("");
    if (!table.cancel() || !isCell(step)) return;
    const word = board.picking.choices.find(({ move }) => move === previewed)?.steps[0];
    if (word && !isCell(word)) board.picking.take(word);
  }

  function missed(steps) {
    const { game, own } = table.live;
    if (table.offer?.choices.length) table.explain(steps);
    else if (table.sending || table.loading || table.exploring || table.offer) return;
    else if (table.aside) tell(say("past-touch"));
    else if (!game.live) tell(say("over-touch"));
    else tell(say(own ? "not-your-move" : "watching-touch"));
  }

  const [title, terms, seats] = [h("h1"), h("span.muted"), h("div.seats")];
  const offline = h("p.offline", { role: "status" });
  const parts = {
    question: h("div.question", { role: "alert" }),
    status: h("div.status", { "aria-live": "polite" }),
    told: h("div.told", { "aria-live": "polite" }),
    plans: h("div.plans"),
    choices: h("div.buttons.choices"),
    moves: h("div.moves", { role: "group", "aria-label": say("moves") }),
  };
  const newcomer = h("div.newcomer");
  const studying = h("div.study");
  const stepper = {
    menu: iconButton("menu", say("menu"), () => menu(table, study)),
    first: iconButton("first", say("first"), () => table.goTo(0)),
    back: iconButton("back", say("back"), () => table.step(-1)),
    explore: h("span.explore"),
    forward: iconButton("forward", say("forward"), () => table.step(1)),
    last: iconButton("last", say("last"), () => table.goTo(table.end)),
    analyse: iconButton("analyse", say("analyse"), () => study.toggleAnalysis()),
  };
  const text = h("div.text", {}, studying, parts.status, parts.told, newcomer, parts.plans);
  const side = h(
    "div.side",
    {},
    parts.question,
    text,
    h("div.controls", {}, board.palette, parts.choices),
    parts.moves,
    h("nav.stepper", {}, Object.values(stepper)),
  );
  const main = h("main.app.game", { hidden: true }, seats, board.element, side);
  showScreen(h("div.heading", {}, title, terms), main, board.zoomButton);
  main.before(offline);

  let reported = null;
  const socket = follow(
    path,
    (news) => table.hear(news),
    (why) => fill(offline, why),
    (no) => showMessage(no.message),
  );

  let lessonAsked = false;
  async function offerLesson() {
    lessonAsked = true;
    const { said } = await post(`${path}/lesson`).catch(() => ({}));
    const link = h("a", { href: `${prefix}/learn/${table.live.about.game}` }, say("take-lesson"));
    if (said) fill(newcomer, h("p.note", {}, link, " · ", rich(said)));
  }

  let theme = null;
  function render() {
    const { about, game, own, turn } = table.live;
    newcomer.hidden = !own?.unmoved || Boolean(table.stage);
    if (own?.unmoved && !lessonAsked) offerLesson();
    if (theme !== about.theme) setTheme((theme = about.theme));
    main.hidden = false;
    main.ariaBusy = Boolean(table.sending);
    const stage = table.stage?.kind ?? "live";
    if (main.dataset.stage !== stage) text.scrollTo(0, 0);
    Object.assign(main.dataset, { stage, version: game.version });
    fill(title, about.title);
    fill(terms, about.terms);
    fill(studying, study.panel());
    study.follow();
    board.show(study.frame, table.offer?.choices, about.words);
    board.palette.hidden = !board.picking.words.length;
    for (const [name, part] of Object.entries(parts))
      fill(part, panels[name](table, board.picking));
    // Only when it has changed, since someone may be scrolling through the list.
    if (centred !== parts.moves.querySelector("[aria-current]")) showCurrentMove();
    showStepper();
    keepTime();
    // The clock starts now, if the board in Discord has not started it already.
    if (turn && !table.stage && !document.hidden && reported !== turn.version) {
      socket.send(String((reported = turn.version)));
    }
  }

  let centred = null;
  function showCurrentMove() {
    const [list, current] = [parts.moves, parts.moves.querySelector("[aria-current]")];
    centred = current;
    const left = current ? current.offsetLeft + (current.offsetWidth - list.clientWidth) / 2 : 0;
    list.scrollTo(left, current ? current.offsetTop - list.clientHeight / 2 : 0);
  }

  new ResizeObserver(showCurrentMove).observe(parts.moves);

  function showStepper() {
    const inLine = table.exploring && Boolean(table.stage.leaf.parent || table.frame.draft);
    stepper.first.disabled = stepper.back.disabled = table.at === 0 && !inLine;
    stepper.last.disabled = table.at === table.end && !inLine;
    stepper.forward.disabled = !table.stage?.leaf?.visited && (inLine || table.at === table.end);
    stepper.analyse.hidden = !table.live.game.reviewable;
    stepper.analyse.ariaPressed = study.analysing;
    const onclick = () => (table.exploring ? table.go(null) : table.explore());
    fill(
      stepper.explore,
      h("button", { onclick }, say(table.exploring ? "back-to-game" : "explore")),
    );
  }

  let lastCall = null;
  function keepTime() {
    const { about, game, turn } = table.live;
    if (!game || !main.isConnected) return;
    seats.classList.toggle("three", game.seats.length > 2);
    fill(seats, gameSeats(table.live, table.frame));
    const hurry = (secondsLeft(game) ?? HURRY) < HURRY;
    const call = (turn || table.rematchBegan) && (hurry ? "hurry" : "turn");
    markTab(about.title, call);
    // A turn that was waiting when the page was opened is no news.
    const key = `${call} ${game.log.length}`;
    if (call && lastCall !== null && key !== lastCall) sound(call);
    lastCall = key;
  }
  setInterval(keepTime, 200);

  let steppedAt = 0;
  addEventListener("keydown", ({ key, altKey, repeat }) => {
    if (altKey || !table.live.game || document.querySelector("dialog")) return;
    if (key === "Escape" && !table.cancel()) board.letGo();
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!direction || (repeat && (table.loading || performance.now() - steppedAt < HELD_KEY)))
      return;
    steppedAt = performance.now();
    table.step(direction);
  });
}
