from cardkit.cli.shell import Commands

COMMANDS: Commands = {}
NEW_OPTIONS: dict[str, object] = {}
