"""Translates functions from a small part of Python to WebAssembly's text format.

Values are 64-bit integers, which wrap round, and floats; a variable keeps its first type, and a
truth is 0 or 1. There are `if`, `while`, `for` over a `range`, arithmetic without `//` and `%`,
single comparisons, the module's constants and tables, and calls to `min`, `max`, `sqrt`, `copy`
and other such functions. Anything else is refused.
"""

import ast
import inspect
from collections.abc import Callable
from functools import cache
from math import sqrt
from struct import calcsize
from types import ModuleType
from typing import Any

from games.ai.native.tables import Table, copy

Function = Callable[..., Any]
_Value = tuple[str, str]  # its type, and the code that computes it

_INT, _FLOAT, _PAGE = "i64", "f64", 1 << 16
_TYPES = {int: _INT, bool: _INT, float: _FLOAT}
_ACCESS = {  # a table's type, and how to load and store
    "i": (_INT, "(i64.load32_s {})", "(i64.store32 {} {})"),
    "q": (_INT, "(i64.load {})", "(i64.store {} {})"),
    "f": (_FLOAT, "(f64.promote_f32 (f32.load {}))", "(f32.store {} (f32.demote_f64 {}))"),
}
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "shl",
    ast.RShift: "shr_s",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt_s",
    ast.LtE: "le_s",
    ast.Gt: "gt_s",
    ast.GtE: "ge_s",
}


