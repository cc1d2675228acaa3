"""The site's variants. A record names them by id, or in the language of whoever downloaded it."""

from games import notation

Choice = tuple[str, str]  # an option and its value

_TRITIUM_CHOICES = ("size", "5"), ("size", "6"), ("size", "7"), ("form", "long"), ("form", "short")
# Whole names, since another variant's could hold a size or a number too.
_TRITIUM_NAMES = (
    ("#board", "hex-6", "hex-7", "#form", "short-form"),
    (
        *("Small board (size 5)", "Medium board (size 6)", "Large board (size 7)"),
        *("Long form", "Short form"),
    ),
    (
        *("Petit plateau (taille 5)", "Plateau moyen (taille 6)", "Grand plateau (taille 7)"),
        *("Format long", "Format court"),
    ),
    (
        *("Kleines Brett (Größe 5)", "Mittleres Brett (Größe 6)", "Großes Brett (Größe 7)"),
        *("Lange Form", "Kurze Form"),
    ),
    (
        *("Tabellone piccolo (dimensione 5)", "Tabellone medio (dimensione 6)"),
        *("Tabellone grande (dimensione 7)", "Forma lunga", "Forma breve"),
    ),
    (
        *("Tablero pequeño (tamaño 5)", "Tablero mediano (tamaño 6)", "Tablero grande (tamaño 7)"),
        *("Forma larga", "Forma corta"),
    ),
    (
        *("Malgranda tabulo (mezuro 5)", "Meza tabulo (mezuraĵo 6)", "Granda tabulo (mezuro 7)"),
        *("Long form", "Mallonga formo"),
    ),
    (
        *("Мала дошка (розмір 5)", "Середня дошка (розмір 6)", "Велика дошка (розмір 7)"),
        *("Довга форма", "Коротка форма"),
    ),
    (
        *("சிறிய பலகை (அளவு 5)", "நடுத்தர பலகை (அளவு 6)", "பெரிய பலகை (அளவு 7)"),
        *("நீண்ட வடிவம்", "குறுகிய வடிவம்"),
    ),
)
_TRICOULEUR_SIZES = "7", "8", "9", "10"
_TRICOULEUR_NAMES = (
    "hex-{}",
    "Size {} board",
    "Plateau de taille {}",
    "Brett der Größe {}",
    "Tabellone di dimensione {}",
    "Tablero de tamaño {}",
    "Tabulo de grando {}",
)


def _key(name: str) -> str:
    return " ".join(notation.plain(name).split()).strip(". ")


_CHOICES: dict[str, dict[str, Choice]] = {
    "tritium": {
        "default board": ("size", "5"),
        "default form": ("form", "long"),
        **{
            _key(name): choice
            for names in _TRITIUM_NAMES
            for name, choice in zip(names, _TRITIUM_CHOICES, strict=True)
        },
    },
    "tricouleur": {
        "#board": ("size", "8"),
        "default board": ("size", "8"),
        **{
            _key(name.format(size)): ("size", size)
            for name in _TRICOULEUR_NAMES
            for size in _TRICOULEUR_SIZES
        },
    },
}
GAMES = tuple(_CHOICES)
IDS = {"tritium": _TRITIUM_NAMES[0], "tricouleur": ("hex-7", "#board", "hex-9", "hex-10")}


def choice(game: str, name: str) -> Choice | None:
    return _CHOICES[game].get(_key(name))
