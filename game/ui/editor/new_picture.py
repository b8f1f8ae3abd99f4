"""Opens a plain picture: the user fits a grid to it, and the result is saved as a scenario."""

from functools import partial
from pathlib import Path

from game.content.reading.errors import BadFileError
from game.play.user.calibration import Calibration
from game.ui.editor.grid_fitting import GridFitting, NextStep
from game.ui.editor.scene import GmTable, open_table
from game.ui.screen import Host

_KEPT = "The grid is kept in a scenario under New battle; the picture is not changed."
_TOKEN = "Is it a token? Cancel, select its figures, and drop it again."


def open_picture(host: Host, path: Path) -> None:
    fit, on_table = Calibration(path), isinstance(host.scene, GmTable)

    def finish(to_table: bool) -> None:
        try:
            file = fit.keep()
        except BadFileError as error:
            host.tell("The grid was not kept", str(error))
            return
        if not to_table:
            host.scene.before_leaving(partial(host.open_file, file))
        elif table := open_table(host, file):
            host.scene.before_leaving(partial(host.show, table))

    steps = [
        NextStep("play_now", "Play now", f"Two stock warbands fight on it. {_KEPT}", partial(finish, False)),
        NextStep(
            "edit_scene", "Draw walls and add figures", f"On the GM's table. {_KEPT}", partial(finish, True)
        ),
    ]
    host.open(GridFitting(host, fit, steps[:: -1 if on_table else 1], _TOKEN * on_table))
