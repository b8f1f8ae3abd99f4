"""The Survey tool's four charts. Each is a generator that pauses while it works, and ends with its chart."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial

import numpy as np

from game.core.sight.segments import Floats, Ints
from game.core.terrain import LIGHTS
from game.engine.contracts.outlook import Arm
from game.engine.events import Tone
from game.engine.previews import Preview
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.rules.tactics.gm.danger import Danger, Gait
from game.rules.tactics.gm.survey import Flags, Patch, cover_map, distances, lights, sight_limits
from game.rules.tactics.systems.cover import LEVELS, level_of
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.reach import cells_in_reach
from game.ui.board.overlays.charts import Chart, Key
from game.ui.kit.palette import TINTS

Work = Iterator[Chart | float]  # the share done, and at last the chart

FARTHEST = 60  # inches that sight, cover and danger are charted for
_CLEAR, _BLACK = "#00000000", "#0b0910c8"
_LIGHT = ("Seen in good light", "Seen in dim light", "Seen in the dark", "Seen in pitch darkness")
_HOW = {Gait.STANDING: "", Gait.WALKING: " (walk)", Gait.RUNNING: " (run)"}
_FAINT = "18"
_NAMED, _AT_ONCE = 10, 256


def _inches(table: Table, who: str, patch: Patch) -> Ints:
    return distances(*base_of(table, who), patch.cells, table.options.diagonals)


def _patch(table: Table, who: str) -> Patch:
    return Patch.around(table.board, base_of(table, who), FARTHEST)


def _cover(table: Table, who: str, patch: Patch) -> Generator[float, None, tuple[Floats, Flags]]:
    cells, found = patch.cells, []
    for first in range(0, len(cells), _AT_ONCE):
        yield first / len(cells)
        found.append(cover_map(table.board, base_of(table, who), cells[first : first + _AT_ONCE]))
    return np.concatenate([hidden for hidden, _ in found]), np.concatenate([fire for _, fire in found])


def _titled(key: Key, effect: str) -> str:
    return f"{key.label}: {effect}" if effect else key.label


def ranges(table: Table, who: str, arm: Arm) -> Work:
    patch, unit = Patch(0, 0, *table.board.size), table.rules.words.unit
    inches, effects = _inches(table, who, patch), [band.effect for band in arm.bands] or [""]
    if arm.bands:
        nearest = TINTS["green"][:7] + _FAINT  # it costs nothing, and often covers the map
        keys = [
            Key(band.label, colour, f"to {band.inches}{unit}" + f", {band.effect}" * bool(band.effect))
            for band, colour in zip(
                arm.bands, (nearest, TINTS["yellow"], TINTS["red"], TINTS["purple"]), strict=False
            )
        ]
        classes = np.searchsorted([band.inches for band in arm.bands], inches)
    else:
        keys, classes = [Key("In reach", TINTS["red"], f"to {1 + arm.reach}{unit}")], np.ones_like(inches)
        places = map(patch.place, cells_in_reach(table, base_of(table, who), arm.reach))
        classes[[at for at in places if at is not None]] = 0
        classes[inches == 0] = 0  # its own cells
    keys.append(Key("Out of range" if arm.bands else "Out of reach", _CLEAR))

    def card(at: int) -> Preview:
        title = _titled(keys[classes[at]], [*effects, ""][classes[at]])
        return Preview(title, f"{inches[at]}{unit} from {table.name(who)}")

    yield Chart(patch, keys, classes, card, greyed=bool(classes.any()))


def sight(table: Table, who: str) -> Work:
    patch, eyes = _patch(table, who), rules_of(table).outlook(table, who).eyes
    inches, light = _inches(table, who, patch), lights(table.board, patch.cells)
    hidden, _ = yield from _cover(table, who, patch)
    effects, unit = [eyes[level].effect for level in LIGHTS], table.rules.words.unit
    keys = [*map(Key, _LIGHT, (_CLEAR, TINTS["yellow"], TINTS["blue"], TINTS["purple"]), effects)]
    keys += [Key("Too dark to see so far", "#232a66c8"), Key("Behind something", _BLACK)]
    classes = np.where(hidden >= 1, 5, np.where(inches > sight_limits(eyes, light), 4, light))

    def card(at: int) -> Preview:
        key, part = keys[classes[at]], f", {hidden[at]:.0%} hidden" * bool(0 < hidden[at] < 1)
        return Preview(_titled(key, key.note), f"{inches[at]}{unit} from {table.name(who)}{part}")

    notes = [key.note for key in keys]
    yield Chart(patch, keys, classes, card, [notes[n] for n in classes.tolist()], greyed=False)


def cover(table: Table, who: str) -> Work:
    patch, effects = _patch(table, who), rules_of(table).outlook(table, who).cover
    hidden, fire = yield from _cover(table, who, patch)
    keys = [
        Key(f"{level.replace('_', '-').title()} Cover".replace("None", "No"), colour, effects[level])
        for level, colour in zip(
            LEVELS, (_CLEAR, TINTS["green"], TINTS["yellow"], TINTS["orange"], TINTS["red"]), strict=True
        )
    ]
    keys.append(Key("No line of fire", _BLACK))
    classes = np.where(fire, [LEVELS.index(level_of(share)) for share in hidden.tolist()], len(LEVELS))

    def card(at: int) -> Preview:
        key = keys[classes[at]]
        return Preview(_titled(key, key.note), f"{hidden[at]:.0%} hidden from {table.name(who)}")

    yield Chart(patch, keys, classes, card, [keys[n].note for n in classes.tolist()])


def danger(table: Table, who: str, attackers: Sequence[str], melee: bool, shots: bool) -> Work:
    patch = _patch(table, who)
    dangers = [Danger(table, attacker, patch) for attacker in attackers]
    for done, one in enumerate(dangers):
        yield from (done / len(dangers) for _ in one.work(shots))
    shape = (len(dangers), patch.width * patch.height)
    strikes = np.reshape([one.strikes for one in dangers], shape)
    shoots = np.reshape([one.shoots for one in dangers], shape)
    kinds: list[tuple[Key, Flags]] = []
    charges = rules_of(table).outlook(table, who).charges
    if melee:
        kinds += [
            (Key("Reached by walking", TINTS["red"]), strikes <= Gait.WALKING),
            (
                Key("Reached by charging" if charges else "Reached by running", TINTS["orange"], "at best"),
                strikes == Gait.RUNNING,
            ),
        ]
    if shots:
        kinds += [
            (Key("Shot without moving", TINTS["purple"]), shoots == Gait.STANDING),
            (Key("Shot after walking", TINTS["blue"]), shoots == Gait.WALKING),
        ]
    if shots and not charges:
        kinds.append((Key("Shot after running", TINTS["white"], "at best"), shoots == Gait.RUNNING))
    keys = [*(key for key, _ in kinds), Key("Safe", _CLEAR)]
    classes = np.select([by.any(0) for _, by in kinds], range(len(kinds)), len(kinds))
    counts = np.any([by for _, by in kinds], 0).sum(0)
    card = partial(
        _danger_card, table, dangers, melee, _HOW | ({Gait.RUNNING: " (charge)"} if charges else {})
    )
    yield Chart(patch, keys, classes, card, [str(count or "") for count in counts.tolist()])


def _danger_card(
    table: Table, dangers: Sequence[Danger], melee: bool, how: dict[Gait, str], at: int
) -> Preview:
    found = [(one.strikes[at] if melee else Gait.NEVER, one.shoots[at], one.who) for one in dangers]
    rows: list[tuple[str, str, Tone]] = []
    for strikes, shoots, who in sorted(found):
        ways = [f"{verb}{how[gait]}" for verb, gait in (("melee", strikes), ("shot", shoots)) if gait in how]
        if ways:
            rows.append((table.name(who), ", ".join(ways), "harm" if strikes <= Gait.WALKING else "plain"))
    title = f"{len(rows)} can attack here next turn" if rows else "Nobody can attack here next turn"
    if rows[_NAMED:]:
        rows[_NAMED:] = [(f"and {len(rows) - _NAMED} more", "", "quiet")]
    return Preview(title, rows=tuple(rows))
