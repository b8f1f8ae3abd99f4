"""A hit that no die brought about, so that the guided battle can be sure of a Soak."""

from collections.abc import Sequence

from game.engine.contracts.refereeing import HitStaged
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.gear.weapons import FISTS, weapon_of
from game.rules.savage.harm.damage import Blow
from game.rules.savage.harm.wounds import OfferSoak
from game.rules.savage.turn.bennies import BennyChanged


class StageHit(Step, frozen=True):
    """One Wound, and the Benny to Soak it with. The Soak itself is rolled as any other."""

    who: str

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(HitStaged(self.who))
        table.emit(BennyChanged(self.who, 1, "from the guide"))
        blow = Blow(self.who, self.who, weapon_of(table, self.who, FISTS), accident=True)
        return (OfferSoak(self.who, 1, blow),)
