"""How each game looks, by its name and rules version."""

from games.protocol import State
from render.scene import Scene
from render.scenes.tricouleur import TricouleurScene
from render.scenes.trihex import TriHexScene
from render.scenes.tritium import TritiumScene

SCENE_VERSIONS: dict[tuple[str, int], type[Scene[State]]] = {
    ("tritium", 1): TritiumScene,
    ("tricouleur", 1): TricouleurScene,
    ("trihex", 1): TriHexScene,
}
