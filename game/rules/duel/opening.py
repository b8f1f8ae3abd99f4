"""Opening a bout: who is drawn in, with what, and the order of all that follows."""

from collections.abc import Sequence
from dataclasses import replace as changed
from functools import partial

from game.core.dice.modifiers import total
from game.engine.actions import Action
from game.engine.contracts.bouts import Opening
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.duel.blows import FreeStrikes
from game.rules.duel.bluffs import Checks
from game.rules.duel.damage import blow_of, fixed
from game.rules.duel.ending import CloseBout
from game.rules.duel.exchanges import NextExchange
from game.rules.duel.forecast import Row
from game.rules.duel.passes import NextPass, SetThreshold, dice_of, pools_preview
from game.rules.duel.preparing import BreakIfEmpty, Engagements, LevelPools, Mitigations
from game.rules.duel.rolls import (
    BLUFF,
    THRESHOLD,
    art_roll,
    capped,
    combat_fitness,
    fitness_roll,
    secret_roll,
)
from game.rules.duel.secret_odds import full_passes
from game.rules.duel.state import Bout, BoutOpened, BoutTold, Fighter, Hit, sides_of
from game.rules.savage.abilities.conditions import has
from game.rules.savage.attacks.attack import Attack, begin_attack, side_effects
from game.rules.savage.attacks.plans import plan_attack, weapon_tags
from game.rules.savage.attacks.style import PLAIN, Style
from game.rules.savage.attacks.targeting import Shot
from game.rules.savage.character.body import sheet, trait_die
from game.rules.savage.gear.weapons import melee_weapon, weapon_of
from game.rules.savage.harm.damage import damage_roll
from game.rules.savage.turn.actions import Did, did
from game.rules.tactics.fog.seeing import unseen_by
from game.rules.tactics.systems.position import fighters, is_decoy, rider_of, side_of
from game.rules.tactics.systems.reach import Attacked, adjacent

_OPENED = "opened a bout"


def _fighter(table: Table, who: str, foe: str, slot: int, style: Style) -> Fighter:
    character, weapon = sheet(table, who), weapon_of(table, who, slot)
    blow = plan_attack(table, [Shot(who, foe, 1, slot=slot, weapon=weapon, style=style)]).marks[0].blow
    art = secret_roll(table, who, weapon.skill, THRESHOLD, *weapon_tags(weapon))
    return Fighter(
        who,
        side_of(table, who),
        combat_fitness(character),
        slot,
        fixed(table, blow),
        fitness_roll(table, who),
        capped(table, who, weapon.skill, art),
        secret_roll(table, who, BLUFF, THRESHOLD) if trait_die(character, BLUFF) else None,
        style,
    )


def new_bout(table: Table, figures: Sequence[str], attack: Attack | None = None) -> Bout:
    """A new bout, opened by the first figure. The others fight with what they have ready."""

    def fighter(who: str) -> Fighter:
        if attack and who == figures[0]:
            return _fighter(table, who, attack.target, attack.weapon, attack.style)
        foe = next(other for other in figures if side_of(table, other) != side_of(table, who))
        return _fighter(table, who, foe, melee_weapon(table, who), PLAIN)

    return Bout(tuple(map(fighter, figures)), acted=attack is not None)


def open_bout(table: Table, bout: Bout) -> Sequence[Step]:
    table.emit(BoutOpened(bout))
    sides = [bout.friends(side) for side in sides_of(bout.fighters)]
    names = " against ".join(", ".join(table.name(each.who) for each in side) for side in sides)
    fitness = " · ".join(f"{table.name(each.who)}: Fitness {each.fitness}" for each in bout.fighters)
    table.emit(BoutTold(bout.fighters[0].who, f"A bout: {names}.", fitness, "gold"))
    return (
        *(SetThreshold(fighter.who) for side in sides for fighter in side),
        *(NextPass(), BreakIfEmpty(), LevelPools(), Checks(), Mitigations(), BreakIfEmpty()),
        *(Engagements(), FreeStrikes(), NextExchange(), CloseBout()),
    )


def _can_face(table: Table, figures: Sequence[str]) -> bool:
    """Whether each figure is alert, and knows of all the others."""
    if any(is_decoy(table, who) or has(table, who, "unaware", "hidden") for who in figures):
        return False
    sides = {side_of(table, who) for who in figures}
    return all(unseen_by(table, side, table.options.fog).isdisjoint(figures) for side in sides)


def drawn_in(table: Table, who: str, target: str) -> list[str]:
    figures = [who, target]
    for other in fighters(table):
        near = other not in figures and (adjacent(table, other, who) or adjacent(table, other, target))
        if near and not rider_of(table, other) and _can_face(table, [*figures, other]):
            figures.append(other)
    return figures


def opening(table: Table, who: str, attack: Action) -> Opening | None:
    """The bout that an attack opens; None for an ordinary attack. An unaimed one can only be refused."""
    if table.options.melee != "duel" or not isinstance(attack, Attack):
        return None
    if not weapon_of(table, who, attack.weapon).is_melee:
        return None
    again = Refusal("one_bout", "A figure opens only one bout a turn.") if did(table, who, _OPENED) else None
    if not (again or (attack.target and _can_face(table, [who, attack.target]))):
        return None
    return Opening(again, partial(_preview, table, who, attack), partial(_begin, table, who, attack))


def _preview(table: Table, who: str, attack: Attack) -> Preview:
    figures = drawn_in(table, who, attack.target)
    bout = new_bout(table, figures, attack)
    opener = bout.fighters[0]
    roll, weapon = art_roll(table, bout, opener, attack.target), opener.blow.weapon
    damage = damage_roll(table, blow_of(bout, Hit(who, attack.target, 0)))
    rows: list[Row] = [
        ("Damage", f"{total(damage.modifiers)} + pool against {damage.target}", "plain"),
        *((table.name(each.who), f"Fitness {each.fitness}", "plain") for each in bout.fighters[:6]),
    ]
    return changed(
        pools_preview(
            f"A bout with {table.name(attack.target)}", bout, opener.side, {}, full_passes(bout), *rows
        ),
        modifiers=roll.modifiers,
        roll=f"{weapon.name}: {dice_of(weapon.skill, roll)}",
        warnings=side_effects(table, who, attack.weapon, wild=attack.style.wild),
        caught=tuple(figures[1:]),
    )


def _begin(table: Table, who: str, attack: Attack) -> Sequence[Step]:
    bout = new_bout(table, drawn_in(table, who, attack.target), attack)
    begin_attack(table, who, attack.weapon, (attack.target,), wild=attack.style.wild)
    table.emit(Did(who, _OPENED))
    table.emit(
        Attacked(who, attack.target, bout.fighters[0].blow.weapon.name, "squares up to", strikes=False)
    )
    return open_bout(table, bout)
