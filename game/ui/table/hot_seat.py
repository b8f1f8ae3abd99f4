"""Which side's view the window shows, when people take turns at one screen."""

from game.engine.ruleset import bout_on
from game.engine.table import Table
from game.model.setup import PERSON
from game.play.battle.match import Match
from game.rules.tactics.fog.knowledge import Knowledge
from game.ui.battle.bout.tracker import is_face_down


class HotSeat:
    def __init__(self, match: Match) -> None:
        self._match, table = match, match.battle.table
        self._people = [side.id for side in table.setup.sides if side.controller == PERSON]
        self.side = self.wanted or next(iter(self._people), None)
        self.curtained = self.keeps_secrets  # the battle is hidden until the next player is ready
        self._alone = False  # the other players are looking away
        self._checked = -1  # how many events had played at the last `look_back`

    @property
    def keeps_secrets(self) -> bool:
        """Whether people take turns at the screen, and one may not know what another does."""
        table = self._match.battle.table
        return len(self._people) > 1 and any(_is_secret(table, side) for side in self._people)

    @property
    def wanted(self) -> str | None:
        """The side whose person the battle is waiting for."""
        battle = self._match.battle
        anyone = battle.entry is not None and not (battle.entry.want and battle.entry.want.secret)
        asked = battle.pending.side if battle.pending and not anyone else None
        return asked if asked in self._people and self._match.waits_on_person else None

    def pass_on(self, openly: bool) -> None:
        sides = (self.side, self.wanted)
        self.curtained = not openly and any(_is_secret(self._match.battle.table, side) for side in sides)
        self.side = self.wanted

    def open_curtain(self) -> None:
        self.curtained, self._alone, self._checked = False, True, -1

    @property
    def shared(self) -> bool:
        """Whether another person may be watching, so that even the seated side's secrets stay face down."""
        return len(self._people) > 1 and not self._alone

    @property
    def private(self) -> bool:
        """Whether another player is in the room, and must not know what is happening."""
        return len(self._people) > 1 and (self.curtained or self._alone)

    def must_change(self) -> bool:
        """Whether the screen must change hands, or the others look away, before the next answer."""
        face_down = self.shared and is_face_down(bout_on(self._match.battle.table))
        return self.wanted is not None and (face_down or self.wanted != self.side)

    def look_back(self, shown: Table) -> bool:
        """Returns whether the last secret has just gone, so that all may watch again."""
        if not self._alone or self._checked == len(shown.events):
            return False
        self._checked = len(shown.events)
        self._alone = any(_is_secret(shown, side) for side in self._people)
        return not self._alone


def _is_secret(table: Table, side: str | None) -> bool:
    """Whether anything is hidden from the side. A bluff left after a bout's Strike does not count."""
    known = Knowledge(table, side)
    return known.has_secrets and bool(known.unseen or known.doubles or is_face_down(bout_on(table)))
