// What is around every screen: the top bar, the settings, dialogs and passing messages.

import { button, h, icon, iconButton, rich } from "./dom.js";
import { post, prefix, Refused, say, session } from "./server.js";

const toast = h("p.toast", { role: "alert" });
let toastTimer;

export function tell(text) {
  toast.replaceChildren(...rich(text).filter(Boolean));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), 6000);
}

/** Run an action, and say why if it is refused. */
export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    tell(error.message);
    return undefined;
  }
}

export function showScreen(heading, main, ...tools) {
  const home = h("a.icon", { href: `${prefix}/`, "aria-label": say("my-games") }, icon("home"));
  const settings = iconButton("settings", say("settings"), openSettings);
  document.body.replaceChildren(h("header", {}, home, heading, tools, settings), main, toast);
}

export const privacyLink = () =>
  h("p.message", {}, h("a", { href: `${prefix}/privacy` }, say("privacy")));

export function showMessage(text) {
  const main = h("main.narrow", {}, h("p.message", {}, rich(text)), privacyLink());
  showScreen(h("h1", {}, "hexhost"), main);
}

export function setTheme(fallback) {
  document.documentElement.dataset.theme = localStorage.theme ?? fallback;
}

/** Returns the dialog's body. */
export function openDialog(title, ...content) {
  const body = h("div.body", {}, ...content);
  const close = iconButton("close", say("close"), () => dialog.close());
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && dialog.close(),
    },
    h("div.title", {}, h("h2", {}, title), close),
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
  return body;
}

export const closeDialog = () => document.querySelector("dialog")?.close();

function openSettings() {
  const themes = session.themes.map((name) => [name, session.words[`choice-theme-${name}`]]);
  const confirming = h("input", {
    type: "checkbox",
    role: "switch",
    checked: Boolean(session.me?.confirm),
    onchange: async ({ target }) => {
      if (await attempt(() => post("settings", { confirm: target.checked }))) {
        session.me.confirm = target.checked;
      }
      target.checked = session.me.confirm;
    },
  });
  const signOut = () => attempt(() => post("sign-out").then(() => location.assign(`${prefix}/`)));
  openDialog(
    say("settings"),
    session.me && h("label.setting", {}, say("confirm-moves"), confirming),
    choice("language", Object.entries(session.languages), session.language),
    choice("theme", themes, document.documentElement.dataset.theme),
    session.me && !session.demo && button(say("sign-out"), signOut),
    privacyLink(),
  );
}

function choice(name, options, current) {
  function onchange({ target }) {
    localStorage[name] = target.value;
    location.reload();
  }
  const items = options.map(([value, text]) =>
    h("option", { value, selected: value === current }, text),
  );
  return h("label.setting", {}, say(name), h("select", { onchange }, items));
}
