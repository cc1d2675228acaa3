"""The live page of a tournament, a series, a league or a ladder. One shape serves them all."""

from dataclasses import fields

from bot.host.actor import Watcher
from bot.host.competitions.ladders.standings import Standings as Places
from bot.host.competitions.leagues.standings import Division
from bot.host.competitions.series.standings import Table
from bot.host.competitions.showcase import pages
from bot.host.competitions.showcase.pages import LENGTH, Page
from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.competitions.tournaments.standings import points
from bot.host.matches import visibility
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.store.rows.showcases import Contest
from bot.store.rows.tournaments import Pairing
from bot.text import ladders, phrases
from bot.text import standings as wording
from bot.text.ladders import MEDALS
from bot.text.markup import PLAIN
from bot.web import messages, visits
from bot.web.visits import Visit


async def look(visit: Visit) -> messages.Standings:
    query, path, viewer = visit.request.query, visit.request.match_info, visit.viewer
    wanted = pages.Wanted(
        *(visits.number(query.get(each.name, "0"), each.name) for each in fields(pages.Wanted))
    )
    page = await pages.look(
        visit.host, viewer, path.get("kind", ""), int(path.get("id", 0)), wanted
    )
    shown = _Shown(visit.say, page, viewer if isinstance(viewer, Watcher) else viewer.user_id)
    match body := page.body:
        case Places():
            contest: Contest = body.ladder
            answer = shown.ladder(body)
        case Division():
            contest, answer = body.league, shown.division(body)
        case Table():
            contest, answer = body.series, shown.series(body, max(1, wanted.first))
        case Sheet():
            contest, answer = body.tournament, shown.tournament(body)
    theme = visit.chosen_theme or (await visit.host.server(contest.guild_id)).theme
    return {**answer, "name": contest.name, "theme": theme}


def _blank(terms: str, summary: str) -> messages.Standings:
    return {
        "name": "",
        "theme": "",
        "terms": terms,
        "summary": summary,
        "advice": [],
        "how": None,
        "parts": [],
        "when": None,
        "previous": None,
        "next": None,
        "rows": [],
        "tables": [],
    }


def _row(
    place: int, name: str, details: list[str], medal: int | None, me: bool
) -> messages.Standing:
    return {
        "place": place,
        "name": name,
        "detail": " · ".join(filter(None, details)),
        "medal": MEDALS.get(medal or 0),
        "me": me,
        "target": None,
    }


