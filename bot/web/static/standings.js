// A competition's standings and games. On a ladder, a button stands by those whom I may challenge.

import { button, fill, h } from "./dom.js";
import { attempt, closeDialog, openDialog, setTheme, showMessage, showScreen } from "./frame.js";
import { get, onWaking, post, prefix, Refused, say, session } from "./server.js";

const REFRESH = 15_000;
const FINAL = [
  "signed-out",
  "not-your-ladder",
  "not-a-member",
  "no-such-competition",
  "not-shared",
];

export async function showStandings(path) {
  const main = h("main.narrow");
  const heading = h("div.heading");
  let query = Object.fromEntries(new URLSearchParams(location.search));
  let drawn = "";

  async function load(wanted = query) {
    const before = query;
    const shown = await get(path, wanted);
    if (wanted === before && query !== before) return shown; // a refresh that has been overtaken
    if (wanted !== query) history.replaceState(null, "", `?${new URLSearchParams(wanted)}`);
    query = wanted;
    // Drawing it again would close a menu that is open.
    if (drawn === (drawn = JSON.stringify(shown))) return shown;
    document.title = shown.name;
    fill(heading, h("h1", {}, shown.name), h("span.muted", {}, shown.terms));
    fill(
      main,
      about(shown),
      parts(shown),
      places(shown),
      pager(shown),
      tables(shown),
      rules(shown),
    );
    return shown;
  }
  const turnTo = (wanted) => attempt(() => load(wanted).then(() => scrollTo(0, 0)));
  function lost(error) {
    if (!FINAL.includes(error.code)) return;
    clearInterval(refreshing);
    showMessage(error.message);
  }
  const refresh = () => document.hidden || load().catch(lost);

  function parts(shown) {
    const menus = shown.parts.map(({ key, label, value, options }, index) => {
      const wider = Object.fromEntries(shown.parts.slice(0, index).map((p) => [p.key, p.value]));
      return h(
        "select",
        {
          onchange: ({ target }) => turnTo({ ...wider, [key]: target.value }),
          "aria-label": label,
        },
        options.map(([each, text]) => h("option", { value: each, selected: each === value }, text)),
      );
    });
    return h("div.buttons", {}, menus);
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
    setTheme((await load()).theme);
    showScreen(heading, main);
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
function about({ summary, when, advice }) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const time = when && new Date(when[1] * 1000).toLocaleString(session.language, style);
  return [
    h("p.muted", {}, summary, when && ` · ${when[0]} ${time}`),
    advice.length > 0 && h("p.advice", {}, advice.join(" ")),
  ];
}

function tables(shown) {
  const items = shown.tables.map(({ players, detail, page }) => {
    const what = h("span.what", {}, h("b", {}, players), h("span.muted", {}, detail));
    const link = page && h("a.button", { href: `${prefix}/${page}` }, say("watch"));
    return h("li.entry.listed", {}, what, link);
  });
  return items.length > 0 && [h("h2", {}, say("tables")), h("ul.rungs", {}, items)];
}

const rules = ({ how }) => how && h("p.muted", {}, how);
