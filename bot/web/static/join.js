// Where a guest's link leads. Nothing is used up until a button is pressed.

import { button, fill, h, rich } from "./dom.js";
import { homeLink, privacyLink, showMessage, showScreen } from "./frame.js";
import { cover } from "./home.js";
import { prefer, preference } from "./preferences.js";
import { post, prefix, Refused, say, session } from "./server.js";

/** With this and its link, a browser can get its seat back. */
function secret() {
  if (!preference("secret")) prefer("secret", crypto.getRandomValues(new Uint32Array(6)).join("-"));
  return preference("secret");
}

export async function showJoin() {
  const token = new URLSearchParams(location.hash.slice(1)).get("guest") ?? "";
  async function enter(name, ready) {
    const { page } = await post("join", { token, secret: secret(), name, ready });
    location.replace(`${prefix}/${page}`);
  }
  let invitation;
  try {
    invitation = await post("invitation", { token }).catch((error) => {
      // A guest comes back to their game by the only link that they have.
      if (error.code === "guest-link-spent" && navigator.cookieEnabled) return enter("", true);
      throw error;
    });
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unreachable") throw error;
    showMessage(error.message, session.me && homeLink());
  }
  if (!invitation) return;
  const name = h("input", {
    value: session.me?.name,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const problem = h("p.note", { role: "alert", hidden: true });
  const buttons = [
    button(say("join"), () => join(true), ".primary"),
    button(say("lesson-first"), () => join(false)),
  ];

  async function join(ready) {
    if (buttons[0].disabled) return;
    for (const each of buttons) each.disabled = true;
    fill(problem, say("sending"));
    problem.hidden = false;
    try {
      await enter(name.value, ready);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(problem, rich(error.message));
      for (const each of buttons) each.disabled = false;
    }
  }
  name.addEventListener(
    "keydown",
    ({ key, isComposing }) => key === "Enter" && !isComposing && join(true),
  );

  const card = h(
    "section.offer",
    {},
    cover(invitation.game),
    h("h2", {}, invitation.title),
    h("p.muted", {}, session.words[`pitch-${invitation.game}`]),
  );
  const main = h(
    "main.narrow",
    {},
    card,
    h("p.muted", {}, invitation.terms),
    h("label.field", {}, h("span", {}, say("your-name")), name),
    problem,
    buttons,
    h("p.muted", {}, navigator.cookieEnabled ? rich(invitation.note) : say("guest-no-cookies")),
    privacyLink(),
  );
  for (const each of buttons) each.disabled = !navigator.cookieEnabled;
  showScreen(h("h1", {}, "hexhost"), main);
}
