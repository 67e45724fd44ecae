"""Adding the turn's buttons to a reply."""

import logging

from pifia.bot.commands.context import Context
from pifia.bot.commands.menus.turn import offer_the_turn
from pifia.bot.engine.process_log import log_fault
from pifia.storage import StorageError, storage_errors

logger = logging.getLogger(__name__)


def prompt_the_turn(asked: Context, last: Context) -> None:
    """A fault in them must not undo the command, or the fight could never reach that turn."""
    try:
        with storage_errors():
            offer_the_turn(asked, last)
    except StorageError:
        raise
    except Exception as error:
        log_fault(logger, "A turn's buttons could not be worked out", error)
