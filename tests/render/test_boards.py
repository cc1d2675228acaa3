from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, islice

import pytest
from PIL import ImageChops

from games import tricouleur, tritium
from games.catalog import GAMES
from games.trihex import board as trihex
from render import THEMES, Look, Marks, Name, rules
from render.ink.paint import stencil
from render.ink.shapes import MIDDLE, Text
from render.ink.theme import BLACK, GREEN, ORANGE, WHITE
from render.scenes import SCENE_VERSIONS
from tests.render.samples import (
    ENGLISH,
    FRENCH,
    after,
    differ_in_grey,
    drawn,
    first,
    middle_game,
    opened,
    patch,
    pixels,
    records,
)

every_game = pytest.mark.parametrize("name", GAMES)


def all_differ_in_grey(images):
    return all(differ_in_grey(one, other) for one, other in combinations(images, 2))


@every_game
@pytest.mark.parametrize("theme", THEMES)
def test_a_board_is_a_small_png_on_its_themes_page(name, theme):
    picture = drawn(name, middle_game(name), Look(ENGLISH.say, theme))
    assert (opened(picture).format, picture.extension) == ("PNG", "png")
    assert opened(picture).width == 1000
    assert len(picture.data) <= 100_000
    assert pixels(picture).getpixel((0, 0)) == THEMES[theme].page


@every_game
def test_a_picture_says_where_its_cells_are(name):
    state = GAMES[name].start()
    plain = drawn(name, state, events=())
    geometry = plain.geometry
    assert (geometry.width, geometry.height) == opened(plain).size
    assert set(geometry.centres) == set(state.grid.cells)
    for cell in state.grid.cells[::17]:
        marked = drawn(name, state, events=(), marks=Marks(options=(cell,)))
        x, y = geometry.centres[cell]
        around = (x - geometry.pitch, y - 20, x + geometry.pitch, y + 20)
        changed = ImageChops.difference(pixels(plain).crop(around), pixels(marked).crop(around))
        left, _, right, _ = changed.getbbox()
        assert abs((left + right) / 2 - geometry.pitch) <= 2


