// What stands beside the board. Each function gives the contents of one panel.
// A button that looks the same is kept, so its handler must read the table when it is pressed.

import { h, unbroken } from "./dom.js";
import { prefix, say, session } from "./server.js";
import { lineTo } from "./table.js";

const lead = (text, ...rest) => h("p", {}, h("b", {}, text), " ", ...rest);
const note = (...text) => h("p.note", {}, text);
const gameLink = (id, label) => h("a.button.primary", { href: `${prefix}/game/${id}` }, label);

/** A button that waits while anything is being sent. */
const control = (table, label, onclick, kind = "") =>
  h(`button${kind}`, { onclick, disabled: Boolean(table.sending) }, say(label));

export function prompt(picking, draft) {
  if (picking.words.length) return say("choose-word");
  if (picking.path.length) return say("choose-target");
  return say(draft ? "choose-second" : "choose-piece");
}

/** What waits for an answer, in every stage. */
export function question(table) {
  const { game, own } = table.live;
  const where = table.aside && h("b", {}, say("in-game"), " ");
  const asking = (text, ...buttons) => [h("p", {}, where, unbroken(text)), buttons];
  if (own?.offer && table.may("answer")) {
    const answer = (agrees) => () => {
      const [kind, asker] = table.live.own.offer;
      table.act("answer", { kind, asker, agrees });
    };
    const no = own.offer[1] === own.seat ? "withdraw" : "decline";
    const yes = own.mustAnswer && control(table, "accept", answer(true), ".primary");
    return asking(game.offer, yes, control(table, no, answer(false)));
  }
  const { state, said, id } = own?.rematch ?? {};
  if (table.rematchBegan) return asking(say("rematch-began"), gameLink(id, say("rematch-started")));
  if (state !== "asked" && state !== "offered") return [];
  const accept = () => rematch(table, "accept-rematch");
  const yes = state === "offered" && control(table, "accept", accept, ".primary");
  return asking(
    said,
    yes,
    control(table, yes ? "decline" : "withdraw", () => table.act("unrematch")),
  );
}

async function rematch(table, route = "rematch") {
  const { page } = (await table.act(route)) ?? {};
  if (page) location.assign(`${prefix}/${page}`);
}

function headline(table, picking) {
  const { game, own, turn } = table.live;
  const { frame, stage } = table;
  if (table.sending) return lead(say(table.sending.unsure ? "checking" : "sending"));
  if (table.loading && !table.aside) return lead(say("loading"));
  if (table.exploring) {
    const stuck = frame.fated ? say("fated") : frame.turn === null && say("line-over");
    return stuck
      ? lead(stuck)
      : lead(`${game.seats[frame.turn].side} ·`, prompt(picking, frame.draft));
  }
  if (stage?.kind === "past") return lead(say("past"));
  if (stage?.kind === "preview") return [lead(say("preview")), frame.warnings.map((w) => note(w))];
  if (!turn) {
    const [first, ...rest] = game.status;
    return [
      lead(first, !own && game.live && say("watching")),
      rest.map((line) => h("p", {}, line)),
    ];
  }
  const takingTurns = session.demo && !game.seats.some((seat) => seat.computer);
  const asking = picking.choices.length > 0 && prompt(picking, frame.draft);
  return lead(takingTurns ? game.status[0] : say("your-move"), asking);
}

/** What has happened in the game while the board showed something else. */
function meanwhile(table) {
  const { board, game, turn } = table.live;
  if (game.version === table.leftAt) return turn && note(say("your-move-waits"));
  const news = game.live ? [...board.told, turn ? say("your-move") : game.status[0]] : game.status;
  return note(h("b", {}, say("in-game")), " ", news.join(" "));
}

function absences({ game }) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const when = (seconds) => new Date(seconds * 1000).toLocaleString(session.language, style);
  return game.seats
    .filter((seat) => seat.awayUntil)
    .map((seat) => note(h("bdi", {}, seat.name), ` ${say("away-until")} ${when(seat.awayUntil)}.`));
}

export function status(table, picking) {
  const { about, game, own } = table.live;
  const answerable = own?.offer && table.may("answer");
  const rematchFate = own?.rematch?.state === "possible" && own.rematch.said;
  const cautions = table.aside || table.stage?.frame.warnings.length ? [] : game.notes;
  const notes = [!answerable && game.offer, rematchFate, ...cautions];
  return [
    headline(table, picking),
    table.aside && meanwhile(table),
    notes.filter(Boolean).map((text) => note(unbroken(text))),
    !table.stage && absences(table.live),
    table.exploring && h("p.muted", {}, say("exploring"), " ", about.exploreNote),
  ];
}

export function choices(table) {
  const { own, turn } = table.live;
  const { offer, stage } = table;
  if (stage?.kind === "preview") {
    return [
      control(table, "confirm", () => table.send(table.stage.move), ".primary"),
      control(table, "cancel", () => table.cancel()),
    ];
  }
  const pass = () => table.choose(table.offer.pass);
  const { state, id } = (!stage && own?.rematch) || {};
  const harder = state === "possible" && table.may("next-level");
  return [
    offer?.draft && control(table, "end-turn", pass, ".primary"),
    offer?.draft && control(table, "start-over", () => table.startOver()),
    offer?.pass && !offer.draft && control(table, "pass", pass, ".minor"),
    table.plannable && control(table, "save-plan", () => table.plan(), ".primary"),
    harder && control(table, "next-level", () => rematch(table, "next-level"), ".primary"),
    state === "possible" &&
      control(table, "rematch", () => rematch(table), harder ? "" : ".primary"),
    state === "started" && !table.rematchBegan && gameLink(id, say("rematch-started")),
    !stage && !turn && own?.next && !session.demo && gameLink(own.next, say("next-game")),
  ];
}

export function told(table) {
  const { frame } = table;
  const couldPlan = table.exploring && table.may("plan") && table.at === table.end;
  return [
    frame.told.map((sentence) => h("p", {}, sentence)),
    h("p.unseen", {}, frame.score),
    couldPlan && !table.plannable && h("p", {}, say("plan-hint")),
  ];
}

/** Each turn has a number. A plague, a forced pass or a resignation has none. */
export function moves(table) {
  const { about, game } = table.live;
  const move = (number, text, seat, current, onclick) =>
    h(
      "button.move",
      { onclick, "aria-current": current && "step", "data-number": seat !== null && number },
      seat !== null && h("img", { src: about.seats[seat], alt: game.seats[seat].side }),
      text,
    );
  let turns = 0;
  if (!table.exploring) {
    return game.log.map(([text, seat], n) =>
      move((turns += seat !== null), text, seat, n + 1 === table.at, () => table.goTo(n + 1)),
    );
  }
  turns = game.log.slice(0, table.at).filter(([, seat]) => seat !== null).length;
  return table.branches.map((end, row) =>
    h(
      "div.line",
      {},
      lineTo(end).map((each, n) =>
        move(turns + n + 1, each.text, each.seat, each === table.stage.leaf, () =>
          table.visit(lineTo(table.branches[row])[n]),
        ),
      ),
    ),
  );
}

export function plans(table) {
  const lines = (table.aside ? [] : (table.live.own?.plans ?? [])).map(({ id, text }) =>
    h(
      "div.plan",
      { "data-plan": id },
      h("code", {}, unbroken(text)),
      control(table, "delete", () => table.act("unplan", { id })),
    ),
  );
  return lines.length ? [h("h2", {}, say("plans")), ...lines] : [];
}
