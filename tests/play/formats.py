"""Locks the saved formats. `python -m tests.play.formats` adds new records and fields to the vocabulary."""

from pathlib import Path

import msgspec
from msgspec import inspect

from game.ai.levels import LEVELS
from game.content.scenario.scenarios import read_scenario
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.play.battle.starting import lay_table
from game.play.savage.progress import CampaignState
from game.play.saves import saves
from game.play.user.settings import Settings

FIXTURES = Path(__file__).parents[1] / "fixtures"
FORMAT_1 = FIXTURES / "format1"
VOCABULARY = FIXTURES / "vocabulary.txt"
VOCABULARY_1 = FIXTURES / "vocabulary1.txt"
_RECORDS = (inspect.StructType, inspect.NamedTupleType)


def vocabulary():
    """One line for each fact that a saved file may rely on."""
    lines, seen = set(), set()
    waiting = list(inspect.multi_type_info([saves.layout(), CampaignState, Settings]))
    while waiting:
        record = waiting.pop()
        if record.cls not in seen:
            seen.add(record.cls)
            lines.update(_facts(record, waiting))
    return lines


def locked_vocabulary(path=VOCABULARY):
    return set(path.read_text(encoding="utf-8").splitlines())


def _name(record):
    return getattr(record, "tag", None) or record.cls.__name__


def _facts(record, waiting):
    # One line, so that a new field without a default loses it: no older file has that field.
    needed = sorted(field.encode_name for field in record.fields if field.required)
    yield f"{_name(record)} needs: {', '.join(needed) or 'nothing'}"
    for index, field in enumerate(record.fields):
        label = f"{_name(record)}.{field.encode_name}"
        label += f" (item {index})" if isinstance(record, inspect.NamedTupleType) else ""
        yield from (f"{label} holds {form}" for form in _forms(field.type, waiting))
        if not field.required:
            default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
            yield f"{label} defaults to {msgspec.json.encode(default).decode()}"


def _forms(kind, waiting):
    """Each alternative apart, so that a field may come to accept more but never less."""
    match kind:
        case inspect.Metadata():
            return _forms(kind.type, waiting)
        case inspect.UnionType():
            return [form for member in kind.types for form in _forms(member, waiting)]
        case inspect.LiteralType():
            return [repr(value) for value in kind.values]
        case inspect.TupleType():
            items = enumerate(kind.item_types)
            return [
                f"{form} as {n + 1} of {len(kind.item_types)}"
                for n, i in items
                for form in _forms(i, waiting)
            ]
        case inspect.CollectionType():
            return [f"[{form}]" for form in _forms(kind.item_type, waiting)]
        case inspect.DictType():
            return [f"{{{form}}}" for form in _forms(kind.value_type, waiting)]
    if isinstance(kind, _RECORDS):
        waiting.append(kind)
        return [_name(kind)]
    return [type(kind).__name__.removesuffix("Type").lower()]


def start(seed, controllers=None):
    return Battle(lay_table(read_scenario(FORMAT_1 / "scenario.toml"), Rng(seed), controllers or {}))


def finish(battle):
    while battle.pending:
        battle.submit(LEVELS["rush"](battle))
        assert battle.table.clock.round < 200, "the battle has stalled"
    return battle


def main():
    lines = sorted(vocabulary() | locked_vocabulary())
    VOCABULARY.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main()
