"""The kinds of request. In any of their texts, `{game.id}` and the like come from the scene."""

from dataclasses import dataclass, field, replace

from tests.permissions.roles import ANYONE, Role


@dataclass(frozen=True, eq=False)
class Way:
    kind: str
    target: str
    options: dict = field(default_factory=dict)
    shows: str | None = None
    adds_to: tuple[str, ...] = ()
    only: Role = ~Role(0)
    where: str | None = None
    tried: Role = ~Role(0)

    def __str__(self):
        return " ".join(filter(None, [self.kind, self.target, self.where and f"in {self.where}"]))

    @property
    def on_page(self):
        return self.kind in ("get", "post", "follow", "report")

    @property
    def roles(self):
        """The page and a DM are in no server, so there the former member has just one part."""
        roles = ANYONE & ~Role.FORMER_ABROAD if self.on_page or self.where == "dm" else ANYONE
        return self.tried & (roles | Role.GUEST if self.on_page else roles)

    def showing(self, text, adds_to=()):
        """Anyone may get an answer, as with a list. Only those who are allowed find this in it.

        `adds_to` names the tables in which that answer may leave rows of its own.
        """
        return replace(self, shows=text, adds_to=adds_to)

    def only_for(self, roles):
        """This way is narrower than its row."""
        return replace(self, only=roles)

    def tried_by(self, roles):
        """For a link, which is meant to let its holder change something in another server."""
        return replace(self, tried=roles)

    def in_dm(self):
        return replace(self, where="dm")

    def in_thread(self, game):
        """Asked in the thread of one of the scene's games, by those who can get into it."""
        return replace(self, where=game)


def slash(command, /, **options):
    return Way("slash", command, options)


def suggest(command, option):
    """What autocomplete offers before anything is typed."""
    return Way("suggest", command, {"option": option})


def press(button_id):
    """A button on an old private message, which anyone might have anywhere."""
    return Way("press", button_id)


def get(path):
    return Way("get", path)


def post(path, /, **body):
    return Way("post", path, body)


def follow(path):
    """The first message on a game's socket."""
    return Way("follow", path)


def report(path, version):
    """Tell a game's socket what is on screen. It never answers, so only the database can tell."""
    return Way("report", path, {"version": version})
