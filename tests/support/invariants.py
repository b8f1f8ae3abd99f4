"""What must hold of any battle, however it was played."""

from collections import Counter

import pytest

from game.ai.levels import LEVELS
from game.core.dice.cards import DECK
from game.engine.decisions import TURN
from game.model.components import TABLE, Figure, Mounted
from game.model.world import World
from game.play.saves import saves
from game.rules.saga.harm import track
from game.rules.saga.ruleset import SAGA
from game.rules.saga.state import reserve, vitals
from game.rules.saga.turn import arms
from game.rules.savage.character import stats
from game.rules.savage.powers.power_points import full_points, points_left
from game.rules.savage.ruleset import SAVAGE
from game.rules.savage.state import Deck, Health
from game.rules.savage.turn import bennies
from game.rules.savage.turn.actions import turn_of
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.systems.position import base_of, fighters, is_decoy, mount_of, side_of

rush = LEVELS["rush"]


def assert_savage_sound(battle):
    table = battle.table
    for who, _ in table.world.each(Figure):
        assert min(bennies.own_bennies(table, who), bennies.pool_bennies(table, who)) >= 0
        character, health = stats.sheet(table, who), table.world.of(who, Health)
        assert 0 <= health.wounds <= stats.wounds_stood(character)
        assert 0 <= health.fatigue <= 3
        assert 0 <= points_left(table, who) <= full_points(character)
        assert turn_of(table, who).taken <= turn_of(table, who).declared
    for _, pair in table.world.each(Mounted):
        assert table.world.get(pair.rider, Mounted) == table.world.get(pair.mount, Mounted)
        assert base_of(table, pair.rider) == base_of(table, pair.mount)
    deck = table.world.of(TABLE, Deck)
    assert Counter(deck.cards + deck.in_play + deck.discards) == Counter(DECK)


def assert_saga_sound(battle):
    table, asked = battle.table, battle.pending and battle.pending.kind
    for who, _ in table.world.each(Figure):
        assert track.hit_points(table, who) >= 0
        assert 0 <= vitals(table, who).step <= track.FOOT
        assert reserve(table, who).force >= 0
        assert all((arms.shots_left(table, who, index) or 0) >= 0 for index in arms.carried(table, who))
    for who in fighters(table) if asked == TURN else ():  # at a prompt, a blow may be half resolved
        assert track.hit_points(table, who) > 0
        assert vitals(table, who).step < track.FOOT


def assert_sound(battle):
    table = battle.table
    {SAVAGE.id: assert_savage_sound, SAGA.id: assert_saga_sound}[table.rules.id](battle)
    assert len(set(table.clock.queue)) == len(table.clock.queue)
    if battle.pending and battle.pending.kind == TURN:
        bases = {who: base_of(table, who) for who in fighters(table) if not mount_of(table, who)}
        # One interrupted in the middle of a move may be passing through a friend.
        cells = [cell for who in bases if who not in table.clock.interrupted for cell in bases[who].cells]
        assert len(set(cells)) == len(cells)
        assert all(map(table.board.fits, bases.values()))
        assert battle.pending.who == table.clock.acting
        assert battle.pending.who in fighters(table)
        assert len({side_of(table, who) for who in fighters(table) if not is_decoy(table, who)}) > 1


def look_at(battle, answers, rng):
    """All that a screen asks between two answers."""
    table = battle.table
    for answer in answers:
        if preview := battle.preview(answer):
            chances = [chance.chance for chance in (*preview.chances, *preview.outcomes)]
            assert all(-1e-9 <= chance <= 1 + 1e-9 for chance in (*chances, *preview.risk.values()))
            assert not preview.outcomes or sum(one.chance for one in preview.outcomes) == pytest.approx(1)
    for who in (battle.pending.who, rng.choice(table.world.each(Figure))[0]):
        table.rules.status(table, who)
        table.rules.profile(table, who)
    table.rules.track(table)


def look_at_everything(battle, answers, rng):
    look_at(battle, answers, rng)
    assert Knowledge(battle.table, battle.pending.side).battle(battle).check(rush(battle)) is None


def assert_saved_as(battle, saved):
    """Split into records, the checksum last, so that a failure shows the one that differs."""
    if (found := saves.encode(battle)) != saved:
        assert found.split(b"{")[::-1] == saved.split(b"{")[::-1]


def components(world):
    return {name: {type(one): one for one in held} for name, held in world.snapshot().items()}


def assert_reloads(battle):
    """Returns the battle as loaded from a save of it."""
    loaded = saves.decode(saved := saves.encode(battle))
    assert (loaded.pending, loaded.outcome) == (battle.pending, battle.outcome)
    assert_saved_as(loaded, saved)
    return loaded


def assert_replays(battle):
    replayed = World(battle.start)
    for event in battle.table.events:
        event.apply(replayed)
        assert event.tell(replayed) == event.tell(battle.table.world)
    assert components(replayed) == components(battle.table.world)
