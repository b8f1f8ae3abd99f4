"""A battle as JSON, in parts. Packing it again encodes only what has changed."""

from itertools import chain

from msgspec.json import encode

from game.engine.battle import Battle
from game.engine.events import Event

Parts = list[bytes]  # to be joined

_BLOCK = 256  # events


class Packer:
    """Encodes a battle, reusing unchanged parts. Records are frozen and shared, so comparing is quick."""

    def __init__(self) -> None:
        self._packed: dict[object, tuple[object, bytes]] = {}
        self._events: list[Event] = []
        self._blocks: Parts = []

    def pack(self, battle: Battle) -> Parts:
        """The battle's JSON, with the keys of `saves.layout`."""
        table = battle.table
        before, self._packed = self._packed, {}

        def part(key: object, value: object, within: bool = False) -> bytes:
            """The value's JSON, reused if unchanged. `within` leaves off the outer brackets."""
            old = before.get(key)
            if old is None or not (old[0] is value or old[0] == value):
                old = (value, encode(value)[1:-1] if within else encode(value))
            self._packed[key] = old
            return old[1]

        figures = [part(("piece", who), {who: held}, True) for who, held in table.world.snapshot().items()]
        return [
            *(b'{"setup":', part("setup", table.setup)),
            *(b',"fortune":"%016x","pieces":{' % table.rng.state, *_listed(figures)),
            *(b'},"start":', part("start", battle.start)),
            *(b',"stack":', encode(battle.stack)),
            *(b',"events":[', *_listed(self._log(table.events))),
            *(b'],"pins":', encode(battle.pins), b"}"),
        ]

    def _log(self, events: list[Event]) -> Parts:
        """The events' JSON, in blocks. Whole lists are compared, since slicing a long one is slow."""
        known = self._events
        same = min(len(known), len(events))
        known[same:] = events[same:]
        if known != events:  # play was undone, and then went differently
            same = next(at for at, (old, new) in enumerate(zip(known, events, strict=True)) if old is not new)
            known[same:] = events[same:]
        starts = range(same - same % _BLOCK, len(events), _BLOCK)
        self._blocks[same // _BLOCK :] = [encode(events[at : at + _BLOCK])[1:-1] for at in starts]
        return self._blocks


def _listed(items: Parts) -> Parts:
    return [*chain.from_iterable((b",", item) for item in items)][1:]