class _Shown:
    """A page in the words of one viewer, who is a watcher or a person's id."""

    def __init__(self, say: Words, page: Page, viewer: Watcher | int) -> None:
        self.say, self.page, self.viewer = say, page, viewer

    def ladder(self, shown: Places) -> messages.Standings:
        say, ladder = self.say, shown.ladder
        answer = _blank(ladders.terms(say, ladder), ladders.summary(say, shown))
        for row in shown.rows:
            details = [ladders.record(say, row) if row.played else ""]
            details.append(say(f"ladder-note-{row.state}") if row.state else "")
            name = phrases.member_name(say, row.member).display
            answer["rows"].append(_row(row.place, name, details, row.medal, row.mark == "me"))
            answer["rows"][-1]["target"] = str(row.user_id) if row.mark == "target" else None
        if not shown.final:
            answer["how"] = ladders.how_to_climb(say, ladder)
            answer["when"] = self._when("season-ends", ladder.season_ends_at)
        if not isinstance(self.viewer, Watcher):
            answer["advice"] = ladders.advice(say, shown, PLAIN)
        answer["parts"] = self._seasons(shown.season, ladder.season)
        answer["previous"] = max(1, shown.first - LENGTH) if shown.first > 1 else None
        answer["next"] = shown.first + LENGTH if shown.first + LENGTH <= shown.size else None
        answer["tables"] = [
            self._table(" – ".join(n.display for n in phrases.seat_names(say, match)), match)
            for match in self.page.games.values()
        ]
        return answer

    def division(self, shown: Division) -> messages.Standings:
        say, league, sheet = self.say, shown.league, shown.sheet
        answer = _blank(ladders.terms(say, league), wording.division_title(say, shown))
        for row in sheet.standings:
            details = [wording.points(say, row.points), *wording.notes(say, shown, row.seed)]
            medal = sheet.medals.get(row.seed) if shown.final else None
            won = medal if shown.number == 1 or medal == 1 else None
            answer["rows"].append(self._entrant(sheet, row.seed, row.place, details, won))
        for place, member in enumerate(shown.waiting, 1):
            name = phrases.member_name(say, member).display
            answer["rows"].append(_row(place, name, [], None, member.user_id == self.viewer))
        if shown.season == league.season:
            starts, ends = self._when("starts", league.starts_at), league.ends_at
            answer["when"] = (
                None if league.blocked_at else self._when("season-ends", ends) or starts
            )
            answer["advice"] = [] if answer["when"] else [wording.whats_next(say, league, PLAIN)]
        divisions = [(n, say("league-division", number=n)) for n in range(1, shown.count + 1)]
        answer["parts"] = self._seasons(shown.season, league.season)
        answer["parts"] += self._part("division", shown.number, divisions)
        answer["advice"] += wording.own_part(say, shown)
        answer["how"] = f"{wording.how_it_works(say, league)} {say('league-unfinished')}"
        answer["tables"] = [self._pairing(sheet, t, "league-on-time") for t in sheet.tables]
        return answer

    def series(self, table: Table, first: int) -> messages.Standings:
        say = self.say
        answer = _blank(
            ladders.terms(say, table.editions[0]), wording.repeats(say, table.series).rstrip(".")
        )
        for row in table.rows:
            name, me = (
                phrases.member_name(say, row.member).display,
                row.member.user_id == self.viewer,
            )
            answer["rows"].append(_row(row.place, name, [wording.total(say, row)], None, me))
        if (latest := table.editions[0]).status == "signup":
            answer["when"] = self._when("starts", latest.starts_at)
        answer["advice"] = [*map(say, table.notes)]
        running = (each for each in table.editions if each.status == "running")
        answer["advice"] += [say("web-edition-on", name=PLAIN.name(each.name)) for each in running]
        answer["parts"], answer["how"] = self._editions(0), say("series-scoring")
        answer["previous"] = max(1, first - LENGTH) if first > 1 else None
        answer["next"] = first + LENGTH if table.more else None
        return answer

    def tournament(self, sheet: Sheet) -> messages.Standings:
        say, event, scored = self.say, sheet.tournament, not sheet.format.eliminates
        state = say("tournament-state", status=event.status, round=max(1, event.round))
        answer = _blank(
            ladders.terms(say, event), f"{say(f'choice-format-{event.format}')} · {state}"
        )
        for row in sheet.standings:
            details = [wording.points(say, row.points)] * scored
            details += [say("withdrawn")] * (row.seed in sheet.withdrawn)
            medal = sheet.medals.get(row.seed) if event.status == "finished" else None
            answer["rows"].append(self._entrant(sheet, row.seed, row.place, details, medal))
        if event.status == "signup":
            answer["when"] = self._when("starts", event.starts_at)
            for place, each in enumerate((e for e in sheet.entrants if e.status == "in"), 1):
                name = phrases.member_name(say, each.member).display
                answer["rows"].append(_row(place, name, [], None, each.user_id == self.viewer))
        rounds = [(n, say("button-round", round=n)) for n in range(1, event.round + 1)]
        answer["parts"] = self._editions(event.id) + self._part("round", self.page.round, rounds)
        answer["tables"] = [
            self._pairing(sheet, table, "overridden") for table in sheet.round(self.page.round)
        ]
        return answer

    def _entrant(
        self, sheet: Sheet, seed: int, place: int, details: list[str], medal: int | None
    ) -> messages.Standing:
        entrant = sheet.by_seed[seed]
        name = phrases.member_name(self.say, entrant.member).display
        return _row(place, name, details, medal, entrant.user_id == self.viewer)

    def _pairing(self, sheet: Sheet, table: Pairing, if_overridden: str) -> messages.Table:
        say, scored = self.say, points([table])
        names = [phrases.member_name(say, sheet.by_seed[s].member).display for s in table.players]
        shown = self._table(
            " – ".join(map(PLAIN.name, names)), self.page.games.get(table.match_id or 0)
        )
        results = [
            phrases.halves(scored[s]) if rank else say("absent") for s, rank in table.placings
        ]
        details = [say("bye")] if table.is_bye else [" – ".join(results) or say("web-in-play")]
        details += [say(if_overridden)] * table.overridden
        return {**shown, "detail": " · ".join(details)}

    def _table(self, players: str, match: Match | None) -> messages.Table:
        page = f"game/{match.id}" if match else None
        if match and isinstance(self.viewer, Watcher):
            page = f"watch/{visibility.key_within(self.viewer.key, match.id)}"
        return {"players": players, "detail": self.say("web-in-play"), "page": page}

    def _when(self, what: str, moment: float | None) -> tuple[str, float] | None:
        return (self.say(f"web-{what}"), moment) if moment else None

    def _part(self, key: str, value: int, options: list[tuple[int, str]]) -> list[messages.Part]:
        label = self.say(f"web-part-{key}")
        return [{"key": key, "label": label, "value": value, "options": options}] * bool(
            options[1:]
        )

    def _seasons(self, shown: int, last: int) -> list[messages.Part]:
        options = [(n, self.say("ladder-season", season=str(n))) for n in range(last, 0, -1)]
        return self._part("season", shown, options)

    def _editions(self, shown: int) -> list[messages.Part]:
        editions = self.page.table.editions if self.page.table else []
        held = [(e.id, e.name) for e in editions if e.status != "cancelled" or e.id == shown]
        return self._part("edition", shown, [(0, self.say("button-series")), *held])
