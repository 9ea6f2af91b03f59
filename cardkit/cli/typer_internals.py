"""Every use of Typer's private modules: its parser's classes, and a quicker start."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from typer._click import Command, Context, HelpFormatter, exceptions
from typer.core import TyperArgument, TyperOption

__all__ = ["Command", "Context", "ConvertsLazily", "HelpFormatter", "exceptions"]


class ConvertsLazily(Command):
    """Spares most calls the loading of Pydantic, with which Typer converts even text to text."""

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        # Without these private parts Typer converts every value itself, which is only slower.
        with suppress(ImportError, AttributeError, TypeError):
            _skip_needless_conversions(self.get_params(ctx))
        return super().parse_args(ctx, args)


def _skip_needless_conversions(params: list[Any]) -> None:
    from typer._coercion import RuntimeParam, build_runtime_param

    class OnlyIfNeeded(RuntimeParam):
        def _coerce_value(self, value: Any, param: Any, ctx: Context) -> Any:
            if self.annotation is Path:
                return Path(value)
            if type(value) is self.annotation:  # a text, or a default
                return value
            if self.annotation == list[str] and all(type(each) is str for each in value):
                return list(value)
            return build_runtime_param(param.type_descriptor).coerce(value, param, ctx)

    for param in params:
        if isinstance(param, TyperArgument | TyperOption):
            kind = param.type_descriptor
            param._runtime_param = OnlyIfNeeded(kind.parameter_info, kind.annotation)
