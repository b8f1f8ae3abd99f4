"""A battle as JSON, in parts. Packing it again encodes only what has changed."""

from itertools import chain

from msgspec.json import encode

from game.engine.battle import Battle

Parts = list[bytes]  # to be joined

_BLOCK = 256  # events


class Packer:
    """Records are frozen and shared, so finding that one is unchanged costs a comparison of addresses."""

    def __init__(self) -> None:
        self._packed: dict[object, tuple[object, bytes]] = {}

    def pack(self, battle: Battle) -> Parts:
        """The keys are those of `saves.layout`."""
        pieces, stack, fortune, events = battle.checkpoint()
        before, self._packed = self._packed, {}

        def part(key: object, value: object, within: bool = False) -> bytes:
            """`within` leaves off its brackets."""
            old = before.get(key)
            if old is None or not (old[0] is value or old[0] == value):
                old = (value, encode(value)[1:-1] if within else encode(value))
            self._packed[key] = old
            return old[1]

        figures = [part(("piece", who), {who: held}, True) for who, held in pieces.items()]
        log = [part(at, events[at : at + _BLOCK], True) for at in range(0, len(events), _BLOCK)]
        return [
            *(b'{"setup":', part("setup", battle.table.setup)),
            *(b',"fortune":"%016x","pieces":{' % fortune, *_listed(figures)),
            *(b'},"start":', part("start", battle.start)),
            *(b',"stack":', encode(stack)),
            *(b',"events":[', *_listed(log)),
            *(b'],"pins":', encode(battle.pins), b"}"),
        ]


def _listed(items: Parts) -> Parts:
    return [*chain.from_iterable((b",", item) for item in items)][1:]
