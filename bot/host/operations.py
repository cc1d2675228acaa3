"""What a front end may call: a function of the host, an actor, and what is asked.

Every transaction waits for the one before it, so nothing slow may happen inside one. An operation
that needs something slow there asks for it with `outside_transaction`.
"""

from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextvars import ContextVar
from functools import wraps
from inspect import signature
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, get_args

from bot.host.actor import Guest
from bot.host.refusal import Refusal

if TYPE_CHECKING:
    from bot.host.core import Host

_Actor = TypeVar("_Actor")
_Rest = ParamSpec("_Rest")
_Result = TypeVar("_Result")
_Operation = Callable[Concatenate["Host", _Actor, _Rest], Coroutine[Any, Any, _Result]]

_results: ContextVar[dict[Hashable, Any]] = ContextVar("results")


class _StartAgain(BaseException):
    """Not an Exception, so that nothing on the way up takes it for a fault."""

    def __init__(self, key: Hashable, work: Callable[[], Awaitable[Any]]) -> None:
        self.key, self.work = key, work


def operation(function: _Operation[_Actor, _Rest, _Result]) -> _Operation[_Actor, _Rest, _Result]:
    """Accept only the kinds of actor that the second parameter's annotation names."""
    kinds = list(signature(function).parameters.values())[1].annotation

    @wraps(function)
    async def run(
        host: "Host", actor: _Actor, /, *arguments: _Rest.args, **named: _Rest.kwargs
    ) -> _Result:
        if not isinstance(actor, kinds):
            raise TypeError(
                f"{function.__name__} is not for an actor of type {type(actor).__name__}"
            )
        if isinstance(actor, Guest) and Guest not in (kinds, *get_args(kinds)):
            raise Refusal("not-for-guests")
        if host.in_transaction:  # only the operation that opened it can roll it back
            return await function(host, actor, *arguments, **named)
        token = _results.set(results := {})
        try:
            while True:
                try:
                    return await function(host, actor, *arguments, **named)
                except _StartAgain as needed:
                    key, work = needed.key, needed.work
                results[key] = await work()
        finally:
            _results.reset(token)

    return run


async def outside_transaction(
    host: "Host", key: Hashable, work: Callable[[], Awaitable[_Result]]
) -> _Result:
    """The result of some slow work, which is done once for each `key` in one operation.

    If it is first needed inside a transaction, that is rolled back, the work is done, and the
    operation starts again.
    """
    results = _results.get()
    if key not in results:
        if host.in_transaction:
            raise _StartAgain(key, work)
        results[key] = await work()
    result: _Result = results[key]
    return result
