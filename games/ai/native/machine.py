"""Compiles translated functions with Wasmtime, and calls them."""

import struct
from collections.abc import Sequence
from functools import cache
from typing import Any

import wasmtime

from games.ai.native.tables import Number, Table
from games.ai.native.translator import Function, Program


@cache
def _compiled(*functions: Function) -> tuple[Program, wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.parallel_compilation = False  # or every worker would keep a thread for each core
    program, engine = Program(*functions), wasmtime.Engine(config)
    return program, engine, wasmtime.Module(engine, program.text)


class Machine:
    """These functions, with tables of their own. Each process compiles them once."""

    def __init__(self, *functions: Function) -> None:
        self._program, engine, module = _compiled(*functions)
        self._store = wasmtime.Store(engine)
        self._exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)

    def call(self, function: Function, *arguments: float) -> Any:
        return self._exports[function.__name__](self._store, *arguments)

    def write(self, table: Table[Number], values: Sequence[Number]) -> None:
        data = struct.pack(f"<{len(values)}{table.CODE}", *values)
        address = self._program.addresses[id(table)]
        self._exports["memory"].write(self._store, data, address)
