// The players' clocks, counted down against the server's time.

import { fill, h } from "./dom.js";
import { now, say } from "./server.js";

const HURRY = 20; // seconds

export function timeLeft(left) {
  const seconds = Math.max(0, Math.ceil(left));
  const [days, hours] = [Math.floor(seconds / 86400), Math.floor(seconds / 3600) % 24];
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  if (days) return `${days} ${say("days")}${hours ? ` ${hours} ${say("hours")}` : ""}`;
  if (hours) return `${hours} ${say("hours")} ${two(seconds / 60)}`;
  return `${Math.floor(seconds / 60)}:${two(seconds)}`;
}

export function showClocks(element, { about, game }) {
  const clocks = game.seats.map((seat, number) => {
    if (!game.live || seat.bank === null || seat.computer) return null;
    const running = number === game.turn && game.deadline;
    const left = running ? game.deadline - Math.max(now(), game.awayUntil ?? 0) : seat.bank;
    const away = running && game.awayUntil > now();
    return h(
      `div.clock${running && !away ? ".running" : ""}${running && left < HURRY ? ".hurry" : ""}`,
      { role: "timer", "aria-label": `${seat.name}, ${seat.side}` },
      h("img", { src: about.seats[number], alt: "" }),
      h("span.name", {}, seat.name),
      h("span.time", {}, away ? say("away") : timeLeft(left)),
    );
  });
  fill(element, clocks);
}