class Program:
    """Some functions, and every function and table that they use."""

    def __init__(self, *exported: Function) -> None:
        self.addresses: dict[int, int] = {}  # by the table's id
        self._bytes, self._functions = 0, list(exported)
        parts = [_Translation(self, function).text() for function in self._functions]  # it grows
        parts += [f'(export "{f.__name__}" (func {self.label(f)}))' for f in exported]
        pages = self._bytes // _PAGE + 1
        self.text = "\n".join([f'(module (memory (export "memory") {pages} {pages})', *parts, ")"])

    def label(self, function: Function) -> str:
        if function not in self._functions:
            self._functions.append(function)
        return f"${function.__module__}.{function.__name__}"

    def address(self, table: Table[Any]) -> int:
        if id(table) not in self.addresses:
            self.addresses[id(table)] = self._bytes
            self._bytes += -(-table.size * calcsize(table.CODE) // 8) * 8
        return self.addresses[id(table)]


class _Translation:
    def __init__(self, program: Program, function: Function) -> None:
        self.program, self.function = program, function
        self.variables, self.result = _signature(function)

    def text(self) -> str:
        given = len(self.variables)
        body = self.block(_definitions(inspect.getmodule(self.function))[self.function.__name__])
        variables = [f"${name} {kind}" for name, kind in self.variables.items()]
        head = [f"(param {each})" for each in variables[:given]]
        head += [f"(result {self.result})"] if self.result else []
        head += [f"(local {each})" for each in variables[given:]]
        end = "unreachable" if self.result else ""
        return f"(func {self.program.label(self.function)} {' '.join(head)}\n{body} {end})"

    def block(self, statements: list[ast.stmt]) -> str:
        return "\n".join(map(self.statement, statements))

    def statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant(str())):
                return ""
            case ast.Expr(call):
                kind, code = self.value(call)
                return f"(drop {code})" if kind else code
            case ast.Assign([target], value):
                return self.assign(target, self.value(value))
            case ast.AugAssign(target, operator, value):
                return self.assign(target, self.value(ast.BinOp(target, operator, value)))
            case ast.Return(value):
                return f"(return {self.typed(self.value(value), self.result) if value else ''})"
            case ast.If(test, body, otherwise):
                test_code, then = self.test(test), self.block(body)
                return f"(if {test_code} (then {then}) (else {self.block(otherwise)}))"
            case ast.While(test, body, []):
                return _loop(self.test(test), self.block(body))
            case ast.For(ast.Name(name) as target, ast.Call(ast.Name("range"), bounds), body, []):
                if len(bounds) < 3:
                    return self.count(target, f"{name}.{node.lineno}", bounds, body)
            case ast.Break():
                return "(br $break)"
            case ast.Continue():
                return "(br $continue)"
        raise self.refusal(node)

    def count(
        self, target: ast.Name, tag: str, bounds: list[ast.expr], body: list[ast.stmt]
    ) -> str:
        counter, limit = ast.Name(f"{tag}.next"), ast.Name(f"{tag}.limit")
        start, stop = [ast.Constant(0), *bounds][-2:]
        before = self.assign(counter, self.value(start)) + self.assign(limit, self.value(stop))
        step = self.assign(target, self.value(counter))
        step += self.statement(ast.AugAssign(counter, ast.Add(), ast.Constant(1)))
        more = self.test(ast.Compare(counter, [ast.Lt()], [limit]))
        return before + _loop(more, step + self.block(body))

    def assign(self, target: ast.expr, value: _Value) -> str:
        match target:
            case ast.Name(name):
                kind = self.variables.setdefault(name, value[0])
                return f"(local.set ${name} {self.typed(value, kind)})"
            case ast.Subscript(table, index):
                kind, _, store = _ACCESS[self.outer(table).CODE]
                return store.format(self.operand(table, index), self.typed(value, kind))
        raise self.refusal(target)

    def value(self, node: ast.expr) -> _Value:
        match node:
            case ast.Name(name) if name in self.variables:
                return self.variables[name], f"(local.get ${name})"
            case ast.Name():
                return self.value(ast.Constant(self.outer(node)))
            case ast.Constant(int(number)):
                return _INT, f"(i64.const {number:d})"
            case ast.Constant(float(real)):
                return _FLOAT, f"(f64.const {real})"
            case ast.Subscript(table, index):
                kind, load, _ = _ACCESS[self.outer(table).CODE]
                return kind, load.format(self.operand(table, index))
            case ast.UnaryOp(ast.USub(), operand):
                return self.value(ast.BinOp(ast.Constant(0), ast.Sub(), operand))
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                kind, a, b = self.alike(left, right, isinstance(operator, ast.Div))
                return kind, f"({kind}.{_OPERATORS[type(operator)]} {a} {b})"
            case ast.IfExp(test, yes, no):
                kind, a, b = self.alike(yes, no)
                return kind, f"(if (result {kind}) {self.test(test)} (then {a}) (else {b}))"
            case ast.Compare(_, [operator], [_]) if type(operator) in _OPERATORS:
                return _INT, f"(i64.extend_i32_u {self.test(node)})"
            case ast.Call(function, arguments, []):
                return self.call(self.outer(function), arguments)
        raise self.refusal(node)

    def test(self, node: ast.expr) -> str:
        match node:
            case ast.Compare(left, [operator], [right]) if type(operator) in _OPERATORS:
                kind, a, b = self.alike(left, right)
                name = _OPERATORS[type(operator)]
                return f"({kind}.{name if kind == _INT else name.removesuffix('_s')} {a} {b})"
            case ast.UnaryOp(ast.Not(), operand):
                return f"(i32.eqz {self.test(operand)})"
            case ast.BoolOp(operator, [first, *rest]):
                others = self.test(ast.BoolOp(operator, rest) if rest[1:] else rest[0])
                both = isinstance(operator, ast.And)
                yes, no = (others, "(i32.const 0)") if both else ("(i32.const 1)", others)
                return f"(if (result i32) {self.test(first)} (then {yes}) (else {no}))"
        return self.test(ast.Compare(node, [ast.NotEq()], [ast.Constant(0)]))

    def call(self, function: Function, arguments: list[ast.expr]) -> _Value:
        if function in (min, max):
            names = [ast.Name(f"{len(self.variables)}.{id(each)}") for each in arguments]
            kept = "".join(map(self.assign, names, map(self.value, arguments)))
            first, second = names
            kind, a, b = self.alike(first, second)
            test = ast.Compare(first, [ast.Lt() if function is min else ast.Gt()], [second])
            return kind, f"(block (result {kind}) {kept} (select {a} {b} {self.test(test)}))"
        if function is sqrt:
            return _FLOAT, f"(f64.sqrt {self.typed(self.value(arguments[0]), _FLOAT)})"
        if function is copy:
            target, to, source, start, count = arguments
            places = f"{self.place(target, to)} {self.place(source, start)}"
            return "", f"(memory.copy {places} {self.width(target, count)})"
        parameters, result = _signature(function)
        pairs = zip(arguments, parameters.values(), strict=True)
        passed = " ".join(self.typed(self.value(each), kind) for each, kind in pairs)
        return result, f"(call {self.program.label(function)} {passed})"

    def alike(self, left: ast.expr, right: ast.expr, real: bool = False) -> tuple[str, str, str]:
        a, b = self.value(left), self.value(right)
        kind = _FLOAT if real or _FLOAT in (a[0], b[0]) else _INT
        return kind, self.typed(a, kind), self.typed(b, kind)

    def typed(self, value: _Value, kind: str) -> str:
        if (value[0], kind) == (_INT, _FLOAT):
            return f"(f64.convert_i64_s {value[1]})"
        if value[0] != kind:
            raise TypeError(f"{self.function.__name__} has a float or nothing in place of an int")
        return value[1]

    def operand(self, table: ast.expr, index: ast.expr) -> str:
        return f"offset={self.program.address(self.outer(table))} {self.width(table, index)}"

    def place(self, table: ast.expr, index: ast.expr) -> str:
        start = self.program.address(self.outer(table))
        return f"(i32.add (i32.const {start}) {self.width(table, index)})"

    def width(self, table: ast.expr, count: ast.expr) -> str:
        """The bytes that so many of a table's numbers take."""
        size = ast.BinOp(count, ast.Mult(), ast.Constant(calcsize(self.outer(table).CODE)))
        return f"(i32.wrap_i64 {self.typed(self.value(size), _INT)})"

    def outer(self, node: ast.expr) -> Any:
        known = {"min": min, "max": max} | self.function.__globals__
        if isinstance(node, ast.Name) and node.id in known:
            return known[node.id]
        raise self.refusal(node)

    def refusal(self, node: ast.AST) -> TypeError:
        return TypeError(f"cannot translate `{ast.unparse(node)}` in {self.function.__name__}")


def _loop(test: str, body: str) -> str:
    return f"(block $break (loop $continue (br_if $break (i32.eqz {test})) {body} (br $continue)))"


def _signature(function: Function) -> tuple[dict[str, str], str]:
    hints = dict(function.__annotations__)
    result = _TYPES.get(hints.pop("return"), "")
    return {name: _TYPES[hint] for name, hint in hints.items()}, result


@cache
def _definitions(module: ModuleType) -> dict[str, list[ast.stmt]]:
    nodes = ast.parse(inspect.getsource(module)).body
    return {node.name: node.body for node in nodes if isinstance(node, ast.FunctionDef)}
