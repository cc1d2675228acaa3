"""Who asks, and the groups that the table lets in."""

from enum import Flag, auto


class Role(Flag):
    PLAYER = auto()
    BYSTANDER = auto()  # can see the private channel
    ORGANISER = auto()  # a manager, who can see it and does not play
    OUTSIDER = auto()  # in the server, but cannot see it
    FORMER = auto()  # the player, once removed from the server: in a DM, or on the page
    FORMER_ABROAD = auto()  # the same person, in another server
    STRANGER = auto()  # a manager of that other server
    GUEST = auto()  # has come to the page by a link, for one game
    VISITOR = auto()  # plays one game from the other server, through the pool


GUEST, OUTSIDER = Role.GUEST, Role.OUTSIDER
PLAYER, ORGANISER, FORMER = Role.PLAYER, Role.ORGANISER, Role.FORMER

OWNERS = PLAYER | FORMER
INSIDERS = PLAYER | Role.BYSTANDER | ORGANISER
READERS = INSIDERS | FORMER
MEMBERS = INSIDERS | Role.OUTSIDER
ABROAD = Role.FORMER_ABROAD | Role.STRANGER
MANAGERS = ORGANISER | Role.STRANGER  # each in their own server
IN_SERVER = MEMBERS | ABROAD  # whichever one they ask in
ONESELF = OWNERS | Role.FORMER_ABROAD  # an upload or a block belongs to no server
ANYONE = IN_SERVER | FORMER

LEARNERS = ANYONE | GUEST
GONE = FORMER | Role.FORMER_ABROAD
SHUT_OUT = Role.OUTSIDER | ABROAD | GUEST  # for whom nothing in the private channel exists
