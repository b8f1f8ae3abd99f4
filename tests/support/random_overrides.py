"""A GM who changes things at random."""

from game.content.library.character_lookup import FILE_FORMATS
from game.engine.contracts.refereeing import GmRuled
from game.engine.decisions import DICE, TURN
from game.engine.real_dice.dice_input import FOR_ME, REST_FOR_ME, SwitchDice
from game.model.components import Figure
from game.rules.tactics.gm.overrides import BringBack, Flip, Place, Remove, Rule, TurnDial, WorkDoor
from game.rules.tactics.gm.rulings import Ruling
from game.rules.tactics.systems.position import base_of
from tests.support.invariants import look_at_everything
from tests.support.random_play import candidates, pick


def overrides(battle, rng):
    """Mostly on the figure that is being asked something, where they can do most harm."""
    table, referee = battle.table, battle.table.rules.referee
    other = rng.choice(table.world.each(Figure))[0]
    who = rng.choice((other, battle.pending.who, table.clock.acting or other))
    near = tuple(at + rng.randint(-2, 2) for at in base_of(table, rng.choice((who, other))).cell)
    kind = rng.choice(referee.rolls)
    target = kind.target and rng.choice((None, rng.randint(1, 9)))
    yield from (Place(who, near), Place(other, near), BringBack(other))
    yield Rule(who, Ruling(kind.key, rng.randint(-4, 4), target, rng.random() < 0.5))
    yield referee.reinforcement(
        table.world.get(other, FILE_FORMATS[table.rules.id].character), rng.choice(table.setup.sides).id, near
    )
    yield from [Remove(who)] * (rng.random() < 0.5)
    yield from [WorkDoor(rng.choice(list(table.board.doors)))] if table.board.doors else []
    if dials := referee.dials(table, who):
        dial = rng.choice(dials)
        yield TurnDial(who, dial.key, rng.choice(dial.allowed[:6]))
        yield from (Flip(who, toggle.key) for toggle in rng.sample(referee.toggles(table, who), 2))


def overrule(match, rng):
    battle = match.battle
    override = rng.choice([one for one in overrides(battle, rng) if not one.refusal(battle.table)])
    assert any(isinstance(event, GmRuled) for event in match.override([override]))


def meddle(match, rng):
    battle, chance = match.battle, rng.random()
    if chance < 0.04 and match.last_roll:
        match.take_back()
    elif chance < 0.08:
        match.override([SwitchDice(rng.choice(("nobody", "all")))])
    elif chance < (0.25 if battle.pending.kind == TURN else 0.45):
        overrule(match, rng)
    elif battle.pending.kind == DICE:
        match.answer(rng.choice((FOR_ME, REST_FOR_ME)))
    else:
        answer = pick(battle, candidates(battle, rng), rng, set())
        look_at_everything(battle, [answer], rng)
        match.answer(answer)
