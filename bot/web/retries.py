"""Making a request safe to send again: it is carried out once, and never after it was given up."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from bot.host.refusal import Refusal
from bot.web.visits import Visit

_KEPT, _KEPT_SECONDS = 200, 60  # answers, some of which hold a picture
_LONGEST_KEY = 64

_T = TypeVar("_T")


class Retries:
    def __init__(self) -> None:
        self._answers: OrderedDict[tuple[int, str, str], asyncio.Task[Any]] = OrderedDict()

    async def once(self, visit: Visit, serve: Callable[[], Coroutine[Any, Any, _T]]) -> _T:
        """A repeat of a request, known by its `Idempotency-Key`, gets the first one's answer."""
        request = visit.request
        given = request.headers.get("Idempotency-Key", "")[:_LONGEST_KEY]
        if not (given and visit.signed_in):
            return await serve()
        if (key := (visit.signed_in.user_id, request.path, given)) not in self._answers:
            with suppress(KeyError, ValueError):
                if visit.host.now() > float(request.headers["X-Expires"]):
                    raise Refusal("too-late")
            self._answers[key] = task = asyncio.create_task(serve())
            forget = self._answers.pop
            loop = asyncio.get_running_loop()
            task.add_done_callback(lambda _: loop.call_later(_KEPT_SECONDS, forget, key, None))
            if len(self._answers) > _KEPT:
                self._answers.popitem(last=False)
        answer: _T = await asyncio.shield(self._answers[key])
        return answer
