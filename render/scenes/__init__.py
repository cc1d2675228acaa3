"""How each game looks, by name."""

from games.protocol import State
from render.scene import Scene
from render.scenes.tricouleur import TricouleurScene
from render.scenes.trihex import TriHexScene
from render.scenes.tritium import TritiumScene

SCENES: dict[str, type[Scene[State]]] = {
    "tritium": TritiumScene,
    "tricouleur": TricouleurScene,
    "trihex": TriHexScene,
}
