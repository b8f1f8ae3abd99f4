"""Edits to a draft's figures. Each returns a new draft, or raises EditError."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, count, product
from pathlib import Path

from game.content.editing.drafts import Draft, EditError, Written, unused, updated
from game.content.editing.objective_edits import refitted
from game.content.library.character_lookup import footprint
from game.content.library.roster import Listing
from game.content.reading.text import fold, keyword
from game.content.scenario.zones import cells_of, from_the_middle
from game.core.grid.geometry import Base, Cell
from game.engine.contracts.recruits import Recruit

_FARTHEST_COPY = 30


def base_for(recruit: Recruit) -> Base:
    return Base(recruit.at, footprint(recruit.character))


def taken_cells(draft: Draft, but: Collection[str] = ()) -> set[Cell]:
    standing = (one for one in draft.scenario.recruits if one.id not in but and not one.rides)
    return {cell for one in standing for cell in base_for(one).cells}


def obstacle(draft: Draft, base: Base, taken: set[Cell]) -> str:
    """Why a figure cannot be put there, if it cannot."""
    board = draft.scenario.board
    if not all(0 <= x < board.size[0] and 0 <= y < board.size[1] for x, y in base.cells):
        return "That is off the mat."
    if taken.intersection(base.cells):
        return "Another figure stands there."
    return "" if board.fits(base) else "A wall, a closed door or a pit is in the way."


def with_partners(draft: Draft, chosen: Collection[str]) -> list[str]:
    """The chosen figures, with their riders and mounts."""
    pairs = [(one.id, one.rides) for one in draft.scenario.recruits if one.rides]
    wanted = {*chosen, *(who for pair in pairs if any(one in chosen for one in pair) for who in pair)}
    return [one.id for one in draft.scenario.recruits if one.id in wanted]


def _numbered(stem: str) -> Iterator[str]:
    return chain([stem], (f"{stem}_{number}" for number in count(2)))


def _each(draft: Draft, changes: Mapping[str, Written]) -> list[Written]:
    return [updated(table, **changes.get(table["id"], {})) for table in draft.tables("figure")]


def _with_figures(draft: Draft, figures: list[Written], tokens: Written | None = None) -> Draft:
    """Sets the figures, and drops the leaders, mounts and tokens that no longer apply."""
    sides = {table["id"]: table["side"] for table in figures}
    for number, table in enumerate(figures):
        lost = [key for key in ("leader", "rides") if key in table and sides.get(table[key]) != table["side"]]
        if "rides" in lost:
            table = updated(table, at=list(draft.recruit(table["id"]).at))
        figures[number] = updated(table, **dict.fromkeys(lost))
    shown = {keyword(table.get("token", "")) for table in figures}
    tokens = tokens or draft.written.get("tokens", {})
    given_up = {keyword(table.get("token", "")) for table in draft.tables("figure")} - shown
    tokens = {key: tokens[key] for key in tokens if key not in given_up}
    return draft.changed(figure=figures, tokens=tokens, objective=refitted(draft, figures))


def place(draft: Draft, listing: Listing, side: str, cell: Cell) -> Draft:
    if why := obstacle(draft, Base(cell, listing.footprint), taken_cells(draft)):
        raise EditError(why)
    figures = draft.tables("figure")
    who = unused(_numbered(listing.id), (table["id"] for table in figures))
    return draft.changed(
        figure=[*figures, {"id": who, "side": side, "at": list(cell), "character": listing.id}]
    )


def shifted(draft: Draft, chosen: Collection[str], by: Cell) -> dict[str, Base]:
    """Where each figure would stand after the move. Riders go with their mounts, and are left out."""
    movers = (one for one in map(draft.recruit, with_partners(draft, chosen)) if not one.rides)
    return {one.id: base_for(one).at((one.at[0] + by[0], one.at[1] + by[1])) for one in movers}


def move(draft: Draft, chosen: Collection[str], by: Cell) -> Draft:
    bases = shifted(draft, chosen, by)
    taken = taken_cells(draft, bases)
    for base in bases.values():
        if why := obstacle(draft, base, taken):
            raise EditError(why)
    return _stand(draft, bases)


def _stand(draft: Draft, bases: Mapping[str, Base]) -> Draft:
    return draft.changed(figure=_each(draft, {who: {"at": list(base.cell)} for who, base in bases.items()}))


def duplicate(draft: Draft, chosen: Collection[str]) -> Draft:
    """Adds copies at the end of the list, in the same formation, at the nearest place with room."""
    chosen, figures = with_partners(draft, chosen), draft.tables("figure")
    bases, taken = shifted(draft, chosen, (0, 0)), taken_cells(draft)
    span = range(-_FARTHEST_COPY, _FARTHEST_COPY + 1)
    for dx, dy in sorted(product(span, span), key=lambda by: (math.hypot(*by), -by[0], -by[1])):
        spots = {who: base.at((base.cell[0] + dx, base.cell[1] + dy)) for who, base in bases.items()}
        if not any(obstacle(draft, base, taken) for base in spots.values()):
            break
    else:
        raise EditError("There is no room nearby for a copy.")
    ids, copies = {table["id"] for table in figures}, dict[str, str]()
    for who in chosen:
        copies[who] = unused(_numbered(who.rstrip("0123456789_") or who), [*ids, *copies.values()])
    names = [one.name for one in draft.scenario.recruits]
    for table in [table for table in figures if table["id"] in copies]:
        links = {key: copies.get(table[key], table[key]) for key in ("id", "leader", "rides") if key in table}
        at = list(spots[table["id"]].cell) if table["id"] in spots else None
        if stem := table.get("name", "").rstrip("0123456789 "):
            names.append(unused((f"{stem} {number}" for number in count(2)), names))
        figures.append(updated(table, **links, at=at, name=stem and names[-1]))
    return draft.changed(figure=figures)


def delete(draft: Draft, chosen: Collection[str]) -> Draft:
    return _with_figures(draft, [table for table in draft.tables("figure") if table["id"] not in chosen])


def set_keys(draft: Draft, chosen: Iterable[str], /, **keys: object) -> Draft:
    return _with_figures(draft, _each(draft, dict.fromkeys(chosen, keys)))


def set_side(draft: Draft, chosen: Collection[str], side: str) -> Draft:
    return set_keys(draft, with_partners(draft, chosen), side=side)


def set_arrival(draft: Draft, chosen: Collection[str], arrives: int) -> Draft:
    return set_keys(draft, with_partners(draft, chosen), arrives=arrives if arrives > 1 else None)


def set_condition(draft: Draft, chosen: Collection[str], name: str, on: bool) -> Draft:
    if name in draft.file_format.flags:
        return set_keys(draft, chosen, **{name: on})
    others = {
        who: [c for c in draft.recruit(who).conditions if c not in (name, *draft.file_format.flags)]
        for who in chosen
    }
    changes = {who: {"conditions": kept + [name] * on} for who, kept in others.items()}
    return draft.changed(figure=_each(draft, changes))


def group(draft: Draft, chosen: Collection[str]) -> Draft:
    if len({draft.recruit(who).side for who in chosen}) > 1:
        raise EditError("A group's figures must be on one side.")
    groups = (one.group or "" for one in draft.scenario.recruits)
    return set_keys(draft, chosen, group=unused((f"group {n}" for n in count(1)), groups), leader=None)


def group_of(draft: Draft, who: str) -> list[str]:
    one = draft.recruit(who)
    mates = (
        other.id for other in draft.scenario.recruits if (other.side, other.group) == (one.side, one.group)
    )
    return list(mates) if one.group else [who]


def set_token(draft: Draft, chosen: Collection[str], file: Path, token: str) -> Draft:
    tokens = draft.written.get("tokens", {})
    known = next((key for key in tokens if tokens[key] == token), None)
    stem = keyword("".join(c if c.isalnum() else " " for c in fold(file.stem))) or "token"
    key = known or unused(_numbered(stem), tokens)
    return _with_figures(draft, _each(draft, {who: {"token": key} for who in chosen}), tokens | {key: token})


def deploy(draft: Draft, side: str) -> Draft:
    """Moves a side's figures into its zones, the largest first and from the middle outwards."""
    zone = cells_of(draft.scenario.zones, side)
    band = [one for one in draft.scenario.recruits if one.side == side and not one.rides]
    cells, taken = from_the_middle(zone), taken_cells(draft, [one.id for one in band])
    bases = {}
    for one in sorted(band, key=lambda one: -base_for(one).footprint):
        spots = (base for base in map(base_for(one).at, cells) if zone.issuperset(base.cells))
        if not (spot := next((base for base in spots if not obstacle(draft, base, taken)), None)):
            raise EditError(f"The zone has no room for {one.name}. Draw a larger one.")
        bases[one.id] = spot
        taken.update(spot.cells)
    return _stand(draft, bases)


def set_rules(draft: Draft, rules: str) -> Draft:
    """Changes the rule set. The ground, sides and zones stay; figures, pins and options are removed."""
    if rules == draft.scenario.setup.rules:
        return draft
    cleared = delete(draft, [recruit.id for recruit in draft.scenario.recruits])
    return cleared.changed(rules=rules, options=None, pin=None)
