"""The sheet so far, and the Advances of a build."""

from typing import NamedTuple

from msgspec.structs import replace

from game.core.dice.notation import Die, signed, stepped
from game.play.savage import builds
from game.play.savage.building import arcana, equipment
from game.play.savage.building.draft import SavageDraft
from game.play.savage.building.features import built
from game.play.savage.training import Training
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.advances import RANKS
from game.rules.savage.character.body import armor_at
from game.rules.savage.character.creation import career_of
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS, Character
from game.rules.savage.character.stats import sheet_pace, sheet_parry, size, toughness
from game.rules.savage.gear.min_strength import damage_of
from game.rules.savage.muster import starting_bennies
from game.rules.savage.powers.power_points import arcane_skill, full_points

STARTING_RANKS = [(name, 4 * place) for place, name in enumerate(RANKS)]
_TIE = "\N{NO-BREAK SPACE}"  # keeps a number on the same line as its noun


class Summary(NamedTuple):
    title: str
    attributes: list[tuple[str, Die]]
    figures: dict[str, str]
    lists: dict[str, str]
    reminders: list[str]  # legal, but likely an oversight


def _with_share(whole: int, share: int) -> str:
    return f"{whole} ({share})".replace("-", "−") if share else str(whole)


def _figures(draft: SavageDraft, character: Character) -> dict[str, str]:
    load, limit = equipment.carried(draft)
    loads = load / limit if draft.build and draft.build.encumbrance else 0
    derived = replace(character, parry=None)
    bare = replace(derived, weapons=(), shield=None, off_hand=None)
    running = stepped(
        Die(character.running or 6), amount(character, "running", passing=bool(character.running))
    )
    return {
        "Pace": f"{sheet_pace(character, loads)} + {Die(running.sides, -2 * (loads > 1))}",
        "Parry": _with_share(sheet_parry(character), sheet_parry(derived) - sheet_parry(bare)),
        "Toughness": _with_share(toughness(character), armor_at(character)),
        "Size": signed(size(character)) if size(character) else "0",
        "Bennies": str(starting_bennies(character, "players")),
        "Power Points": str(full_points(character) or "–"),
    }


def summary(draft: SavageDraft) -> Summary:
    character, build = draft.character, draft.build
    kind = "Wild Card" if character.wild_card else "Extra"
    lists = {
        "Skills": [f"{s.title()} {character.traits[s]}" for s in sorted(SKILLS) if s in character.traits],
        "Features": [edge.name for edge in character.edges],
        "Powers": [f"{power.name} ({arcana.reach(character, power)})" for power in character.powers],
        "Gear": [f"{weapon.name} ({damage_of(character, weapon)})" for weapon in character.weapons],
    }
    lists["Gear"] += [item.name for item in builds.gear_of(character)[len(character.weapons) :]]
    reminders = []
    if build and (unspent := builds.unspent(build, draft.catalogue)):
        reminders.append(f"Still to spend: {', '.join(each.replace(' ', _TIE, 1) for each in unspent)}.")
    if full_points(character) and (skill := arcane_skill(character)) not in character.traits:
        reminders.append(f"Powers are cast with {skill.title()}, which is unskilled.")
    return Summary(
        " · ".join(
            filter(
                None,
                (
                    builds.rank_name(character) * bool(build or character.advances),
                    build.ancestry.name if build else "",
                    kind,
                ),
            )
        ),
        [(name.title(), character.traits[name]) for name in ATTRIBUTES],
        _figures(draft, character),
        {title: ", ".join(names) for title, names in lists.items() if names},
        [*filter(None, (equipment.burden(draft), *reminders))],
    )


def funds_text(draft: SavageDraft) -> str:
    if built(draft).wealth:
        return f"Wealth {builds.wealth_die(draft.character, draft.catalogue)}"
    left = draft.budgets["funds"].left
    return f"{builds.counted(abs(left), '$')} {'left' if left >= 0 else 'over'}"


def advances_left(draft: SavageDraft) -> int:
    build = built(draft)
    return build.made_with + build.earned - career_of(build).count


def training(draft: SavageDraft, gm_allows: bool) -> Training:
    build = built(draft)
    career = career_of(build)
    new = career.count < build.made_with
    return Training(career, build.made_with + build.earned, at_creation=new, gm_allows=gm_allows)
