"""The autosave, which keeps the battle it replaces one file back."""

from contextlib import suppress

from game.engine.battle import Battle
from game.play import finished, saves
from game.play.places import autosave_path


class Autosave:
    def __init__(self, battle: Battle, resumed: bool) -> None:
        """`resumed`: the battle came from the autosave, so that holds no other to set aside."""
        self._battle, self._owns_file = battle, resumed

    def write(self) -> None:
        path = autosave_path()
        if not self._owns_file:
            with suppress(OSError):  # there is none yet; any other trouble shows when writing
                path.replace(path.with_stem("autosave of the battle before"))
            self._owns_file = True
        saves.save(self._battle, path)
        if not self._battle.pending:
            finished.keep(self._battle)
