// Where a guest's link leads. Nothing is used up until a button is pressed.

import { button, fill, h, rich } from "./dom.js";
import { privacyLink, showMessage, showScreen } from "./frame.js";
import { cover } from "./home.js";
import { post, prefix, Refused, say, session } from "./server.js";

export async function showJoin() {
  const token = new URLSearchParams(location.hash.slice(1)).get("guest") ?? "";
  let invitation;
  try {
    invitation = await post("invitation", { token });
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unreachable") throw error;
    // A guest comes back to their game by the only link that they have.
    return session.me?.guest ? location.replace(`${prefix}/`) : showMessage(error.message);
  }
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
    try {
      const { page } = await post("join", { token, name: name.value, ready });
      location.replace(`${prefix}/${page}`);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(problem, rich(error.message));
      problem.hidden = false;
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
    h("p.muted", {}, navigator.cookieEnabled ? invitation.note : say("guest-no-cookies")),
    privacyLink(),
  );
  for (const each of buttons) each.disabled = !navigator.cookieEnabled;
  return showScreen(h("h1", {}, "hexhost"), main);
}
