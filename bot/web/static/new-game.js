// The form that starts a game.

import { fill, h, rich } from "./dom.js";
import { follow } from "./entries.js";
import { attempt, closeDialog, openDialog } from "./frame.js";
import { get, post, Refused, say, session } from "./server.js";

const items = (pairs, chosen) =>
  pairs.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
const select = (pairs, chosen) => h("select", {}, items(pairs, chosen));
const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

/** With `from`, the game begins at a position of another, and takes that one's options. */
export async function openNewGame(refresh, from = null) {
  const form = await attempt(() => get("new"));
  if (!form || document.querySelector("dialog[open]")) return;
  const game = select(
    form.games.map(({ name }) => [name, session.words[`game-${name}`]]),
    from?.game,
  );
  const side = from && select(from.sides, from.seat);
  const fits = ([value]) => !from || !/:any/.test(value);
  const opponents = [0, 1].map(() =>
    h(
      "select",
      {},
      form.opponents.map(([label, pairs]) => h("optgroup", { label }, items(pairs.filter(fits)))),
    ),
  );
  const clock = select([...form.clocks, ["", say("other-clock")]]);
  const typedClock = h("input", { placeholder: "2d, 15m+10s", autocapitalize: "none" });
  const first = select(form.firsts);
  const rated = h("input", { type: "checkbox", role: "switch" });
  const counts = Array.from({ length: form.mostKept }, (_, n) => [`${n + 1}`, `${n + 1}`]);
  const keep = select([["0", say("just-once")], ...counts]);
  const [own, place, problem] = [h("div.fields"), h("p.muted"), h("p.note", { role: "alert" })];
  const rows = {
    third: field(say("third-player"), opponents[1]),
    typed: field(say("typed-clock"), typedClock),
    rated: h("label.setting", {}, say("rated"), rated),
    keep: field(say("keep"), keep),
  };
  const rules = () => form.games.find(({ name }) => name === game.value);
  const chosen = () => opponents.slice(0, rules().seats - 1).map(({ value }) => value);
  let [options, thirdChosen] = [[], false];

  function update({ target } = { target: game }) {
    if (target === game) {
      options = rules().options.map((each) => [each, select(each.values, each.usual)]);
      own.replaceChildren(...options.map(([{ label }, control]) => field(label, control)));
    }
    // Until it is chosen, the third seat follows the second. After a person, it is for anyone.
    thirdChosen ||= target === opponents[1];
    if (target === opponents[0] && !thirdChosen)
      opponents[1].value = target.value.replace(
        /^(\d+):\d+$/,
        from ? "computer:medium" : "$1:anyone",
      );
    const inServer = opponents.find((each, n) => /^\d/.test(chosen()[n] ?? ""));
    const group = inServer?.selectedOptions[0].parentElement.label;
    fill(place, group ? `${say("posted-in")} ${group}` : form.note && rich(form.note));
    rows.third.hidden = rules().seats < 3;
    rows.typed.hidden = Boolean(clock.value);
    rows.rated.hidden = !chosen().every((value) => /^\d+:(?!guest)/.test(value));
    rows.keep.hidden = !chosen().every((value) => /:any/.test(value));
    problem.hidden = true;
  }

  async function start({ currentTarget }) {
    currentTarget.disabled = true;
    try {
      const answer = await post(from?.path ?? "new", {
        ...(from && { ...from.place, seat: Number(side.value) }),
        game: game.value,
        opponents: chosen(),
        options: Object.fromEntries(options.map(([{ name }, { value }]) => [name, value])),
        clock: clock.value || typedClock.value,
        first: first.value,
        rated: !rows.rated.hidden && rated.checked,
        keep: rows.keep.hidden ? 0 : Number(keep.value),
      });
      closeDialog();
      follow(answer, refresh);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(problem, rich(error.message));
      problem.hidden = currentTarget.disabled = false;
    }
  }

  const more = h("div.fields", {}, own, field(say("who-first"), first), rows.rated, rows.keep);
  openDialog(
    say(from ? "play-from" : "new-game"),
    from ? field(say("your-side"), side) : field(say("game"), game),
    field(say("opponent"), opponents[0]),
    rows.third,
    place,
    field(say("clock"), clock),
    rows.typed,
    !from && h("details", {}, h("summary", {}, say("more-options")), more),
    problem,
    h("button.primary", { onclick: start }, say("start-game")),
  ).addEventListener("change", update);
  update();
}
