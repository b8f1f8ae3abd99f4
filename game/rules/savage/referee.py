"""What the GM may change in Savage Worlds."""

from collections.abc import Sequence

from game.core.dice.rolls import Result
from game.engine.contracts.refereeing import Dial, Referee, RollKind, Toggle
from game.engine.events import Event
from game.engine.steps import Moment, Step
from game.engine.table import Table
from game.model.components import DEAD, TABLE, Out
from game.model.world import World
from game.rules.savage.abilities.conditions import (
    MEANINGS,
    Condition,
    ConditionProlonged,
    conditions_of,
    has,
    impose,
    impose_briefly,
    label,
    lift,
)
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import wounds_stood
from game.rules.savage.harm.fatigue import MOST_FATIGUE, tire
from game.rules.savage.harm.healing import set_health
from game.rules.savage.harm.incapacitation import Incapacitate
from game.rules.savage.powers.power_points import full_points, points_left
from game.rules.savage.reinforcements import Reinforce
from game.rules.savage.state import Bennies, Health, LastRoll, PowerPoints
from game.rules.savage.turn import bennies
from game.rules.savage.turn.initiative import deal_in
from game.rules.savage.turn.rolling import RollKept, last_roll
from game.rules.tactics.active_effects import next_turn
from game.rules.tactics.gm import rulings
from game.rules.tactics.systems.position import in_fight, is_decoy

_MOST_BENNIES = 99
_CONDITIONS = (
    *("shaken", "distracted", "vulnerable", "stunned", "prone", "entangled"),
    *("bound", "defending", "hidden", "unaware", "reeling", "bleeding"),
)
_BRIEF = ("distracted", "vulnerable", "reeling")


class NumberSet(Event, frozen=True):
    who: str
    key: str
    value: int

    def apply(self, world: World) -> None:
        match self.key:
            case "bennies":
                world.put(self.who, Bennies(self.value))
            case "pool":
                bennies.BennyChanged(self.who, self.value - bennies.pool_of(world, self.who), "", True).apply(
                    world
                )
            case "points":
                world.put(self.who, PowerPoints(self.value))
            case _:
                set_health(world, self.who, self.key, self.value)


def _dials(table: Table, who: str) -> list[Dial]:
    """One past the most Wounds or Fatigue that it can stand puts it out of the fight."""
    if is_decoy(table, who):
        return []
    character, health, able = sheet(table, who), table.world.of(who, Health), in_fight(table, who)
    own, pool = bennies.own_bennies(table, who), bennies.pool_bennies(table, who)
    dials = [
        Dial("wounds", "Wounds", health.wounds, range(wounds_stood(character) + 1 + able)),
        Dial("fatigue", "Fatigue", health.fatigue, range(MOST_FATIGUE + 1 + able)),
        Dial("bennies", "Bennies", own, range(max(own, _MOST_BENNIES) + 1)),
    ]
    if table.side(who).role == "gm":
        dials.append(Dial("pool", "GM's Bennies", pool, range(max(pool, _MOST_BENNIES) + 1)))
    if character.powers:
        dials.append(
            Dial("points", "Power Points", points_left(table, who), range(full_points(character) + 1))
        )
    return dials


def _turn_dial(table: Table, who: str, dial: Dial, value: int) -> Sequence[Step]:
    most = {"wounds": wounds_stood(sheet(table, who)), "fatigue": MOST_FATIGUE}.get(dial.key, value)
    table.emit(NumberSet(who, dial.key, min(value, most)))
    if value <= most:
        return ()
    return (Incapacitate(who),) if dial.key == "wounds" else tire(table, who)


def _toggles(table: Table, who: str) -> list[Toggle]:
    if is_decoy(table, who):
        return []
    held, out = {one.name for one in conditions_of(table, who)}, table.world.find(who, Out)

    def refusal(condition: str) -> str:
        if condition in held:
            return ""
        if has(table, who, condition):
            return "It comes with another condition, and ends with that."
        if condition == "bleeding":
            dying = out and out.on_map and out.reason != DEAD and sheet(table, who).wild_card
            return "" if dying else "Only an Incapacitated Wild Card can Bleed Out."
        return f"{table.name(who)} is out of the fight." if out else ""

    return [Toggle(c, label(c), MEANINGS[c], has(table, who, c), refusal(c)) for c in _CONDITIONS]


def _flip(table: Table, who: str, condition: str, on: bool) -> Sequence[Step]:
    if not on:
        lift(table, who, condition, quietly=True)
        return ()
    table.emit(
        ConditionProlonged(
            who, Condition(condition, turn_ends=next_turn(table, who) if condition in _BRIEF else None)
        )
    )
    if condition == "stunned":
        impose(table, who, "prone")
        impose_briefly(table, who, "distracted")
    lift(table, who, *{"bound": ["entangled"], "entangled": ["bound"]}.get(condition, []))
    return ()


def _removed(table: Table, who: str) -> Sequence[Step]:
    lift(table, who, *MEANINGS, quietly=True)
    return (Moment("harmed", who),)


def _returned(table: Table, who: str) -> Sequence[Step]:
    lift(table, who, "bleeding", quietly=True)
    table.emit(NumberSet(who, "fatigue", min(MOST_FATIGUE, table.world.of(who, Health).fatigue)))
    table.emit(NumberSet(who, "out_for", 0))
    return deal_in(table, who)


class RestoreRoll(Step, frozen=True):
    """An override may bring rolls of its own, between a roll and the step that reads it."""

    result: Result

    def run(self, table: Table) -> Sequence[Step]:
        if last_roll(table) != self.result:
            table.emit(RollKept(self.result))
        return ()


def _resume(table: Table) -> Sequence[Step]:
    kept = table.world.find(TABLE, LastRoll)
    return (RestoreRoll(kept.result),) if kept else ()


REFEREE = Referee(
    dials=_dials,
    toggles=_toggles,
    rolls=(
        RollKind(rulings.TRAIT, "Trait", 4),
        RollKind(rulings.DAMAGE, "damage", 6),
        RollKind(rulings.RUNNING, "running", None),
    ),
    turn_dial=_turn_dial,
    flip=_flip,
    removed=_removed,
    returned=_returned,
    reinforcement=Reinforce,
    resume=_resume,
)
