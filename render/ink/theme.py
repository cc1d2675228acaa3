"""Colours. Pieces keep theirs in every theme; a theme is what lies around them."""

from dataclasses import dataclass

Colour = tuple[int, int, int]


def _rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


WHITE, GREY, BLACK = _rgb(0xFFFFFF), _rgb(0x7C859A), _rgb(0x0E1016)
RED, BLUE, SKY, GOLD = _rgb(0xD32F3F), _rgb(0x2468E0), _rgb(0x74BEFF), _rgb(0xF8BE34)
ORANGE, PURPLE, GREEN = _rgb(0xF99A3E), _rgb(0xA584F5), _rgb(0x3DBE86)
LEMON, MINT, PINK = MARKERS = _rgb(0xF6FA5C), _rgb(0x5FF5D2), _rgb(0xFF8AD0)
HUES = (RED, BLUE, SKY, GOLD, ORANGE, PURPLE, GREEN)
MEDALS = {1: GOLD, 2: _rgb(0xC3CAD6), 3: _rgb(0xD99560)}


def shade(hue: Colour) -> Colour:
    return mix(hue, BLACK, 0.36)


@dataclass(frozen=True, eq=False)
class Theme:
    page: Colour
    card: Colour
    cell: Colour
    rim: Colour  # the edge of an empty cell
    line: Colour
    muted: Colour
    text: Colour
    accent: Colour

    def tint(self, hue: Colour) -> Colour:
        """An empty cell with a wash of colour."""
        return mix(self.cell, hue, 0.3)

    @property
    def neutrals(self) -> tuple[Colour, ...]:
        return self.page, self.card, self.cell, self.line, self.muted, self.text, WHITE, BLACK

    @property
    def colours(self) -> tuple[Colour, ...]:
        """What a board can show exactly. Any other colour becomes a near one."""
        derived = (*map(shade, HUES), *map(self.tint, (*HUES, *MARKERS)))
        return *self.neutrals, self.rim, self.accent, GREY, *MARKERS, *HUES, *derived


THEMES = {
    "dark": Theme(
        page=_rgb(0x1B1E27),
        card=_rgb(0x292E3B),
        cell=_rgb(0x383F50),
        rim=_rgb(0x383F50),
        line=_rgb(0x535C72),
        muted=_rgb(0xB4BCCD),
        text=WHITE,
        accent=LEMON,
    ),
    "light": Theme(
        page=_rgb(0xF6F3EC),
        card=WHITE,
        cell=_rgb(0xE0DACB),
        rim=_rgb(0xE0DACB),
        line=_rgb(0xBDB6A4),
        muted=_rgb(0x55534E),
        text=BLACK,
        accent=BLACK,
    ),
    "contrast": Theme(
        page=_rgb(0x000000),
        card=_rgb(0x1E1E1E),
        cell=_rgb(0x000000),
        rim=_rgb(0xB0B0B0),
        line=_rgb(0x808080),
        muted=WHITE,
        text=WHITE,
        accent=LEMON,
    ),
}
