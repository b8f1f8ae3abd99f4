"""Seats a scenario's riders on their mounts."""

from dataclasses import replace

from game.content.library.character_lookup import footprint, format_of
from game.content.reading.errors import suggest
from game.content.reading.text import fold, shown
from game.content.scenario.figures import PlacedFigure
from game.engine.contracts.recruits import Recruit


def seat_riders(listed: list[PlacedFigure]) -> list[PlacedFigure]:
    """Puts each rider in its mount's cell, and corrects `rides` to the mount's exact id."""
    ids = {fold(figure.recruit.id): figure.recruit for figure in listed if figure.recruit.id}
    ridden: dict[str, PlacedFigure] = {}
    seated = []
    for figure in listed:
        if figure.recruit.rides is None:
            seated.append(figure)
            continue
        mount = _mount(figure, figure.recruit.rides, ids)
        if mount.id in ridden:
            raise figure.error(f"its mount {shown(mount.id)} already carries {ridden[mount.id].place}")
        ridden[mount.id] = figure
        if figure.recruit.arrives != mount.arrives:
            raise figure.error(f'it and its mount {shown(mount.id)} need the same "arrives"')
        seated.append(figure._replace(recruit=replace(figure.recruit, at=mount.at, rides=mount.id)))
    return seated


def _mount(rider: PlacedFigure, word: str, ids: dict[str, Recruit]) -> Recruit:
    if fold(word) not in ids:
        raise rider.error(f"no figure has its mount's id {shown(word)}; {suggest(word, ids)}")
    mount = ids[fold(word)]
    can_be_ridden = format_of(mount.character).can_be_ridden
    faults = (
        (
            not (can_be_ridden and can_be_ridden(mount.character)),
            'cannot be ridden; its character needs "mount = true"',
        ),
        (fold(mount.side) != fold(rider.recruit.side), "is on another side"),
        (mount.rides is not None, "is a rider itself"),
        (footprint(mount.character) < footprint(rider.recruit.character), "takes fewer cells than it does"),
    )
    if cause := next((cause for found, cause in faults if found), None):
        raise rider.error(f"its mount {shown(word)} {cause}")
    return mount
