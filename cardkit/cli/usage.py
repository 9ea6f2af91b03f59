"""Help and usage errors in the user's language. Typer's own are English, in part beyond gettext."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from cardkit.cli.typer_internals import Command, Context, ConvertsLazily, HelpFormatter, exceptions
from cardkit.findings import quoted
from cardkit.i18n import _, listed


class TranslatedCommand(ConvertsLazily, TyperCommand):
    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        arguments = [param for param in self.params if isinstance(param, TyperArgument)]
        usage = " ".join([*map(_argument_usage, arguments), _("[OPTIONS]")])
        _write_head(self, ctx, formatter, usage)
        described = [(_argument_name(argument), argument.help or "") for argument in arguments]
        _write_section(formatter, _("Arguments"), described)
        _write_options(self, formatter)


class TranslatedGroup(ConvertsLazily, TyperGroup):
    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        _write_head(self, ctx, formatter, _("COMMAND [ARGUMENTS]"))
        width = max(map(len, self.commands))  # so that the sections share one column
        rows = {
            name: (name.ljust(width), _first_sentence(command.help))
            for name, command in self.commands.items()
        }
        for task, names in _tasks().items():
            _write_section(formatter, task, [rows.pop(name) for name in names])
        _write_section(formatter, _("For one of the games"), list(rows.values()))
        _write_options(self, formatter)


def _tasks() -> dict[str, tuple[str, ...]]:
    """The commands that serve every game, by what people want to do."""
    return {
        _("Begin here"): ("open", "new", "build"),
        _("Write cards and bring them in"): (
            "list",
            "add",
            "edit",
            "remove",
            "import",
            "export",
            "undo",
        ),
        _("Find out if they are any good"): (
            "validate",
            "proofread",
            "playtest",
            "compare",
            "tune",
            "replay",
        ),
        _("Design and print"): ("layout", "print", "calibrate"),
        _("Play, and ask the players"): ("play",),
    }


def explain(problem: exceptions.UsageError) -> str:
    if isinstance(problem, exceptions.NoSuchOption):
        message = _("There is no option {name}.").format(name=problem.option_name)
        if problem.possibilities:
            close = listed(sorted(problem.possibilities), "or")
            message += " " + _("Did you mean {options}?").format(options=close)
        elif not problem.option_name.startswith("--"):
            message += " " + _("If it is a text that begins with -, put -- before it.")
        return message
    if isinstance(problem, exceptions.MissingParameter) and problem.param:
        return _("{name} is missing.").format(name=_parameter_name(problem.param))
    if isinstance(problem, exceptions.BadParameter) and problem.param:
        return _bad_value(problem.param)
    if isinstance(problem, exceptions.BadOptionUsage):
        if "does not take" in problem.message:
            return _("{name} takes no value.").format(name=problem.option_name)
        return _("{name} needs a value after it.").format(name=problem.option_name)
    extra = problem.message.partition("extra argument(s) (")[2].removesuffix(")")
    if extra:
        message = _("{words} is more than this command takes. Put quotes round text with spaces.")
        return message.format(words=quoted(extra))
    return _("The command was not understood.")


def _bad_value(parameter: Any) -> str:
    name, kind = _parameter_name(parameter), parameter.metavar or ""
    if parameter.min is not None and parameter.max is not None:
        message = _("{name} must be a number from {least} to {most}.")
        return message.format(name=name, least=parameter.min, most=parameter.max)
    if "|" in kind:
        return _("{name} must be {choices}.").format(
            name=name, choices=listed(kind.split("|"), "or")
        )
    if kind in ("N", "K"):
        return _("{name} must be a number, written with digits alone.").format(name=name)
    return _("{name} cannot have that value.").format(name=name)


def _parameter_name(parameter: Any) -> str:
    is_option = isinstance(parameter, TyperOption)
    return parameter.opts[0] if is_option else _argument_name(parameter)


def _argument_name(argument: TyperArgument) -> str:
    return argument.metavar or str(argument.name).upper()


def _argument_usage(argument: TyperArgument) -> str:
    name = _argument_name(argument).rstrip("….") + ("…" if argument.nargs != 1 else "")
    return name if argument.required or name.startswith("[") else f"[{name}]"


def _first_sentence(text: str | None) -> str:
    return (text or "").partition("\n")[0].partition(". ")[0].removesuffix(".") + "."


def _write_head(command: Command, ctx: Context, formatter: HelpFormatter, usage: str) -> None:
    formatter.write_usage(ctx.command_path, usage, prefix=_("Usage:") + " ")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(command.help or "")


def _write_options(command: Command, formatter: HelpFormatter) -> None:
    options = [param for param in command.params if isinstance(param, TyperOption)]
    rows = [_option_row(option) for option in options if not option.hidden]
    _write_section(formatter, _("Options"), [*rows, ("--help", _("Show this help."))])


def _option_row(option: TyperOption) -> tuple[str, str]:
    name, text = ", ".join([*option.opts, *option.secondary_opts]), option.help or ""
    if option.is_flag:
        return name, text
    if option.default not in (None, "", [], ()) and option.show_default:
        text += " " + _("Default: {value}.").format(value=option.default)
    return f"{name} {option.metavar or str(option.name).upper()}", text


def _write_section(formatter: HelpFormatter, title: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(title):
            formatter.write_dl(rows)
