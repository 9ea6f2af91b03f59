from cardkit.cli.main import main

main()
