// Each player's name, score and clock. Clocks are counted down against the server's time.

import { h } from "./dom.js";
import { now, say } from "./server.js";

export const HURRY = 20; // seconds

export function timeLeft(left) {
  const seconds = Math.max(0, Math.ceil(left));
  const [days, hours] = [Math.floor(seconds / 86400), Math.floor(seconds / 3600) % 24];
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  if (days) return `${days} ${say("days")}${hours ? ` ${hours} ${say("hours")}` : ""}`;
  if (hours) return `${hours} ${say("hours")} ${two(seconds / 60)}`;
  return `${Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** The seconds that the player on turn has left, if their clock runs. */
export const secondsLeft = (game) =>
  game.live && game.deadline ? game.deadline - Math.max(now(), game.awayUntil ?? 0) : null;

/** The score and the turn are those of the position on show. */
export function seat(frame, number, icon, name, below) {
  return h(
    frame.turn === number ? "div.seat.on-turn" : "div.seat",
    {},
    h("img", { src: icon, alt: "" }),
    h("span.who", {}, h("bdi.name", {}, name), below),
    h("b.score", {}, frame.scores[number]),
  );
}

/** The clocks are always the game's own. */
export function gameSeats({ about, game, own, board }, frame) {
  return game.seats.map(({ name, side, bank, computer }, number) => {
    const left = number === game.turn ? secondsLeft(game) : null;
    const away = left !== null && game.awayUntil > now();
    const timed = game.live && bank !== null && !computer && !board.standings[number];
    const state = left === null || away ? "" : left < HURRY ? ".hurry" : ".running";
    const below = timed
      ? h(`span.time${state}`, { role: "timer" }, away ? say("away") : timeLeft(left ?? bank))
      : h("span.muted", {}, board.standings[number] || side);
    const mine =
      own?.seat === number && h("span.muted", {}, timed ? say("you") : `(${say("you")})`);
    return seat(frame, number, about.seats[number], name, h("span.below", {}, below, mine));
  });
}
