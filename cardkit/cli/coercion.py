"""Spares most calls the loading of Pydantic, with which Typer converts even a text to a text."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from typer._click import Command, Context
from typer._coercion import RuntimeParam, build_runtime_param
from typer.core import TyperArgument, TyperOption


@dataclass(frozen=True)
class _OnlyIfNeeded(RuntimeParam):
    def _coerce_value(self, value: Any, param: Any, ctx: Context) -> Any:
        if self.annotation is Path:
            return Path(value)
        if type(value) is self.annotation:  # a text, or a default
            return value
        return build_runtime_param(param.type_descriptor).coerce(value, param, ctx)


class ConvertsLazily(Command):
    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        for param in self.get_params(ctx):
            if isinstance(param, TyperArgument | TyperOption):
                kind = param.type_descriptor
                param._runtime_param = _OnlyIfNeeded(kind.parameter_info, kind.annotation)
        return super().parse_args(ctx, args)
