"""What the source says: which operations there are, and what each package refers to."""

import ast
import inspect
import pkgutil
from importlib import import_module
from typing import get_args

import bot.host
from bot.host.actor import Actor
from bot.host.operations import operation


def modules(package):
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    return [package, *(import_module(each.name) for each in found)]


def name_of(function):
    return f"{function.__module__}.{function.__name__}".removeprefix("bot.host.")


def is_operation(value):
    """Every function that the decorator returns has the same code."""
    return inspect.isfunction(value) and value.__code__ is _any_operation.__code__


@operation
async def _any_operation(host, actor: Actor): ...


def operations_for_people():
    found = {}
    for module in modules(bot.host):
        for value in filter(is_operation, vars(module).values()):
            kinds = list(inspect.signature(value).parameters.values())[1].annotation
            if Actor in (kinds, *get_args(kinds)):
                found[name_of(value)] = value
    return found


def nodes(package):
    """(where it is, the node, the names that its module has) for all of a package's source."""
    for module in modules(package):
        tree = ast.parse(inspect.getsource(module))
        names = vars(module) | _imported(tree, module)
        for node in ast.walk(tree):
            if isinstance(node, ast.Name | ast.Attribute):
                yield f"{module.__name__}:{node.lineno}", node, names


def _imported(tree, module):
    """Including what is imported inside a function."""
    names = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            exec(ast.unparse(node), {"__package__": module.__package__}, names)
    return names


def host_coroutines(package):
    """The coroutine functions of bot.host that a package refers to, each with one place."""
    found = {}
    for place, node, names in nodes(package):
        value = _value(node, names)
        if inspect.iscoroutinefunction(value) and value.__module__.startswith("bot.host."):
            found[value] = place
    return found


def _value(node, names):
    if isinstance(node, ast.Attribute):
        return getattr(_value(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def host_attributes(package):
    """(place, name) for each `host.name`, `request.host.name`, `self._host.name` and the like."""
    return [
        (place, node.attr)
        for place, node, _ in nodes(package)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("host")
    ]
