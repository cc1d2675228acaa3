// What opens over a game.

import { button, fill, h, prose, rich } from "./dom.js";
import { askFirst, closeDialog, copyable, openDialog, signedIn, tell } from "./frame.js";
import { discordLink } from "./home.js";
import { get, pause, say } from "./server.js";

const image = ({ picture, alt }) => h("img.wide", { src: picture, alt });

/** Open at once, and fill in when the answer comes. */
async function openWith(title, request, contentOf) {
  const body = openDialog(title, h("progress"));
  const content = await request.then(contentOf, (error) => [h("p", {}, rich(error.message))]);
  fill(body, content);
}

function rules(table) {
  // The text's first line is its title.
  const contentOf = (found) => [prose(found.text).slice(1), image(found)];
  return openWith(say("rules"), get(`${table.path}/rules`), contentOf);
}

async function share(table) {
  const link = await table.act("share");
  if (!link) return;
  async function withdraw() {
    closeDialog();
    if (await table.act("unshare")) tell(say("unshared"));
  }
  const field = copyable(link.url, say("share"), button(say("unshare"), withdraw));
  openDialog(say("share"), h("p", {}, say("share-text")), field);
}

/** The rare actions. While the board shows something else, none of them acts on the game. */
export function menu(table, study) {
  const { game, own } = table.live;
  const item = (label, action, kind = "") =>
    button(say(label), () => (closeDialog(), action()), kind);
  const may = (action) => !table.aside && table.may(action);
  const resign = () =>
    askFirst(say("resign-sure"), say("resign"), say("keep-playing"), () => table.act("resign"));
  const items = [
    item("rules", () => rules(table)),
    !game.live && table.end > 0 && item(table.replaying ? "stop" : "replay", () => replay(table)),
    game.reviewable && item("review", () => study.openReview()),
    study.mayPlayFromHere && item("play-from", () => study.playFromHere()),
    own?.shareable && item("share", () => share(table)),
    may("undo") && item("undo", () => table.act("undo")),
    may("draw") && !own.offer && item("draw", () => table.act("draw")),
    may("resign") && item("resign", resign),
  ];
  openDialog(
    say("menu"),
    items,
    h("p.muted", {}, table.live.about.terms),
    signedIn(),
    discordLink(),
  );
}

/** Step through the game by itself, until it ends or anything else is pressed. */
async function replay(table) {
  const run = (table.replaying = table.replaying ? null : {});
  if (run) table.go(null);
  for (let at = 0; run && table.replaying === run && at <= table.end; at += 1) {
    await table.goTo(at);
    await pause(700);
    if (table.at !== at || table.exploring) break;
  }
  if (table.replaying === run) table.replaying = null;
}
