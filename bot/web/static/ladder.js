// A ladder's standings, with a button beside each player whom I may challenge.

import { button, fill, h } from "./dom.js";
import { attempt, closeDialog, openDialog, setTheme, showMessage, showScreen } from "./frame.js";
import { get, onWaking, post, prefix, Refused, say, session } from "./server.js";

const REFRESH = 15_000;
const FINAL = ["signed-out", "not-your-ladder", "not-a-member"];

export async function showLadder(path) {
  const main = h("main.narrow");
  let query = {};

  async function load(wanted = query) {
    const ladder = await get(path, wanted);
    query = wanted;
    fill(main, about(ladder), seasons(ladder), places(ladder), pager(ladder), rules(ladder));
    return ladder;
  }
  const turnTo = (wanted) => attempt(() => load(wanted).then(() => scrollTo(0, 0)));
  function lost(error) {
    if (!FINAL.includes(error.code)) return;
    clearInterval(refreshing);
    showMessage(error.message);
  }
  const refresh = () => document.hidden || load().catch(lost);

  function seasons(ladder) {
    const options = ladder.seasons.map(([value, text]) =>
      h("option", { value, selected: value === ladder.season }, text),
    );
    const onchange = ({ target }) => turnTo({ season: target.value });
    return options.length > 0 && h("select", { onchange, "aria-label": say("season") }, options);
  }

  function pager({ previous, next }) {
    const step = (label, first) => button(say(label), () => turnTo({ ...query, first }));
    return h(
      "div.buttons",
      {},
      previous > 1 && step("top", 1),
      previous && step("higher", previous),
      next && step("lower", next),
    );
  }

  function ask(row) {
    async function challenge() {
      closeDialog();
      const game = await attempt(() => post(`${path}/challenge`, { player: row.target }));
      if (game) location.assign(`${prefix}/${game.page}`);
      else refresh();
    }
    const choices = [
      button(say("cancel"), closeDialog),
      button(say("challenge"), challenge, ".primary"),
    ];
    const question = [h("b.advice", {}, row.name), h("p", {}, say("challenge-sure"))];
    openDialog(say("challenge"), question, h("div.buttons", {}, choices));
  }

  function places({ rows }) {
    const items = rows.map((row) =>
      h(
        row.me ? "li.entry.listed.mine" : "li.entry.listed",
        { value: row.place, "aria-current": row.me && "true" },
        h("span.place", {}, row.place),
        h(
          "span.what",
          {},
          h("b", {}, h("bdi", {}, row.name)),
          row.detail && h("span.muted", {}, row.detail),
        ),
        row.medal && h("span.medal", {}, row.medal),
        row.target && button(say("challenge"), () => ask(row), ".primary"),
      ),
    );
    return h("ol.rungs", {}, items);
  }

  try {
    const { name, terms, theme } = await load();
    setTheme(theme);
    showScreen(h("div.heading", {}, h("h1", {}, name), h("span.muted", {}, terms)), main);
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unreachable") throw error;
    showMessage(error.message);
    return;
  }
  main.querySelector(".mine")?.scrollIntoView({ block: "nearest" });
  const refreshing = setInterval(refresh, REFRESH);
  onWaking(refresh);
}

// The advice holds people's names, so it is never read for markup.
function about({ summary, endsAt, advice }) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const end = endsAt && new Date(endsAt * 1000).toLocaleString(session.language, style);
  return [
    h("p.muted", {}, summary, end && ` · ${say("season-ends")} ${end}`),
    advice.length > 0 && h("p.advice", {}, advice.join(" ")),
  ];
}

const rules = ({ how }) => how && h("p.muted", {}, how);
