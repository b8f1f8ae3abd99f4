"""What the GM may change in Saga."""

from collections.abc import Sequence

from game.engine.contracts.refereeing import Dial, Referee, RollKind, Toggle
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.character import stats
from game.rules.saga.display import UNAWARE, persistent_meaning
from game.rules.saga.harm import track
from game.rules.saga.harm.unconscious import come_round, fall_if_spent, is_unconscious
from game.rules.saga.muster import Enlist
from game.rules.saga.state import Reserve, Stance, Vitals, change, reserve, sheet, stance, vitals
from game.rules.saga.turn.initiative import join
from game.rules.saga.turn.manoeuvres import PRONE
from game.rules.tactics.gm import rulings
from game.rules.tactics.systems.position import in_fight

_MOST_FORCE = 99
_SUFFERS = "suffers "  # keeps a condition's own name apart from the other keys


def _dials(table: Table, who: str) -> list[Dial]:
    force, most = reserve(table, who).force, stats.hit_points(sheet(table, who))
    return [
        Dial("hit_points", "Hit points", track.hit_points(table, who), range(most + 1)),
        Dial("track", "Track steps", vitals(table, who).step, range(track.FOOT + 1)),
        Dial("force_points", "Force Points", force, range(max(force, _MOST_FORCE) + 1)),
    ]


def _turn_dial(table: Table, who: str, dial: Dial, value: int) -> Sequence[Step]:
    if dial.key == "force_points":
        change(table, who, Reserve, force=value)
    elif dial.key == "track":
        change(table, who, Vitals, step=value)
    else:
        change(table, who, Vitals, damage=stats.hit_points(sheet(table, who)) - value)
    fall_if_spent(table, who)
    if is_unconscious(table, who) and track.hit_points(table, who) and vitals(table, who).step < track.FOOT:
        return come_round(table, who)
    return ()


def _toggles(table: Table, who: str) -> list[Toggle]:
    now, held, spent = stance(table, who), vitals(table, who).persistent, reserve(table, who)
    out = "" if in_fight(table, who) else f"{table.name(who)} is out of the fight."
    labels = {track.POISON: "Poisoned", track.RADIATION: "Irradiated", track.GRAVE_WOUNDS: "Gravely hurt"}
    return [
        Toggle("prone", "Prone", PRONE, now.prone, out),
        Toggle("unaware", "Unaware", UNAWARE, now.unaware, out),
        *(
            Toggle(_SUFFERS + it, labels.get(it, it.capitalize()), persistent_meaning(it), it in held)
            for it in dict.fromkeys((*track.PERSISTENT, *held))
        ),
        Toggle("winded", "Winded", "Has had today's second wind.", spent.winded),
        Toggle("aided", "Bandaged", "Has had today's first aid.", spent.aided),
    ]


def _flip(table: Table, who: str, key: str, on: bool) -> Sequence[Step]:
    if key.startswith(_SUFFERS):
        condition = key.removeprefix(_SUFFERS)
        others = tuple(it for it in vitals(table, who).persistent if it != condition)
        change(table, who, Vitals, persistent=others + (condition,) * on)
    elif key in ("winded", "aided"):
        change(table, who, Reserve, **{key: on})
    else:
        change(table, who, Stance, **{key: on})
    return ()


def _returned(table: Table, who: str) -> Sequence[Step]:
    state, most = vitals(table, who), stats.hit_points(sheet(table, who))
    change(table, who, Vitals, damage=min(state.damage, most - 1), step=min(state.step, track.FOOT - 1))
    return join(table, who)


REFEREE = Referee(
    dials=_dials,
    toggles=_toggles,
    rolls=(RollKind(rulings.TRAIT, "d20", 15), RollKind(rulings.DAMAGE, "damage", None)),
    turn_dial=_turn_dial,
    flip=_flip,
    removed=lambda table, who: (),
    returned=_returned,
    reinforcement=Enlist,
    resume=lambda table: (),
)
