COMMANDS: dict[str, object] = {}
NEW_OPTIONS: dict[str, object] = {}
