// Signs in if the address carries a link's token, then shows the screen that the address names.

import { showCards } from "./card.js";
import { setTheme, showMessage } from "./frame.js";
import { showGame } from "./game.js";
import { showHome, showPrivacy } from "./home.js";
import { showLadder } from "./ladder.js";
import { loadSession, post, prefix, session } from "./server.js";

async function signIn() {
  const token = new URLSearchParams(location.hash.slice(1)).get("sign-in");
  if (!token) return null;
  const refusal = await post("sign-in", { token }).then(
    () => null,
    (error) => error,
  );
  // Whatever else went wrong, the link is still unused, and it is tried again.
  if (refusal && refusal.code !== "link-spent") throw refusal;
  history.replaceState(null, "", location.pathname);
  return refusal;
}

async function start() {
  setTheme("dark");
  const refusal = await signIn();
  await loadSession();
  const path = location.pathname.slice(prefix.length + 1);
  if (refusal && !session.me && !path.startsWith("watch/")) showMessage(refusal.message);
  else if (path === "privacy") await showPrivacy();
  else if (path.startsWith("ladder/")) await showLadder(path);
  else if (/^(learn|puzzles)\//.test(path)) await showCards(path);
  else if (path) showGame(path);
  else showHome();
}

addEventListener("hashchange", () => location.hash && location.reload());
start().catch((error) => {
  document.body.textContent = error.code === "unreachable" ? "…" : error.message;
  setTimeout(start, 3000);
});
