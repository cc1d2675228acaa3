// What opens over a game.

import { button, h, prose, rich } from "./dom.js";
import { closeDialog, openDialog, tell } from "./frame.js";
import { get, post, say } from "./server.js";

const image = ({ picture, alt }) => h("img.wide", { src: picture, alt });

/** Open at once, and fill in when the answer comes. */
async function openWith(title, waiting, request, contentOf) {
  const body = openDialog(title, waiting && h("p", {}, waiting), h("progress"));
  const content = await request.then(contentOf, (error) => [h("p", {}, rich(error.message))]);
  body.replaceChildren(...content.flat());
}

export function rules(table) {
  // The text's first line is its title.
  const contentOf = (found) => [prose(found.text).slice(1), image(found)];
  return openWith(say("rules"), null, get(`${table.path}/rules`), contentOf);
}

export function review(table) {
  const exploreFrom = (at) => () => {
    closeDialog();
    table.explore(at);
  };
  return openWith(say("review"), say("reviewing"), post(`${table.path}/review`), (found) => [
    image(found.chart),
    ...found.points.map((point) => [
      h("p", {}, point.text),
      image(point),
      button(say("explore-here"), exploreFrom(point.at)),
    ]),
    found.notes.map((note) => h("p.muted", {}, note)),
  ]);
}

export function resign(table) {
  function confirmed() {
    closeDialog();
    table.act("resign");
  }
  const buttons = [
    button(say("resign"), confirmed, ".danger"),
    button(say("keep-playing"), closeDialog),
  ];
  openDialog(say("resign-sure"), h("div.buttons", {}, buttons));
}

export async function share(table) {
  const link = await table.act("share");
  if (!link) return;
  const field = h("input", { value: link.url, readonly: true, "aria-label": say("share") });
  async function copy({ target }) {
    field.select();
    await navigator.clipboard?.writeText(link.url).then(
      () => (target.textContent = say("copied")),
      () => {},
    );
  }
  async function withdraw() {
    closeDialog();
    if (await table.act("unshare")) tell(say("unshared"));
  }
  const buttons = [button(say("copy"), copy, ".primary"), button(say("unshare"), withdraw)];
  openDialog(say("share"), h("p", {}, say("share-text")), field, h("div.buttons", {}, buttons));
}
