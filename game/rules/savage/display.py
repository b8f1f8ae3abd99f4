"""How a figure is described to the screen."""

from game.engine.ruleset import Badge, Meter, Profile, Status
from game.engine.table import Table
from game.model.components import Out
from game.rules.savage import bennies, stats
from game.rules.savage.attacks import summary
from game.rules.savage.character import ATTRIBUTES, CORE_SKILLS
from game.rules.savage.conditions import MEANINGS, has, label
from game.rules.savage.pace import allowance, pace_left
from game.rules.savage.state import Health
from game.rules.savage.turn import turn_of
from game.rules.savage.weapons import current_weapon, weapon_of


def status(table: Table, who: str) -> Status:
    character, health = stats.sheet(table, who), table.world.of(who, Health)
    badges = [
        Badge(name, label(name), meaning) for name, meaning in MEANINGS.items() if has(table, who, name)
    ]
    if health.fatigue:
        badges.append(Badge("fatigue", f"Fatigue {health.fatigue}", f"−{health.fatigue} to Trait rolls."))
    if turn_of(table, who).run is not None:
        badges.append(Badge("ran", "Running", "−2 to every action this turn."))
    wounds = Meter("wound", "Wounds", health.wounds, stats.wounds_stood(character))
    return Status(tuple(badges), wounds, character.wild_card, has(table, who, "prone"))


def _bracketed(whole: int, gear: int) -> str:
    return f"{whole} ({gear})" if gear else str(whole)


def profile(table: Table, who: str) -> Profile:
    character, out = stats.sheet(table, who), table.world.find(who, Out)
    size = stats.size(character)
    subtitle = ["Wild Card" if character.wild_card else "Extra", *[f"Size {size}"] * bool(size)]
    pace = f"{pace_left(table, who)} of {allowance(table, who)}" if table.clock.acting == who else None
    numbers = (
        ("Pace", pace or str(stats.pace(table, who))),
        (
            "Parry",
            _bracketed(stats.parry(table, who), stats.gear_parry(character, stats.in_hand(table, who))),
        ),
        ("Toughness", _bracketed(stats.toughness(character), character.armor)),
    )
    own, pool = bennies.own_bennies(table, who), bennies.pool_bennies(table, who)
    meters = [status(table, who).wounds] * bool(stats.wounds_stood(character))
    meters += [Meter("benny", "Bennies", own, own)] * bool(own or character.wild_card)
    meters += [Meter("benny", "The GM's Bennies", pool, pool, "GM")] * bool(pool)
    weapon = weapon_of(table, who, current_weapon(table, who))
    skills = [
        f"{name.title()} {die}"
        for name, die in character.traits.items()
        if name not in ATTRIBUTES and (name not in CORE_SKILLS or die.sides > 4)
    ]
    lines = (
        (weapon.name, summary(weapon)),
        ("", "  ".join(f"{name[:3].title()} {character.traits[name]}" for name in ATTRIBUTES)),
        ("Skills", ", ".join(skills)),
        ("Edges", ", ".join(edge.name for edge in character.edges)),
        ("Injuries", "; ".join(table.world.of(who, Health).injuries)),
    )
    subtitle += [out.reason.capitalize()] if out else []
    return Profile(" · ".join(subtitle), numbers, tuple(meters), tuple(line for line in lines if line[1]))
