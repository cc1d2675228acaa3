// My lists, and the lessons and puzzles; in the demo, the choice of a game.

import { markTab } from "./attention.js";
import { button, fill, h, prose } from "./dom.js";
import { entry, follow } from "./entries.js";
import { attempt, privacyLink, showMessage, showScreen, signedIn } from "./frame.js";
import { openNewGame } from "./new-game.js";
import { get, onWaking, post, prefix, say, session } from "./server.js";

const REFRESH = 15_000;
const EXPECTING = 4000; // while a game of mine may start at any moment

export async function showHome() {
  if (!session.me) return showMessage(say("signed-out"));
  const main = h(session.demo ? "main.wide" : "main.narrow");
  let timer;

  function render({ lists, learning, idle, expecting }) {
    const mine = lists.some(([, entries]) => entries.some((each) => each.mine));
    markTab("hexhost", !session.demo && mine && "turn");
    const newGame = () => openNewGame(refresh);
    fill(
      main,
      signedIn(),
      !session.me.guest && button(say("new-game"), newGame, session.demo ? "" : ".primary"),
      session.demo && demo(learning),
      !session.demo &&
        idle &&
        h("p.message", {}, say(session.me.guest ? "guest-idle" : "no-games")),
      !session.demo &&
        lists.map(([title, entries]) => [
          h("h2", {}, title),
          entries.map((each) => entry(each, refresh)),
        ]),
      session.demo ? h("p.message", {}, discordLink()) : lessons(learning),
      privacyLink(),
    );
    later(expecting ? EXPECTING : REFRESH);
  }

  function later(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(refresh, document.hidden ? REFRESH : milliseconds);
  }

  const refresh = () =>
    get("home").then(render, (error) =>
      error.code === "signed-out" ? showMessage(error.message) : later(REFRESH),
    );

  const first = await get("home");
  showScreen(h("h1", {}, say(session.demo ? "demo-title" : "my-games")), main);
  render(first);
  return onWaking(refresh);
}

export const cover = (game) => h("img.cover", { src: `${prefix}/static/${game}.png`, alt: "" });

function ways({ game, lesson, puzzles }) {
  const link = (path, label, detail) =>
    h("a.button", { href: `${prefix}/${path}/${game}` }, say(label), " ", h("small", {}, detail));
  const links = [link("learn", "lesson", lesson), link("puzzles", "puzzles", puzzles)];
  return h("div.learning", {}, links);
}

function lessons(learning) {
  const cards = learning.map((each) =>
    h(
      "section.offer.small",
      { "aria-label": session.words[`game-${each.game}`] },
      cover(each.game),
      h(
        "div",
        {},
        h("b", {}, session.words[`game-${each.game}`]),
        h("p.muted", {}, session.words[`pitch-${each.game}`]),
      ),
      ways(each),
    ),
  );
  return [h("h2", {}, say("learn")), ...cards];
}

function demo(learning) {
  const start = (game, computer) => () =>
    attempt(async () => follow(await post("demo", { game, computer })));
  const cards = learning.map((each) =>
    h(
      "section.offer",
      { "aria-label": session.words[`game-${each.game}`] },
      cover(each.game),
      h("h2", {}, session.words[`game-${each.game}`]),
      h("p.muted", {}, session.words[`pitch-${each.game}`]),
      h(
        "div.buttons",
        {},
        button(say("demo-computer"), start(each.game, true), ".primary"),
        button(say("demo-friend"), start(each.game, false)),
      ),
      ways(each),
    ),
  );
  return h("div.offers", {}, cards);
}

export const discordLink = () =>
  session.demo && h("a", { href: session.demo.discord, target: "discord" }, say("demo-discord"));

export async function showPrivacy() {
  // The text's first line is its title.
  const text = prose((await get("privacy")).said).slice(1);
  showScreen(h("h1", {}, say("privacy")), h("main.narrow.notice", {}, text));
}
