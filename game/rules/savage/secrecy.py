"""What Savage Worlds keeps from a foe: the hidden, the invisible, and which figure is an illusion."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.core.grid.geometry import Cell
from game.engine.ruleset import Secrecy
from game.engine.steps import Moment, Step
from game.engine.table import Table, derived_from
from game.model.components import TABLE, Figure, Out
from game.rules.savage.abilities.conditions import Condition, has, lift
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import EDGE_KINDS, Character, Edge
from game.rules.savage.powers.spells import decoy_of, running
from game.rules.savage.state import (
    Aimed,
    Bennies,
    Deck,
    DroppedWeapons,
    Hands,
    Health,
    PowerPoints,
)
from game.rules.savage.turn.actions import ActionTaken
from game.rules.savage.turn.initiative import card_of
from game.rules.tactics.active_effects import ActiveEffects
from game.rules.tactics.systems.cover import UNSEEN
from game.rules.tactics.systems.position import in_fight


def _veils(edge: Edge) -> bool:
    return any(effect.on == "attacked" and effect.group == UNSEEN for effect in edge.effects)


@derived_from(Character, ActiveEffects)
def is_invisible(table: Table, who: str) -> bool:
    return any(map(_veils, sheet(table, who).edges))


@derived_from(Character, ActiveEffects, Figure, Out)
def _concealed(table: Table, who: str) -> bool:
    return (has(table, who, "hidden") or is_invisible(table, who)) and in_fight(table, who)


def _original(table: Table, decoy: str) -> str | None:
    return next((spell.caster for spell in running(table) if decoy_of(spell.key) == decoy), None)


def _likeness(table: Table, who: str, trace: bool) -> Sequence[object]:
    character = sheet(table, who)
    if not trace:
        return character, *(table.world.of(who, kind) for kind in (Health, Bennies, PowerPoints, Hands))
    edges = tuple(edge for edge in character.edges if _veils(edge) or edge.kind in EDGE_KINDS)
    hiding = () if is_invisible(table, who) else (Condition("hidden"),)
    return replace(character, edges=edges), ActiveEffects(hiding)


def _censor(real: Table, known: Table, unseen: frozenset[str], shows: Callable[[Cell], bool]) -> None:
    world, deck = known.world, real.world.of(TABLE, Deck)
    # A card that was dealt out of sight might still be in the deck.
    on_show = {card_of(real, who) for who, _ in real.world.each(Figure) if who not in unseen}
    held = sorted({card for who in unseen if (card := card_of(real, who)) and card not in on_show})
    world.put(TABLE, replace(deck, cards=(*deck.cards, *held), in_play=()))
    world.put(
        TABLE,
        DroppedWeapons(tuple(item for item in world.of(TABLE, DroppedWeapons).items if shows(item.cell))),
    )
    for who, aimed in world.each(Aimed):
        if aimed.target in unseen and not in_fight(known, aimed.target):
            world.drop(who, Aimed)


class WasteAction(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(ActionTaken(self.who))
        lift(table, self.who, "hidden")
        return (Moment("after_action", self.who),)


SECRECY = Secrecy(_concealed, _original, _likeness, _censor, WasteAction)
