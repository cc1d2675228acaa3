// Signs in if the address carries a link's token, then shows the screen that the address names.

import { showCards } from "./card.js";
import { button } from "./dom.js";
import { homeLink, setTheme, showMessage } from "./frame.js";
import { showGame } from "./game.js";
import { showHome, showPrivacy } from "./home.js";
import { showJoin } from "./join.js";
import { get, loadSession, post, prefix, say, session } from "./server.js";
import { showStandings } from "./standings.js";

/** Returns what to say if the visitor then turns out not to be signed in. */
async function signIn(route) {
  const token = new URLSearchParams(location.hash.slice(1)).get("sign-in");
  if (!token) return null;
  const refusal = await post(route, { token }).then(
    () => null,
    (error) => error,
  );
  // Whatever else went wrong, the link is still unused, and it is tried again.
  if (refusal && refusal.code !== "link-spent") throw refusal;
  history.replaceState(null, "", location.pathname + location.search);
  return () => refusal?.message ?? say("no-cookies");
}

/** A player who follows a link for watching their own game gets their seat. */
async function watch(path) {
  const { own } = session.me ? await get(path).catch(() => ({})) : {};
  if (own) history.replaceState(null, "", `${prefix}/game/${own}${location.search}`);
  showGame(own ? `game/${own}` : path);
}

async function start(route) {
  setTheme("dark");
  const excuse = await signIn(route).catch((error) => {
    if (error.code !== "guest-would-be-lost") throw error;
    return error;
  });
  await loadSession();
  setTheme(session.theme);
  if (excuse instanceof Error) {
    const anyway = button(say("sign-in-anyway"), () => keepTrying("sign-in?anyway"), ".danger");
    showMessage(excuse.message, homeLink(), anyway);
    return;
  }
  const path = location.pathname.slice(prefix.length + 1);
  if (path.startsWith("watch/")) await watch(path);
  else if (excuse && !session.me) showMessage(excuse());
  else if (path === "join") await showJoin();
  else if (path === "erased") showMessage(say("erased"));
  else if (path === "privacy") await showPrivacy();
  else if (/^(tournament|series|league|ladder|shared)\//.test(path)) await showStandings(path);
  else if (/^(learn|puzzles?)\//.test(path)) await showCards(path);
  else if (path) showGame(path);
  else await showHome();
}

function keepTrying(route = "sign-in") {
  start(route).catch((error) => {
    document.body.textContent = error.code === "unreachable" ? "…" : error.message;
    setTimeout(keepTrying, 3000, route);
  });
}

addEventListener("hashchange", () => location.hash && location.reload());
// A key that is held down must not press whichever button comes next.
addEventListener("keydown", (e) => e.repeat && e.key === "Enter" && e.preventDefault(), true);
keepTrying();
