"""A bout as the screen and the computer are shown it."""

from game.engine.contracts.bouts import BoutView, FighterView
from game.engine.table import Table
from game.model.components import TABLE, Figure, Outcome
from game.rules.duel.rolls import EXCHANGE, THRESHOLD, can_hit
from game.rules.duel.standing import comes_to_nothing
from game.rules.duel.state import Bout, Fighter, Guard
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Edge


def _is_style(edge: Edge) -> bool:
    return any(effect.on == "prize" or {EXCHANGE, THRESHOLD} & set(effect.when) for effect in edge.effects)


def _fighter(table: Table, bout: Bout, fighter: Fighter) -> FighterView:
    who, weapon, shown = fighter.who, fighter.blow.weapon, fighter.who in bout.order
    guard = table.world.find(who, Guard)
    rolls = fighter.rolls if shown else guard.rolls if guard else None
    return FighterView(
        who=who,
        side=fighter.side,
        fitness=fighter.fitness,
        rolls_left=bout.rolls_left(fighter),
        art=f"{weapon.skill.title()} d{fighter.art_roll.sides}",
        weapon=weapon.name,
        damage=weapon.damage.bonus,
        styles=tuple(edge.name for edge in sheet(table, who).edges if _is_style(edge)),
        can_bluff=fighter.bluff_roll is not None,
        can_hit=can_hit(table, who),
        bluffing=guard.bluffing if guard else fighter.bluffing,
        threshold=fighter.threshold if shown else guard.threshold if guard else None,
        advantage=None if rolls is None else sum(rolls),
        rolls=rolls,
        pool=fighter.pool if shown else None,
        exposed=fighter.exposed,
        engaged_by=fighter.engaged_by or None,
        struck=fighter.struck,
        bid=fighter.bid or None,
        total=fighter.total,
    )


def view(table: Table) -> BoutView | None:
    bout = table.world.find(TABLE, Bout)
    if bout is None or table.world.find(TABLE, Outcome) is not None:
        return None
    if not all(table.world.find(fighter.who, Figure) for fighter in bout.fighters):
        return None
    fighters = tuple(_fighter(table, bout, fighter) for fighter in bout.fighters)
    initiative = bout.order[-1] if bout.order and not comes_to_nothing(bout) else None
    return BoutView(
        bout.phase, fighters, bout.passes, bout.exchanges, fighters[0].who, initiative, bout.ending
    )
