"""Compile scripts, and run them in Python too, which says what they should give."""

import dataclasses
import enum
import sys
import types

from cardwright.compiler import Machine, Module, parse
from cardwright.compiler.passes import compile_program
from cardwright.problems import InputError

PRIMITIVES = "from cardwright.script.primitives import *\n"


def module(name, text, library=False):
    return Module(name, f"{name}.py", parse(text, f"{name}.py"), library)


def machine(text, library=False, **others):
    """Other modules are libraries if their names start with "lib"."""
    modules = [module(name, other, name.startswith("lib")) for name, other in others.items()]
    return Machine(compile_program([*modules, module("main", text, library)], "main"))


def problems(text, **others):
    modules = [module(name, other, name.startswith("lib")) for name, other in others.items()]
    try:
        compile_program([*modules, module("main", text)], "main")
    except InputError as error:
        return error.problems
    return ()


def in_python(source):
    script = sys.modules["oracle"] = types.ModuleType("oracle")
    try:
        exec(compile(source, "main.py", "exec"), vars(script))
    finally:
        del sys.modules["oracle"]
    return script


def plain(value):
    """As a machine hands it back."""
    if isinstance(value, enum.Enum):
        return value.name
    if dataclasses.is_dataclass(value):
        return {name: plain(item) for name, item in vars(value).items()}
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return type(value)(map(plain, value))
    return value
