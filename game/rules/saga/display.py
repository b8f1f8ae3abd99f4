"""How a figure is described to the screen."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.dice.modifiers import total
from game.core.dice.notation import signed
from game.core.terrain import LIGHTS
from game.engine.contracts.outlook import Arm, Band, Eyes, Outlook
from game.engine.ruleset import Allowance, Badge, Gauge, Ladder, Marker, Meter, Profile, Status
from game.engine.table import Table
from game.model.components import Out
from game.rules.saga.attacks.shots import own_modifiers
from game.rules.saga.board import BANDS, COVER
from game.rules.saga.character import stats
from game.rules.saga.harm import track
from game.rules.saga.harm.recovery import TO_RECOVER, item_label, recovering
from game.rules.saga.state import Kit, kit, reserve, sheet, stance, vitals
from game.rules.saga.turn import arms
from game.rules.saga.turn.budget import budget
from game.rules.saga.turn.checks import number
from game.rules.saga.turn.manoeuvres import PRONE
from game.rules.tactics.gm.overrides import ruling_badges
from game.rules.tactics.systems.cover import light_penalty, sight_limit
from game.rules.tactics.systems.movement import walker

UNAWARE = "Has no turn, and no Dexterity bonus to Reflex, until it spots a foe or is attacked."


def persistent_meaning(condition: str) -> str:
    return f"Persistent: no Recover until it is cured, by {track.cure_for(condition)}."


def _badges(table: Table, who: str) -> Iterator[Badge]:
    now = stance(table, who)
    for condition in vitals(table, who).persistent:
        icon = "bleeding" if condition == track.GRAVE_WOUNDS else "cursed"
        yield Badge(icon, condition.capitalize(), persistent_meaning(condition))
    if table.world.find(who, Out):
        return
    if now.prone:
        yield Badge("prone", "Prone", PRONE)
    if now.unaware:
        yield Badge("unaware", "Unaware", UNAWARE)
    if now.charged:
        yield Badge("ran", "Charged", "−2 Reflex until its next turn.")
    if done := recovering(table, who):
        yield Badge(
            "supported",
            f"Recovering {done}/{TO_RECOVER}",
            "Lost if a round passes with no swift action spent on it.",
        )
    yield from ruling_badges(table, who)


def status(table: Table, who: str) -> Status:
    character, step = sheet(table, who), vitals(table, who).step
    return Status(
        tuple(_badges(table, who)),
        None,
        character.is_hero,
        stance(table, who).prone,
        gauge=Gauge("Hit points", track.hit_points(table, who), stats.hit_points(character)),
        ladder=Ladder("Condition", track.RUNGS, step, track.meaning(step)),
    )


def markers(table: Table) -> list[Marker]:
    dropped = ((who, index, cell) for who, held in table.world.each(Kit) for index, cell in held.dropped)
    return [Marker(cell, "dropped", arms.weapon_at(table, who, index).name) for who, index, cell in dropped]


def _allowances(table: Table, who: str) -> tuple[Allowance, ...]:
    left = budget(table, who)
    return (
        Allowance("Standard", left.standard, "Attack or charge. May be traded for a move or a swift action."),
        Allowance(
            "Move", left.move, "Move, stand, draw, reload or withdraw. May be traded for a swift action."
        ),
        Allowance(
            "Swift", left.swift, "Recover, take a second wind, use an item, change mode or fall prone."
        ),
    )


def _weapon_line(table: Table, who: str, index: int) -> tuple[str, str]:
    weapon = arms.weapon_at(table, who, index)
    bonus = signed(total(own_modifiers(table, who, weapon)))
    mode = ", on autofire" * (index in kit(table, who).on_auto)
    label = weapon.name + arms.ammunition_label(table, who, index)
    return label, f"{bonus}, {arms.summary(table, who, weapon)}{mode}"


def profile(table: Table, who: str) -> Profile:
    character, out, force = sheet(table, who), table.world.find(who, Out), reserve(table, who).force
    role = character.character_class if character.is_hero or character.kind == "creature" else character.kind
    subtitle = (
        f"{role.title()} {character.level}",
        out.reason.capitalize() if out else f"Speed {track.speed(table, who)}",
    )
    build = (word for word in (character.size, character.kind) if word not in ("medium", "creature", role))
    numbers = (
        *((name.title(), number(track.defense(table, who, name))) for name in stats.DEFENSES),
        ("Threshold", number(track.threshold(table, who))),
    )
    ready = arms.in_hand(table, who) or [arms.usual_weapon(table, who)]
    spare = [index for index in arms.carried(table, who) if index not in (*ready, arms.FISTS)]
    lines = (
        *(_weapon_line(table, who, index) for index in ready),
        ("Also", ", ".join(_weapon_line(table, who, index)[0] for index in spare)),
        ("Body", " ".join(build).capitalize()),
        ("Armour", character.armor.name if character.armor else ""),
        ("Talents", ", ".join(talent.title() for talent in character.talents)),
        ("Items", ", ".join(item_label(table, who, index) for index in range(len(character.items)))),
        (
            "Skills",
            ", ".join(
                f"{it.title()} {signed(stats.skill_bonus(character, it) + track.penalty(table, who).value)}"
                for it in character.trained
            ),
        ),
        ("Second wind", ("used" if reserve(table, who).winded else "ready") * character.is_hero),
    )
    return Profile(
        " · ".join(subtitle),
        numbers,
        (Meter("power", "Force Points", force, force),) * bool(force or character.is_hero),
        tuple(line for line in lines if line[1]),
        _allowances(table, who) if table.clock.acting == who and not out else (),
    )


def _effect(value: int) -> str:
    return signed(value) if value else ""


def _arm(table: Table, who: str, index: int) -> Arm:
    weapon = arms.weapon_at(table, who, index)
    bands = (
        Band(band.source, limit, _effect(band.value))
        for band, limit in zip(BANDS, weapon.bands, strict=False)
    )
    ready = weapon.uses is None or bool(arms.shots_left(table, who, index))  # there is time to reload
    return Arm(weapon.name, tuple(bands), weapon.reach - 1, ready)


def outlook(table: Table, who: str) -> Outlook:
    """What the figure threatens next turn. Its walk leaves it an attack, so is 0 if it must stand up."""
    usual, pace, prone = arms.usual_weapon(table, who), track.speed(table, who), stance(table, who).prone
    return Outlook(
        tuple(
            _arm(table, who, index) for index in sorted(arms.carried(table, who), key=lambda it: it != usual)
        ),
        replace(walker(table, who), crawling=False),
        0 if prone else pace,
        pace if prone else 2 * pace,
        {
            light: Eyes(_effect(total(light_penalty(table, who, light))), sight_limit(table, who, light))
            for light in LIGHTS
        },
        {level: f"{signed(cover.value)} Reflex" if cover.value else "" for level, cover in COVER.items()},
        charges=True,
    )
