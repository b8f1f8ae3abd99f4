from game.model.components import Out, PaceSpent, Position
from game.model.world import World


def test_two_worlds_in_use_at_once_keep_apart():
    one, other = World({"a": (Position((1, 1)),)}), World({"a": (Position((2, 2)),)})
    one.put("a", Out("fled"))
    other.put("a", Position((3, 3)))
    assert one.snapshot() == {"a": (Position((1, 1)), Out("fled"))}
    assert other.snapshot() == {"a": (Position((3, 3)),)}


def test_a_snapshot_does_not_follow_later_changes():
    world = World({"a": (Position((1, 1)),)})
    snapshot = world.snapshot()
    world.drop("a", Position)
    assert World(snapshot).get("a", Position).cell == (1, 1)


def test_a_query_lists_entities_in_the_order_of_creation():
    names = [f"figure {number}" for number in range(40, 0, -1)]
    world = World({name: (Position((0, 0)),) for name in names})
    for name in reversed(names):
        world.put(name, PaceSpent())
    assert [name for name, _ in world.each(PaceSpent)] == names


def test_a_stranger_has_no_components():
    world = World({"a": (Position((1, 1)),)})
    assert world.find("nobody", Position) is None
    assert world.of("nobody", PaceSpent) == PaceSpent()
