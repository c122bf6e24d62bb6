"""An option takes all its values or refuses a second. The parser would keep only the last."""

from collections import Counter
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


class Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


def guard_commands(app: typer.Typer) -> None:
    for command in app.registered_commands:
        command.cls = _Command
    for group in app.registered_groups:
        if group.typer_instance:
            guard_commands(group.typer_instance)


def _refuse_repeats(command: TyperCommand | TyperGroup, context: Any, args: list[str]) -> None:
    *_, given = command.make_parser(context).parse_args(list(args))
    for option, times in Counter(given).items():
        if (
            times > 1
            and isinstance(option, TyperOption)
            and not (option.multiple or option.is_flag)
        ):
            names = " or ".join(option.opts)
            context.fail(f"{names} is given {times} times, and takes one value. Keep only one.")
