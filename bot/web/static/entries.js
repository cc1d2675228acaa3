// One entry of a list, and what comes of pressing one of its buttons.

import { h } from "./dom.js";
import { askFirst, attempt, closeDialog, copyable, openDialog } from "./frame.js";
import { timeLeft } from "./seats.js";
import { now, post, prefix, say, session } from "./server.js";

export function entry({ title, details, picture, page, deadline, mine, buttons = [] }, refresh) {
  const body = h(
    `${page ? "a" : "div"}.listed`,
    { href: page && `${prefix}/${page}` },
    h("img.cover", { src: `${prefix}/${picture}`, alt: "", loading: "lazy" }),
    h(
      "span.what",
      {},
      h("b", {}, title),
      details.map((line) => h("span.muted", {}, line)),
    ),
    deadline && h("span.time", {}, timeLeft(deadline - now())),
  );
  const controls = buttons.map(({ label, path, body, primary, asks }) => {
    async function send() {
      control.disabled = true;
      const answer = await attempt(() => post(path, body));
      control.disabled = false;
      if (answer && control.closest("dialog")) closeDialog();
      follow(answer, refresh);
    }
    const onclick = asks ? () => askFirst(asks, label, say("cancel"), send) : send;
    const control = h(primary ? "button.primary" : "button", { onclick, "data-path": path }, label);
    return control;
  });
  return h(mine ? "div.entry.mine" : "div.entry", {}, body, h("div.buttons", {}, controls));
}

/** Go to the game if it has begun. Otherwise show what there is to show, over fresh lists. */
export function follow({ page, links, said, until, near } = {}, refresh) {
  if (page) return location.assign(`${prefix}/${page}`);
  if (links) {
    const style = { dateStyle: "medium", timeStyle: "short" };
    const when = new Date(until * 1000).toLocaleString(session.language, style);
    const note = h("p.muted", {}, `${say("link-until")} ${when}.`);
    const fields = links.map((link) => copyable(link, say("invite")));
    openDialog(say("invite"), h("p", {}, said), fields, note);
  } else if (near?.length) {
    const entries = near.map((each) => entry(each, refresh));
    openDialog(say("near"), h("p", {}, say("near-text")), entries);
  }
  return refresh();
}
