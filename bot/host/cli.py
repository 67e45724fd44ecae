"""The `pifia` command. Each subcommand imports what it needs, so that `roll` starts quickly."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pifia.bot.adapters.host_error import HostError
from pifia.bot.host.settings import Settings

app = typer.Typer(
    add_completion=False,
    # A traceback that shows variables would show the token.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

# As in sysexits.h.
_BAD_CONFIGURATION = 78

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]


@app.callback(invoke_without_command=True)
def default(context: typer.Context) -> None:
    """A chat bot for Savage Worlds and 7th Sea.

    With no command, it serves the platforms that are set up, or plays in the terminal.
    """
    if context.invoked_subcommand:
        return
    settings: Settings = context.obj
    if settings.has_a_platform:
        run(context)
    else:
        print(settings.locale.plain("host-no-platform"), file=sys.stderr)
        play(context)


@app.command()
def run(
    context: typer.Context,
    supervised: Annotated[
        bool, typer.Option("--supervised", help="Exit with 78 when a restart would not help.")
    ] = False,
) -> None:
    """Serve every configured platform."""
    from pifia.bot.host.serve import serve

    try:
        serve(context.obj)
    except HostError as error:
        if error.may_pass or not supervised:
            raise
        print(error.explain(context.obj.locale), file=sys.stderr)
        raise typer.Exit(_BAD_CONFIGURATION) from None


@app.command()
def play(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="A transcript to play.")] = None,
    as_json: AsJson = False,
) -> None:
    """Talk to the bot in the terminal, or play a transcript from a file or a pipe."""
    from pifia.bot.host.play import play_in_the_terminal

    raise typer.Exit(play_in_the_terminal(context.obj, file, as_json=as_json))


# Unknown options are let through for expressions such as -d6.
@app.command(context_settings={"ignore_unknown_options": True})
def roll(
    context: typer.Context,
    expression: Annotated[list[str], typer.Argument(help="Such as '7k3 tn15 r2'.")],
    dice: Annotated[
        str | None, typer.Option(metavar="FACES", help="Use these faces, such as 8,3,1.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice. Exits with 2 if the expression is refused."""
    from pifia.bot.host.roll_once import roll_once

    raise typer.Exit(roll_once(context.obj.locale, " ".join(expression), dice, as_json=as_json))


@app.command(context_settings={"ignore_unknown_options": True})
def odds(
    context: typer.Context,
    expression: Annotated[list[str], typer.Argument(help="Such as '7k3 tn15 r2'.")],
    chart: Annotated[Path | None, typer.Option(metavar="FILE.png", help="Draw them too.")] = None,
    as_json: AsJson = False,
) -> None:
    """Work out a roll's exact odds. Exits with 2 if the expression is refused."""
    from pifia.bot.host.odds_once import odds_once

    raise typer.Exit(odds_once(context.obj.locale, " ".join(expression), chart, as_json=as_json))


@app.command()
def doctor(context: typer.Context) -> None:
    """Check the settings, the database and each platform. Exits with 1 if something is broken."""
    from pifia.bot.host import upkeep

    raise typer.Exit(upkeep.doctor(context.obj))


@app.command()
def backup(
    context: typer.Context, file: Annotated[Path, typer.Argument(help="A new file.")]
) -> None:
    """Copy the database into a SQLite file. The bot may be running."""
    from pifia.bot.host.upkeep import save_backup

    save_backup(context.obj, file)


@app.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A backup, or a SQLite database.")],
) -> None:
    """Load a SQLite file into an empty database. This is also how to move to PostgreSQL."""
    from pifia.bot.host.upkeep import restore_backup

    restore_backup(context.obj, file)
