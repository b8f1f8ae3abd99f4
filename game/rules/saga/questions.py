"""Answers for the command line: what one attack would do, outside any battle."""

from game.core.dice import odds
from game.core.grid.geometry import Cell, Point
from game.engine.contracts.inquiries import (
    Carried,
    Inquiry,
    Report,
    Situation,
    area_report,
    modifier_facts,
    roll_lines,
)
from game.engine.decisions import RefusedError
from game.engine.table import Table
from game.rules.saga.attacks.area_attacks import AreaAttack
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.attacks.shots import Manner, Shot
from game.rules.saga.attacks.striking import harm_of, ways_of
from game.rules.saga.harm import track
from game.rules.saga.movement.moving import Move
from game.rules.saga.turn import arms
from game.rules.saga.wording import WORDING
from game.rules.tactics.systems.cover import level_of
from game.rules.tactics.systems.position import base_of, fighters

_BANDS = ("point_blank", "short", "medium", "long")


def _weapons(table: Table, who: str) -> list[Carried]:
    weapons = ((index, arms.weapon_at(table, who, index)) for index in arms.carried(table, who))
    return [
        Carried(index, it.name, single=not it.burst, area=bool(it.burst or it.autofire))
        for index, it in weapons
    ]


def _ready(table: Table, who: str, weapon: int, action: Attack | AreaAttack, auto: bool = False) -> None:
    """Draws the weapon and sets its mode for free. Raises RefusedError if the attack is still refused."""
    arms.ready_and_fire(table, who, weapon, 0, auto)
    if refusal := action.refusal(table, who):
        raise RefusedError(refusal)


def _attack(table: Table, who: str, weapon: int, foe: str, given: Situation) -> Report:
    attack = Attack(foe, weapon, Manner("aim" in given, "rapid" in given, "mighty" in given))
    _ready(table, who, weapon, attack)
    shot = attack.shot(table, who)
    assert isinstance(shot, Shot)
    line, harm, hit = shot.line, harm_of(table, shot), odds.d20_success(shot.roll)
    facts = {
        "distance": line.distance,
        "band": "melee" if line.band is None else _BANDS[line.band],
        "cover": level_of(line.sight.hidden) if line.sight else "none",
        "target_number": shot.roll.target,
        **modifier_facts(shot.roll.modifiers),
        "hit": hit,
        "critical": (critical := ways_of(shot.share)["double"]),
        "mean_damage": harm.mean,
        "threshold": (threshold := track.threshold(table, foe)),
        "past_threshold": harm.passes,
        "killing_blow": harm.kills,
        "outcome": {"none": 1 - hit, "hurt": harm.hurt, "step": harm.stepped, "out": harm.dropped},
    }
    lines = (
        *roll_lines(facts, WORDING.unit),
        f"  hit {hit:.1%}, critical {critical:.1%}; {harm.mean:.1f} damage on average, misses included",
        f"  past the threshold of {threshold} {harm.passes:.1%}, a killing blow {harm.kills:.1%}",
        f"  unharmed {1 - hit:.1%}, hurt {harm.hurt:.1%}, a step {harm.stepped:.1%}, out {harm.dropped:.1%}",
    )
    return Report(facts, lines)


def _area(table: Table, who: str, weapon: int, point: Point) -> Report:
    attack = AreaAttack.at(weapon, point)
    _ready(table, who, weapon, attack, auto=not arms.weapon_at(table, who, weapon).burst)
    return area_report(attack.preview(table, who), 1.0, fighters(table), ("hurt", "step", "out"))


def _walk(table: Table, who: str) -> list[Cell]:
    """The cells where the figure can stop with one move action."""
    (offer,) = Move.offers(table, who)
    return sorted({base_of(table, who).cell, *offer.cells} - offer.running)


INQUIRY = Inquiry(_weapons, ("aim", "rapid", "mighty"), _attack, _area, _walk)
