"""Copies a function with its module's globals, so that the copy can be changed safely."""

from types import FunctionType


def copy_with_own_globals(function: FunctionType) -> FunctionType:
    own = dict(function.__globals__)

    def copied(original: FunctionType) -> FunctionType:
        copy = FunctionType(
            original.__code__, own, None, original.__defaults__, original.__closure__
        )
        copy.__kwdefaults__ = original.__kwdefaults__
        return copy

    for name, value in own.items():
        if isinstance(value, FunctionType) and value.__globals__ is function.__globals__:
            own[name] = copied(value)  # a helper, through which the recursion may go
        elif isinstance(value, dict):
            own[name] = value.copy()  # perhaps a table of scores, which a guess would spoil
    return copied(function)
