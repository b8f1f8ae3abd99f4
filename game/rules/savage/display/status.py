"""How a figure is described to the screen."""

from collections.abc import Iterator

from game.core.dice.notation import signed
from game.engine.ruleset import Badge, Marker, Meter, Profile, Status
from game.engine.table import Table
from game.model.components import TABLE, Out
from game.rules.savage.abilities.boons import Boon
from game.rules.savage.abilities.conditions import MEANINGS, has, label
from game.rules.savage.abilities.odds import describe_edge
from game.rules.savage.attacks.attack_previews import summary
from game.rules.savage.character import stats
from game.rules.savage.character.body import armor_at, attribute, burden, load, load_limit, sheet, trait_die
from game.rules.savage.character.sheet import ATTRIBUTES, CORE_SKILLS, EDGE_KINDS
from game.rules.savage.gear.ammunition import rounds_left
from game.rules.savage.gear.min_strength import weapon_note
from game.rules.savage.gear.weapons import current_weapon, usable, uses_left, weapon_of
from game.rules.savage.harm.injuries import injuries_of
from game.rules.savage.movement.pace import allowance, pace_left, running_cost
from game.rules.savage.powers.power_points import points_left
from game.rules.savage.secrecy import is_invisible
from game.rules.savage.state import DroppedWeapons, Health, Holding, Speed
from game.rules.savage.turn import bennies
from game.rules.tactics.active_effects import held
from game.rules.tactics.gm.overrides import ruling_badges
from game.rules.tactics.systems.movement import is_running
from game.rules.tactics.systems.position import is_decoy, mount_of

_ICONS = {"inspired": "blessed", "galloping": "ran"}


def _badges(table: Table, who: str) -> Iterator[Badge]:
    character, health = sheet(table, who), table.world.of(who, Health)
    for name, meaning in MEANINGS.items():
        if has(table, who, name):
            yield Badge(_ICONS.get(name, name), label(name), meaning)
    if health.fatigue:
        yield Badge("fatigue", f"Fatigue {health.fatigue}", f"−{min(health.fatigue, 2)} to Trait rolls.")
    if is_running(table, who) and not has(table, who, "galloping"):
        yield Badge("ran", "Running", running_cost(table, who))
    if table.world.find(who, Holding) is not None:
        yield Badge(
            "holding",
            "On Hold",
            "May act between turns, or try to interrupt a foe or, from its Manoeuvre menu, an ally.",
        )
    if burden(table, who) > 1:
        yield Badge(
            "burdened",
            "Encumbered",
            f"Carries {load(table, who):g} lb, over its limit of {load_limit(character)}.",
        )
    for boon in held(table.world, who, Boon):
        roll = "against that foe" if boon.tag.startswith("against:") else f"of {boon.tag.title()}"
        yield Badge("supported", f"{boon.source} {signed(boon.value)}", f"On its next roll {roll}.")
    yield from ruling_badges(table, who)
    for edge in character.edges:
        if edge.kind == "granted":
            cursed = any(
                effect.value < 0 and effect.on not in ("attacked", "damaged") for effect in edge.effects
            )
            yield Badge(
                "cursed" if cursed else "blessed", edge.name, edge.summary[:1].upper() + edge.summary[1:]
            )


def _wounds(table: Table, who: str) -> Meter:
    return Meter("wound", "Wounds", table.world.of(who, Health).wounds, stats.wounds_stood(sheet(table, who)))


def status(table: Table, who: str) -> Status:
    character = sheet(table, who)
    wounds = _wounds(table, who)
    faint = is_invisible(table, who) or has(table, who, "hidden") or is_decoy(table, who)
    return Status(tuple(_badges(table, who)), wounds, character.wild_card, has(table, who, "prone"), faint)


def markers(table: Table) -> list[Marker]:
    return [
        Marker(item.cell, "dropped", item.weapon.name) for item in table.world.of(TABLE, DroppedWeapons).items
    ]


def _bracketed(whole: int, gear: int) -> str:
    return f"{whole} ({gear})" if gear else str(whole)


def profile(table: Table, who: str) -> Profile:
    character, out = sheet(table, who), table.world.find(who, Out)
    size = stats.size(character)
    subtitle = ["Wild Card" if character.wild_card else "Extra", *[f"Size {size}"] * bool(size)]
    pace = f"{pace_left(table, who)} of {allowance(table, who)}" if table.clock.acting == who else None
    numbers = (
        ("Pace", pace or str(stats.pace(table, who))),
        (
            "Parry",
            _bracketed(stats.parry(table, who), stats.gear_parry(character, stats.ready_weapons(table, who))),
        ),
        ("Toughness", _bracketed(stats.present_toughness(table, who), armor_at(character))),
    )
    own, pool = bennies.own_bennies(table, who), bennies.pool_bennies(table, who)
    meters = [_wounds(table, who)] * bool(stats.wounds_stood(character))
    meters += [Meter("benny", "Bennies", own, own)] * bool(own or character.wild_card)
    meters += [Meter("benny", "The GM's Bennies", pool, pool, "GM")] * bool(pool)
    points = points_left(table, who)
    meters += [Meter("power", "Power Points", points, points)] * bool(character.powers)
    held = current_weapon(table, who)
    weapon, left, uses = (
        weapon_of(table, who, held),
        rounds_left(table, who, held),
        uses_left(table, who, held),
    )
    stock = f", {left} of {weapon.shots} shots" * (left is not None) + f", {uses} left" * (uses is not None)
    skills = [
        f"{name.title()} {trait_die(character, name)}"
        for name, die in character.traits.items()
        if name not in ATTRIBUTES and (name not in CORE_SKILLS or die.sides > 4)
    ]
    lines = (
        (weapon.name, summary(weapon) + stock),
        ("Too heavy", weapon_note(character, character.weapons[held]) if held >= 0 else ""),
        ("", "  ".join(f"{name[:3].title()} {attribute(character, name)}" for name in ATTRIBUTES)),
        (
            "Also",
            ", ".join(
                weapon_of(table, who, n).name
                for n in usable(table, who)
                if 0 <= n != current_weapon(table, who)
            ),
        ),
        ("Powers", ", ".join(power.name for power in character.powers)),
        ("Skills", ", ".join(skills)),
        *(
            (title, ", ".join(e.name for e in character.edges if e.kind == kind))
            for kind, title in EDGE_KINDS.items()
        ),
        *(
            (e.name, describe_edge(e))
            for e in (*character.edges, *weapon.abilities)
            if e.kind == "ability" and e.abilities
        ),
        ("Injuries", "; ".join(injuries_of(character))),
    )
    subtitle += [f"Riding {table.name(mount)}"] if (mount := mount_of(table, who)) else []
    subtitle += ["Flying"] * stats.flies(table, who) + [
        f"{mph} mph" for mph in (table.world.of(who, Speed).mph,) if mph
    ]
    subtitle += [out.reason.capitalize()] if out else []
    return Profile(" · ".join(subtitle), numbers, tuple(meters), tuple(line for line in lines if line[1]))
