// The list of my games and ladders, and the lessons and puzzles; in the demo, the choice of a game.

import { markTab } from "./attention.js";
import { button, fill, h, prose, rich } from "./dom.js";
import { attempt, privacyLink, showMessage, showScreen, signedIn } from "./frame.js";
import { timeLeft } from "./seats.js";
import { get, loadSession, now, onWaking, post, prefix, say, session } from "./server.js";

const REFRESH = 15_000;

export function showHome() {
  if (!session.me) {
    showMessage(say("signed-out"));
    return;
  }
  const main = h(session.demo ? "main.wide" : "main.narrow");
  function render() {
    if (!session.me) return showMessage(say("signed-out"));
    markTab("hexhost", !session.demo && session.games.some((game) => game.mine) && "turn");
    fill(
      main,
      signedIn(),
      session.demo ? demo() : myGames(),
      myLadders(),
      lessons(),
      privacyLink(),
    );
  }
  const refresh = () => loadSession().then(render, () => {});
  showScreen(h("h1", {}, say(session.demo ? "demo-title" : "my-games")), main);
  render();
  setInterval(refresh, REFRESH);
  onWaking(refresh);
}

const cover = (game) => h("img.cover", { src: `${prefix}/static/${game}.png`, alt: "" });

function myGames() {
  if (!session.games.length) return h("p.message", {}, rich(say("no-games")));
  return [true, false].map((mine) => {
    const games = session.games.filter((game) => game.mine === mine);
    return games.length ? [h("h2", {}, say(mine ? "yours" : "theirs")), ...games.map(row)] : [];
  });
}

function row(game) {
  return h(
    game.mine ? "a.listed.mine" : "a.listed",
    { href: `${prefix}/game/${game.id}` },
    cover(game.game),
    h("span.what", {}, h("b", {}, game.title), h("span.muted", {}, game.against)),
    game.deadline && h("span.time", {}, timeLeft(game.deadline - now())),
  );
}

function myLadders() {
  const rows = session.ladders.map((ladder) =>
    h(
      "a.listed",
      { href: `${prefix}/ladder/${ladder.id}` },
      cover(ladder.game),
      h("span.what", {}, h("b", {}, ladder.name), h("span.muted", {}, ladder.place)),
    ),
  );
  return rows.length ? [h("h2", {}, say("ladders")), ...rows] : [];
}

function learning(game) {
  const { lesson, puzzles } = session.learning.find((each) => each.game === game);
  const link = (path, label, detail) =>
    h("a.button", { href: `${prefix}/${path}/${game}` }, say(label), " ", h("small", {}, detail));
  const links = [link("learn", "lesson", lesson), link("puzzles", "puzzles", puzzles)];
  return h("div.learning", {}, links);
}

function lessons() {
  const cards = session.learning.map(({ game }) =>
    h(
      "section.offer.small",
      { "aria-label": session.words[`game-${game}`] },
      cover(game),
      h(
        "div",
        {},
        h("b", {}, session.words[`game-${game}`]),
        h("p.muted", {}, session.words[`pitch-${game}`]),
      ),
      learning(game),
    ),
  );
  return session.demo ? [] : [h("h2", {}, say("learn")), ...cards];
}

function demo() {
  const start = (game, computer) => () =>
    attempt(async () => {
      const { id } = await post("demo", { game, computer });
      location.assign(`${prefix}/game/${id}`);
    });
  const cards = session.demo.games.map((game) =>
    h(
      "section.offer",
      { "aria-label": session.words[`game-${game}`] },
      cover(game),
      h("h2", {}, session.words[`game-${game}`]),
      h("p.muted", {}, session.words[`pitch-${game}`]),
      h(
        "div.buttons",
        {},
        button(say("demo-computer"), start(game, true), ".primary"),
        button(say("demo-friend"), start(game, false)),
      ),
      learning(game),
    ),
  );
  return [h("div.offers", {}, cards), h("p.message", {}, discordLink())];
}

export const discordLink = () =>
  session.demo && h("a", { href: session.demo.discord, target: "discord" }, say("demo-discord"));

export async function showPrivacy() {
  // The text's first line is its title.
  const text = prose((await get("privacy")).said).slice(1);
  showScreen(h("h1", {}, say("privacy")), h("main.narrow.notice", {}, text));
}
