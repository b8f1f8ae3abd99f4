"""The condition track, and a figure's numbers as it now stands."""

from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.notation import signed
from game.engine.table import Table
from game.rules.saga.character import stats
from game.rules.saga.character.gear import DefenseName
from game.rules.saga.state import Vitals, change, counted, sheet, stance, tell, vitals

PENALTIES = (0, -1, -2, -5, -10, -10)
HALF_SPEED, FOOT = 4, 5
RUNGS = ("Normal", "−1", "−2", "−5", "−10", "Out")
POISON, RADIATION, GRAVE_WOUNDS = PERSISTENT = ("poison", "radiation", "grave wounds")
_CURES = {RADIATION: "surgery or an antidote", GRAVE_WOUNDS: "surgery or eight hours' rest"}
_CHARGING = Modifier("Charged", -2)


def meaning(step: int) -> str:
    if step in (0, FOOT):
        return "Unconscious." if step else "No penalty."
    slow = ", and half speed" * (step == HALF_SPEED)
    return f"{signed(PENALTIES[step])} to defenses, attacks and skill checks{slow}."


def cure_for(condition: str) -> str:
    return _CURES.get(condition, "Treat Injury or an antidote")


def penalty(table: Table, who: str) -> Modifier:
    return Modifier("Condition", PENALTIES[vitals(table, who).step])


def hit_points(table: Table, who: str) -> int:
    return stats.hit_points(sheet(table, who)) - vitals(table, who).damage


def speed(table: Table, who: str) -> int:
    whole = stats.speed(sheet(table, who))
    return whole // 2 if vitals(table, who).step >= HALF_SPEED else whole


def defense_changes(table: Table, who: str, name: DefenseName) -> tuple[Modifier, ...]:
    """The modifiers that make the defense differ from the one on the figure's sheet."""
    changes, now = [penalty(table, who)], stance(table, who)
    if name == "reflex" and now.charged:
        changes.append(_CHARGING)
    if name == "reflex" and (now.unaware or vitals(table, who).step == FOOT):
        dexterity = stats.ability_modifier(sheet(table, who), "dexterity")
        changes.append(Modifier("Unaware" if now.unaware else "Fallen", -max(0, dexterity)))
    return stacked(changes)


def defense(table: Table, who: str, name: DefenseName) -> int:
    return stats.defense(sheet(table, who), name) + total(defense_changes(table, who, name))


def threshold(table: Table, who: str) -> int:
    """The damage threshold, which is based on Fortitude Defense and so falls with the track."""
    return stats.threshold(sheet(table, who)) + penalty(table, who).value


def least_to_pass(table: Table, who: str) -> int:
    """The least damage that moves the figure down the track."""
    return max(1, threshold(table, who) + (table.options.threshold == "exceeds"))


def shift(table: Table, who: str, steps: int, why: str = "") -> None:
    """Moves the figure down the track, or up if negative. At the foot, the caller must make it fall."""
    before = vitals(table, who).step
    if (step := min(FOOT, max(0, before + steps))) == before:
        return
    change(table, who, Vitals, step=step)
    way, place = "down" if steps > 0 else "up", "its foot" if step == FOOT else RUNGS[step].lower()
    text = f"moves {counted(abs(step - before), 'step')} {way} the track, to {place}{why and f': {why}'}."
    flash = "" if step == FOOT else f"Condition {RUNGS[step].lower()}"
    tell(table, who, text, "harm" if steps > 0 else "good", flash)


def afflict(table: Table, who: str, condition: str) -> None:
    if condition not in (held := vitals(table, who).persistent):
        change(table, who, Vitals, persistent=(*held, condition))
        text = f"suffers {condition}: no Recover until it is cured, by {cure_for(condition)}."
        tell(table, who, text, "harm", condition.capitalize())


def cure(table: Table, who: str, *conditions: str) -> None:
    for condition in conditions:
        if condition in (held := vitals(table, who).persistent):
            change(table, who, Vitals, persistent=tuple(other for other in held if other != condition))
            tell(table, who, f"is cured of {condition}.", "good", "Cured")
