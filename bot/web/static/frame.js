// What is around every screen: the top bar, the settings, dialogs and passing messages.

import { soundIsOn } from "./attention.js";
import { button, DOUBLE_TAP, fill, h, icon, iconButton, rich } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { post, prefix, Refused, say, session } from "./server.js";

const toast = h("p.toast", { role: "alert" });
let toastTimer;

export function tell(text) {
  fill(toast, rich(text));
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

export const homeLink = () => h("a.button.primary", { href: `${prefix}/` }, say("my-games"));

export function showMessage(text, ...ways) {
  const main = h("main.narrow", {}, h("p.message", {}, rich(text)), ways, privacyLink());
  showScreen(h("h1", {}, "hexhost"), main);
}

export function setTheme(fallback) {
  const root = document.documentElement;
  root.dataset.theme = preference("theme") ?? fallback;
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).backgroundColor;
}

/** Returns the dialog's body. */
export function openDialog(title, ...content) {
  const body = h("div.body", {}, ...content);
  const openedAt = performance.now();
  // The second half of a double tap must not close what the first has opened.
  const beside = ({ target }) => target === dialog && performance.now() - openedAt > DOUBLE_TAP;
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => beside(event) && closeDialog(),
    },
    h("div.title", {}, h("h2", {}, title), iconButton("close", say("close"), closeDialog)),
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
  return body;
}

/** What it uncovers has just appeared, too. */
export function closeDialog() {
  document.querySelector("dialog[open]")?.close();
  document.body.classList.add("uncovered");
  setTimeout(() => document.body.classList.remove("uncovered"), DOUBLE_TAP);
}

export function askFirst(question, yes, no, action) {
  const buttons = [
    button(yes, () => (closeDialog(), action()), ".danger"),
    button(no, closeDialog),
  ];
  openDialog(question, h("div.buttons", {}, buttons));
}

/** A link with a Copy button, and any other buttons beside that. */
export function copyable(link, label, ...others) {
  const field = h("input", { value: link, readonly: true, "aria-label": label });
  async function copy({ target }) {
    field.select();
    await navigator.clipboard?.writeText(link).then(
      () => (target.textContent = say("copied")),
      () => {},
    );
  }
  return [field, h("div.buttons", {}, button(say("copy"), copy, ".primary"), others)];
}

export const signedIn = () =>
  session.me &&
  !session.demo &&
  h("p.muted", {}, say("signed-in"), " ", h("bdi", {}, session.me.name));

function openSettings() {
  const themes = session.themes.map((name) => [name, session.words[`choice-theme-${name}`]]);
  async function setConfirm({ target }) {
    const confirm = target.checked;
    if (await attempt(() => post("settings", { confirm }))) session.me.confirm = confirm;
    target.checked = session.me.confirm;
  }
  const setSound = ({ target }) => prefer("sound", target.checked ? "" : "off");
  const signOut = () => attempt(() => post("sign-out").then(() => location.assign(`${prefix}/`)));
  const erase = () => attempt(() => post("erase").then(() => location.assign(`${prefix}/erased`)));
  function askToErase() {
    closeDialog();
    askFirst(say("erase-sure"), say("erase"), say("cancel"), erase);
  }
  openDialog(
    say("settings"),
    session.me && toggle("confirm-moves", session.me.confirm, setConfirm),
    session.me && toggle("sound", soundIsOn(), setSound),
    choice("language", Object.entries(session.languages)),
    choice("theme", themes),
    signedIn(),
    session.me?.guest && button(say("erase"), askToErase),
    session.me && !session.me.guest && !session.demo && button(say("sign-out"), signOut),
    privacyLink(),
  );
}

const toggle = (label, checked, onchange) =>
  h(
    "label.setting",
    {},
    say(label),
    h("input", { type: "checkbox", role: "switch", checked, onchange }),
  );

function choice(name, options) {
  function onchange({ target }) {
    prefer(name, target.value);
    location.reload();
  }
  const items = [["", say(`default-${name}`)], ...options].map(([value, text]) =>
    h("option", { value, selected: value === preference(name) }, text),
  );
  return h("label.setting", {}, say(name), h("select", { onchange }, items));
}
