// What stands beside the board. Each function gives the contents of one panel.
// A button that looks the same is kept, so its handler must read the table when it is pressed.

import * as dialogs from "./dialogs.js";
import { button, h } from "./dom.js";
import { discordLink } from "./home.js";
import { prefix, say, session } from "./server.js";
import { lineTo } from "./table.js";

function prompt(table, picking) {
  if (picking.words.length) return say("choose-word");
  if (picking.path.length) return say("choose-target");
  return say(table.frame.draft ? "choose-second" : "choose-piece");
}

export function status(table, picking) {
  const { about, game, turn } = table.live;
  const { frame, stage } = table;
  const lead = (text, ...rest) => h("p", {}, h("b", {}, text), " ", ...rest);
  const asNotes = (texts) => texts.map((text) => h("p.note", {}, text));
  const notes = asNotes(game.notes);
  if (table.exploring) {
    const stuck = frame.fated ? say("fated") : frame.turn === null && say("line-over");
    return [
      stuck ? lead(stuck) : lead(`${game.seats[frame.turn].side} ·`, prompt(table, picking)),
      h("p.muted", {}, say("exploring"), " ", about.exploreNote),
      turn && h("p.note", {}, say("your-move-waits")),
    ];
  }
  if (stage?.kind === "past")
    return [lead(say("past")), turn && h("p.note", {}, say("your-move-waits"))];
  if (stage?.kind === "preview") return [lead(say("preview")), asNotes(frame.warnings)];
  if (!turn) return [game.status.map((line, n) => (n ? h("p", {}, line) : lead(line))), notes];
  const whose =
    session.demo && !game.seats.some((seat) => seat.computer) ? game.status[0] : say("your-move");
  return [lead(whose, picking.choices.length > 0 && prompt(table, picking)), notes];
}

export function choices(table) {
  const { own, turn } = table.live;
  const { offer, stage } = table;
  if (stage?.kind === "preview") {
    return [
      button(say("confirm"), () => table.send(table.stage.move), ".primary"),
      button(say("cancel"), () => table.go(table.stage.from)),
    ];
  }
  const answer = (agrees) => () => {
    const [kind, asker] = table.live.own.offer;
    table.act("answer", { kind, asker, agrees });
  };
  const endTurn = () => table.choose(table.offer.pass);
  return [
    offer?.draft && button(say("end-turn"), endTurn, ".primary"),
    offer?.draft && button(say("start-over"), () => table.startOver()),
    table.plannable && button(say("save-plan"), () => table.plan(), ".primary"),
    !stage && own?.mustAnswer && button(say("accept"), answer(true), ".primary"),
    !stage && own?.mustAnswer && button(say("decline"), answer(false)),
    !stage && own?.rematch && rematch(table, own.rematch),
    !stage && !turn && own?.next && !session.demo && gameLink(own.next, say("next-game")),
  ];
}

const gameLink = (id, label) => h("a.button.primary", { href: `${prefix}/game/${id}` }, label);

function rematch(table, { state, id }) {
  if (state === "started") return gameLink(id, say("rematch-started"));
  async function ask() {
    const started = (await table.act("rematch"))?.id;
    if (started) location.assign(`${prefix}/game/${started}`);
  }
  const label = say(state === "possible" ? "rematch" : `rematch-${state}`);
  return h("button.primary", { onclick: ask, disabled: state === "asked" }, label);
}

export function told({ frame }) {
  return [frame.told.map((sentence) => h("p", {}, sentence)), h("p.unseen", {}, frame.score)];
}

export function moves(table) {
  const { about, game } = table.live;
  const move = (text, seat, current, onclick) =>
    h(
      "button.move",
      { onclick, "aria-current": current && "step" },
      seat !== null && h("img", { src: about.seats[seat], alt: game.seats[seat].side }),
      text,
    );
  if (!table.exploring) {
    return game.log.map(([text, seat], n) =>
      move(text, seat, n + 1 === table.at, () => table.goTo(n + 1)),
    );
  }
  const lines = table.branches.map((end, row) =>
    h(
      "div.line",
      {},
      lineTo(end).map((each, n) =>
        move(each.text, each.seat, each === table.stage.leaf, () =>
          table.visit(lineTo(table.branches[row])[n]),
        ),
      ),
    ),
  );
  const couldPlan = table.may("plan") && table.at === table.end && !table.plannable;
  return [lines, couldPlan && h("p.muted", {}, say("plan-hint"))];
}

export function plans(table) {
  const lines = (table.live.own?.plans ?? []).map(({ id, text }) =>
    h(
      "div.plan",
      { "data-plan": id },
      h("code", {}, text),
      button(say("delete"), () => table.act("unplan", { id })),
    ),
  );
  return lines.length ? [h("h2", {}, say("plans")), ...lines] : [];
}

export function actions(table) {
  const { game, own } = table.live;
  const { offer } = table;
  return [
    offer?.pass && !offer.draft && button(say("pass"), () => table.choose(table.offer.pass)),
    table.may("undo") && button(say("undo"), () => table.act("undo")),
    table.may("draw") && !own.offer && button(say("draw"), () => table.act("draw")),
    table.may("resign") && button(say("resign"), () => dialogs.resign(table)),
    !game.live &&
      table.end > 0 &&
      button(say(table.replaying ? "stop" : "replay"), () => replay(table)),
    game.reviewable && button(say("review"), () => dialogs.review(table)),
    button(say("rules"), () => dialogs.rules(table)),
    own?.shareable && button(say("share"), () => dialogs.share(table)),
    discordLink(),
  ];
}

/** Step through the game by itself, until it ends or anything else is pressed. */
async function replay(table) {
  const run = (table.replaying = table.replaying ? null : {});
  if (run) table.go(null);
  for (let at = 0; run && table.replaying === run && at <= table.end; at += 1) {
    await table.goTo(at);
    await new Promise((resume) => setTimeout(resume, 700));
    if (table.at !== at || table.exploring) break;
  }
  if (table.replaying === run) table.replaying = null;
  table.onChange();
}
