import typer

typer.run(lambda name="world": print(name))