@every_game
def test_every_cell_shows_its_name_even_under_marks(name):
    state = middle_game(name)
    moves = state.legal_moves()
    marks = Marks(options=state.grid.cells[::3], suggestion=moves[0], played=moves[-1])
    image = pixels(drawn(name, state, marks=marks)).convert("L")
    layout = SCENE_VERSIONS[GAMES[name].key](state, (), ENGLISH).layout
    size = round(layout.pitch * layout.style.name_size)

    def legible(cell, drop, bold):
        x, y = layout.centres[cell]
        _, mask, left, top = stencil(Text(cell, 0, drop, size, WHITE, MIDDLE, bold))
        area = image.crop((x + left, y + top, x + left + mask.width, y + top + mask.height))
        pairs = list(zip(mask.tobytes(), area.tobytes(), strict=True))
        strokes = [grey for cover, grey in pairs if cover == 255]
        paper = sorted(grey for cover, grey in pairs if not cover)
        return min(abs(grey - paper[len(paper) // 2]) for grey in strokes) > 90

    drops = 0, round(layout.pitch * layout.style.name_drop)
    for cell in state.grid.cells:
        assert any(legible(cell, drop, bold) for drop in drops for bold in (False, True)), cell


def test_tritium_tiles_of_one_colour_join_and_others_do_not():
    state = after("tritium", "orange-c3 orange-c4 green-c5")
    image = pixels(drawn("tritium", state, events=()))
    centres = SCENE_VERSIONS[GAMES["tritium"].key](state, (), ENGLISH).layout.centres
    (left, y), (right, _) = centres["c3"], centres["c5"]
    row = [image.getpixel((x, y)) for x in range(left, right)]
    page = THEMES["dark"].page
    assert (row[0], row[-1]) == (ORANGE, GREEN)
    assert page not in row[: len(row) // 2]
    assert page in row[len(row) // 2 :]


@pytest.mark.parametrize(
    ("moves", "outline"),
    [
        ("oc3 oc4 fc3", {WHITE}),
        ("oc3 oc4 ga1 fc3", {BLACK}),
        ("oc3 oc5 fc3 fc5 oc4", {WHITE, BLACK}),
        ("oc3 oc4", set()),
    ],
)
def test_a_tritium_region_is_outlined_for_its_holder(moves, outline):
    state = after("tritium", moves)
    x, y = SCENE_VERSIONS[GAMES["tritium"].key](state, (), ENGLISH).layout.centres["c3"]
    west_edge = pixels(drawn("tritium", state, events=())).crop((x - 49, y - 20, x - 45, y + 20))
    assert {colour for _, colour in west_edge.getcolors()} & {WHITE, BLACK} == outline


def test_tritium_colours_differ_in_grey():
    states = [after("tritium", f"{colour}-c3 flag-c3 {colour}-c4") for colour in tritium.COLOURS]
    assert all_differ_in_grey([patch("tritium", s, "c4", drawn("tritium", s)) for s in states])


@pytest.mark.parametrize(
    ("name", "pieces"),
    [
        ("tricouleur", [tricouleur.Piece(s, kind) for s in (0, 1) for kind in tricouleur.KINDS]),
        ("trihex", [trihex.Piece(s, kind, True) for s in trihex.SEATS for kind in trihex.KINDS]),
    ],
)
def test_every_piece_differs_in_grey(name, pieces):
    states = [replace(GAMES[name].start(), pieces={"g4": piece}) for piece in pieces]
    assert all_differ_in_grey([patch(name, s, "g4", drawn(name, s)) for s in states])


def test_marks_differ_in_grey():
    state = GAMES["tritium"].start()
    kinds = [Marks(), Marks(options=("c3",)), Marks(chosen=("c3",)), Marks(played="orange-c3")]
    kinds += [Marks(suggestion=f"{word}-c3") for word in (*tritium.COLOURS, tritium.FLAG)]
    pictures = [drawn("tritium", state, marks=marks) for marks in kinds]
    assert all_differ_in_grey([patch("tritium", state, "c3", picture) for picture in pictures])


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("tritium", "tritium-tile"),
        ("tricouleur", "tricouleur-leap"),
        ("tricouleur", "tricouleur-recolour"),
        ("tricouleur", "tricouleur-remove"),
        ("trihex", "trihex-jump"),
        ("trihex", "trihex-captured"),
        ("trihex", "trihex-promotion"),
        ("trihex", "trihex-fragment"),
        ("trihex", "trihex-slide"),
    ],
)
def test_what_just_happened_is_marked_where_it_happened(name, kind):
    state = first(name, lambda state: any(event.kind == kind for event in state.events))
    event = next(event for event in state.events if event.kind == kind)
    marked, plain = drawn(name, state, events=[event]), drawn(name, state, events=())
    for cell in event.cells:
        assert patch(name, state, cell, marked) != patch(name, state, cell, plain)


@pytest.mark.parametrize(
    "change",
    [{"chance": 30}, {"plagues": 7}, {"calm": 40}, {"ruined": True}, {"waiting": ((), (), ())}],
    ids=str,
)
def test_the_trihex_picture_follows_the_state(change):
    start = GAMES["trihex"].start()
    changed = drawn("trihex", replace(start, **change))
    assert differ_in_grey(pixels(drawn("trihex", start)), pixels(changed))


@every_game
def test_every_size_draws_to_the_end_within_its_margins(name):
    by_size = {record.options.get("size"): record for record in records(name)}
    names = [Name("W" * 32)] * GAMES[name].seats
    for record in by_size.values():
        for state in (record.game.start(record.options), record.replay()):
            picture = drawn(name, state, FRENCH, names=names)
            image = pixels(picture)
            page = image.resize((1, 1), box=(0, 0, 1, 1), resample=0).resize(image.size)
            left, top, right, bottom = ImageChops.difference(image, page).getbbox()
            assert min(left, top, image.width - right, image.height - bottom) >= 4
            assert not picture.alt.endswith("…")


def test_threads_draw_what_one_thread_draws():
    look = Look(FRENCH.say, "contrast")
    jobs = [(name, s) for name in GAMES for _, s in islice(records(name)[1].steps(), 10, 20)]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda job: drawn(*job, look), jobs))
    assert together == [drawn(*job, look) for job in jobs]


@every_game
def test_the_rules_picture_is_translated_and_fully_described(name):
    english, french = rules(GAMES[name], ENGLISH), rules(GAMES[name], FRENCH)
    assert english.data != french.data
    for picture, look in ((english, ENGLISH), (french, FRENCH)):
        for example in SCENE_VERSIONS[GAMES[name].key].examples():
            assert look.say(f"{example.key}-text") in picture.alt
