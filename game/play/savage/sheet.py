"""A character sheet as words and dice, for the screen and for paper."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from game.content.library.roster import Listing
from game.content.reading.errors import BadFileError
from game.content.savage.ancestries import read_ancestry
from game.content.savage.imports.export import stat_block
from game.core.dice.notation import Die, signed
from game.core.dice.rng import Rng
from game.engine.contracts.recruits import Recruit
from game.engine.table import Table
from game.model.setup import PERSON, Setup, Side
from game.play.savage.builds import counted, faults_in, rank_name
from game.rules.catalogue import RULE_SETS
from game.rules.savage.abilities.odds import describe_edge
from game.rules.savage.attacks.attack_previews import summary
from game.rules.savage.character import stats
from game.rules.savage.character.body import armor_at, attribute, trait_die
from game.rules.savage.character.sheet import ATTRIBUTES, EDGE_KINDS, Character, Power, Weapon
from game.rules.savage.gear.min_strength import armor_note, weapon_note
from game.rules.savage.muster import muster
from game.rules.savage.powers.power_points import full_points
from game.rules.savage.powers.powers import headline

_WHO = "figure"


class Section(NamedTuple):
    title: str
    rows: tuple[tuple[str, str], ...]  # a name and its description


class Sheet(NamedTuple):
    name: str
    subtitle: str
    miniature: str
    attributes: tuple[tuple[str, Die], ...]
    numbers: tuple[tuple[str, str], ...]
    skills: tuple[tuple[str, Die], ...]
    sections: tuple[Section, ...]
    wounds: int  # how many the character can take and stay in the fight
    power_points: int


def sheet_of(character: Character, concept: str = "") -> Sheet:
    table, armor, size = _alone(character), armor_at(character), stats.size(character)
    points = full_points(character) if character.powers else 0
    rank = f"{rank_name(character).title()}, {counted(character.advances, 'Advance')}"
    words = (
        concept,
        "Wild Card" if character.wild_card else "Extra",
        rank * bool(character.advances),
        f"Size {size}" * bool(size),
        f"{points} Power Points" * bool(points),
    )
    numbers = (
        ("Flying Pace" if stats.flies(table, _WHO) else "Pace", str(stats.pace(table, _WHO))),
        ("Running", str(stats.running_die(table, _WHO))),
        ("Parry", str(stats.parry(table, _WHO))),
        ("Toughness", f"{stats.toughness(character)}{f' ({armor})' * bool(armor)}"),
    )
    skills = sorted(character.traits.keys() - set(ATTRIBUTES))
    return Sheet(
        name=character.name,
        subtitle=" · ".join(filter(None, words)),
        miniature=character.miniature,
        attributes=tuple((name.title(), attribute(character, name)) for name in ATTRIBUTES),
        numbers=numbers,
        skills=tuple((name.title(), trait_die(character, name) or Die(4)) for name in skills),
        sections=tuple(section for section in _sections(character) if section.rows),
        wounds=stats.wounds_stood(character),
        power_points=points,
    )


def listed_sheet(listing: Listing) -> Sheet:
    """A listed character's sheet, with the concept and ancestry from its file."""
    assert listing.character
    words: tuple[str, ...] = ()
    if listing.entry and "build" in listing.entry:
        with suppress(BadFileError):  # a character with a damaged build can still fight
            build = listing.entry.table("build")
            words = (build.text("concept"), read_ancestry(build).name)
    return sheet_of(listing.character, " · ".join(filter(None, words)))


def warnings_of(listing: Listing) -> tuple[Section, ...]:
    """The build faults and warnings that `check` would report for the character."""
    assert listing.entry
    warnings = tuple(listing.entry.warnings)
    try:
        faults = faults_in(listing.entry) or []
    except BadFileError as error:
        faults = [str(error)]
    lists = (("Not a legal build", faults), ("Warnings", warnings))
    return tuple(Section(title, tuple(("", line) for line in lines)) for title, lines in lists)


def _alone(character: Character) -> Table:
    """A table with only this character, so that the sheet shows the numbers that a battle starts with."""
    setup = Setup("", "savage", (12, 12), (Side("side", "", "players", PERSON),))
    pieces = muster(setup, [Recruit(_WHO, character.name, "side", (0, 0), character)])
    return Table(RULE_SETS[setup.rules], setup, setup.lay_board(), pieces, Rng(0))


def _sections(character: Character) -> Iterator[Section]:
    yield Section(
        "Weapons",
        tuple((each.name, _noted(_weapon(each), weapon_note(character, each))) for each in character.weapons),
    )
    yield Section("Armour", tuple(_armour(character)))
    yield Section("Powers", tuple((each.name, _power(each)) for each in character.powers))
    for kind, title in EDGE_KINDS.items():
        edges = (edge for edge in character.edges if edge.kind == kind)
        yield Section(title, tuple((edge.name, describe_edge(edge)) for edge in edges))
    yield Section("Notes", tuple(("", note) for note in character.notes))


def joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _noted(figures: str, note: str) -> str:
    return f"{figures}. {note}" if note else figures


def _weapon(weapon: Weapon) -> str:
    return joined(
        weapon.skill.title(),
        summary(weapon),
        f"Parry {signed(weapon.parry)}" * bool(weapon.parry),
        counted(weapon.shots, "shot") if weapon.shots else "",
        f"loads {weapon.reload_rounds} at a time" * bool(weapon.reload_rounds),
        f"{weapon.uses} carried" * bool(weapon.uses),
        f"{weapon.fixed_damage} in a bout" * (weapon.fixed_damage is not None),
        "two hands" * weapon.two_handed,
        f"Min Str d{weapon.min_strength}" * bool(weapon.min_strength),
    )


def _armour(character: Character) -> Iterator[tuple[str, str]]:
    if character.armor:
        yield "All over", f"Armour +{character.armor}"
    for place, piece in enumerate(character.worn):
        least = f"Min Str d{piece.min_strength}" * bool(piece.min_strength)
        figures = joined(f"Armour +{piece.armor}", *piece.covers, least)
        yield piece.name, _noted(figures, armor_note(character, place))
    if shield := character.shield:
        yield (
            shield.name,
            joined(f"Parry {signed(shield.parry)}", f"Cover −{shield.cover}" * bool(shield.cover)),
        )


def _power(power: Power) -> str:
    lasts = "the whole fight" if power.duration is None else counted(power.duration, "round")
    return joined(
        power.effect.title() * (power.effect != power.name.casefold()),
        headline(power),
        f"{power.points} PP",
        f"range {power.range.title()}{f' ×{power.range_times}' * (power.range_times > 1)}",
        "instant" if power.duration == 0 else lasts,
        power.trapping,
        f"Limitation: {power.limitation}" * bool(power.limitation),
    )


def stat_blocks(listings: Iterable[Listing]) -> str:
    return "\n".join(stat_block(each.character).rstrip() + "\n" for each in listings if each.character)
