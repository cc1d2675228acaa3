"""The yardstick: textbook UCT, with uniformly random playouts and no knowledge of any game."""

import itertools
from math import log, sqrt
from random import Random

from games.ai.budget import Budget
from games.ai.position import Play, Position, shares

EXPLORATION = sqrt(2)


class _Node:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.untried: list[Play] | None = None  # listed on the second visit; most get only one
        self.children: dict[Play, _Node] = {}
        self.visits = 0
        self.wins = 0.0  # for the seat that played into this position

    def most_urgent(self) -> "_Node":
        """UCB1."""
        weight = EXPLORATION * sqrt(log(self.visits))
        return max(self.children.values(), key=lambda n: n.wins / n.visits + weight / n.visits**0.5)


def best_turn(position: Position, budget: Budget, random: Random) -> tuple[Play, ...]:
    """The most visited play, and the most visited after it if the turn goes on."""
    if len(plays := position.plays()) == 1:
        return (plays[0],)
    node = _Node(position)
    while not node.children or not budget.is_spent():
        _simulate(node, random)
        budget.used += 1
    turn: list[Play] = []
    while not turn or node.position.mid_turn:
        if not node.children:
            _simulate(node, random)
        play, node = max(node.children.items(), key=lambda item: (item[1].visits, item[1].wins))
        turn.append(play)
    return tuple(turn)


def _simulate(root: _Node, random: Random) -> None:
    """Select, expand, play out, and carry the result back."""
    path = [root]
    while not (node := path[-1]).position.ranks:
        if node.untried is None:
            node.untried = node.position.plays()
            random.shuffle(node.untried)
        if node.untried:
            play = node.untried.pop()
            node.children[play] = _Node(node.position.after(play))
            path.append(node.children[play])
            break
        path.append(node.most_urgent())

    position = path[-1].position
    while not position.ranks:
        position = position.after(random.choice(position.plays()))

    result = shares(position.ranks)
    root.visits += 1
    for parent, child in itertools.pairwise(path):
        child.visits += 1
        child.wins += result[parent.position.turn]
