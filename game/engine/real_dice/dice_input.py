"""Real dice and cards. A step that needs them waits until every value has been typed in."""

import operator
from collections.abc import Sequence
from functools import reduce

import msgspec
from msgspec.structs import replace

from game.core.dice.cards import DECK
from game.engine.decisions import DICE, Answer, Choose, Decision, Option, Refusal, RefusedError
from game.engine.events import Event, Line
from game.engine.real_dice import typed_values
from game.engine.real_dice.trial import CARD, Face, Replay, Want, Work, try_out
from game.engine.ruleset import rules_of
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE
from game.model.record import Component
from game.model.setup import PERSON, RealDice
from game.model.world import World

FOR_ME, REST_FOR_ME, TAKE_BACK = Choose("<for me>"), Choose("<the rest>"), Choose("<back>")
_TOLD = {
    "nobody": "Inchwise rolls and deals for everyone.",
    "people": "People roll real dice and draw real cards.",
    "all": "Every side rolls real dice and draws real cards.",
}


class DiceInUse(Component, frozen=True):
    """Whose dice are real, once that has been changed in a battle. It overrides the table option."""

    real: RealDice


class DiceSwitched(Event, frozen=True):
    real: RealDice

    def apply(self, world: World) -> None:
        world.put(TABLE, DiceInUse(self.real))

    def tell(self, world: World) -> Line:
        return Line(_TOLD[self.real], "quiet")


class SwitchDice(Step, frozen=True):
    real: RealDice

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(DiceSwitched(self.real))
        return ()


class ByHand(Step, frozen=True):
    """Stack marker: every die of the steps above it is typed in."""


def by_hand(steps: Sequence[Step]) -> tuple[Step, ...]:
    return *steps, ByHand()


def whose(table: Table) -> RealDice:
    switched = table.world.find(TABLE, DiceInUse)
    return switched.real if switched else table.options.real_dice


def typing_sides(table: Table, stack: Sequence[Step]) -> tuple[str, ...]:
    real = "all" if ByHand in map(type, stack) else whose(table)
    if real == "nobody":
        return ()
    return tuple(side.id for side in table.setup.sides if real == "all" or side.controller == PERSON)


class Typed(Step, frozen=True):
    """Stack entry holding the die faces entered so far. The step below runs once every face is known."""

    faces: tuple[Face, ...] = ()
    answer: str = ""  # as JSON, when that step is a question and its answer calls for the dice

    @classmethod
    def answering(cls, answer: Answer) -> "Typed":
        return cls(answer=msgspec.json.encode(answer).decode())

    def answered(self, table: Table) -> Answer | None:
        if not self.answer:
            return None
        kinds: tuple[type[Answer], ...] = (Choose, *rules_of(table).actions)
        answer: Answer = msgspec.json.decode(self.answer, type=reduce(operator.or_, kinds))
        return answer


NOTHING = Typed()


class DiceInput:
    """The prompt for a real die or card. Answer it with `Choose(text)`, or one of the three constants."""

    def __init__(self, table: Table, work: Work, typed: Typed, sides: Sequence[str]) -> None:
        self._table, self._work, self._sides = table, work, sides
        faces, want = try_out(table, work, typed.faces)
        while want and not self._is_typed(want):
            faces, want = self._chance(faces, want)
        self.typed, self.want = replace(typed, faces=faces), want

    def _is_typed(self, want: Want) -> bool:
        foregone = want.die is not None and want.die.sides == 1
        if foregone or not want.figures or self._side(want) not in self._sides:
            return False
        # Nobody may roll the computer's secret dice for it.
        return not want.secret or self._table.setup.side(self._side(want)).controller == PERSON

    def _side(self, want: Want) -> str:
        """Returns the side that rolls. Dice that no figure rolls go to the first side, for the GM."""
        who = want.figures[0]
        return (self._table.setup.sides[0] if who == TABLE else self._table.side(who)).id

    def _chance(self, faces: tuple[Face, ...], want: Want) -> tuple[tuple[Face, ...], Want | None]:
        rng, die = self._table.rng, want.die
        sides, value = (die.sides, rng.roll(die.sides)) if die else (CARD, DECK.index(rng.draw(want.cards)))
        return try_out(self._table, self._work, (*faces, Face(sides, value)))

    def decision(self) -> Decision:
        table, want = self._table, self.want
        assert want
        who, others = want.figures[0], len(want.figures) - 1
        if want.die:
            roller = "The GM" if who == TABLE else table.name(who)
            text, label = f"{roller} rolls: {want.purpose}", "Roll it for me"
        else:
            sharing = f" and {others} other{'s' * (others > 1)}" * bool(others)
            text, label = f"Draw a card for {table.name(who)}{sharing}", "Draw it for me"
        return Decision(DICE, self._side(want), who, text, (Option(FOR_ME.option, label),))

    def check(self, answer: Answer) -> Refusal | None:
        try:
            if answer not in (FOR_ME, REST_FOR_ME):
                self.after(answer)
        except RefusedError as error:
            return error.refusal
        return None

    def after(self, answer: Answer) -> Typed:
        faces, want = self.typed.faces, self.want
        assert want
        if not isinstance(answer, Choose):
            raise RefusedError(Refusal("not_an_option", f"First answer this: {self.decision().text}."))
        if answer == TAKE_BACK:
            faces = self._before_last()
        elif answer in (FOR_ME, REST_FOR_ME):
            at = want.at
            while want and (want.at == at or answer == REST_FOR_ME):
                faces, want = self._chance(faces, want)
        else:
            faces, _ = self._read(answer.option)
        return replace(self.typed, faces=faces)

    def totals_in(self, text: str) -> list[tuple[Face, ...]]:
        """Returns the faces of each number in the text that would be read as an Aced die's total."""
        try:
            return [faces for faces in self._read(text)[1] if len(faces) > 1]
        except RefusedError:
            return []

    def _read(self, text: str) -> tuple[tuple[Face, ...], list[tuple[Face, ...]]]:
        """Returns all the faces so far, and those of each word in the text."""
        faces, want, readings = self.typed.faces, self.want, []
        assert want
        for word in typed_values.words(text, want) or [""]:
            if not (want and self._is_typed(want)):
                raise RefusedError(Refusal("too_many", "That is more than is needed now."))
            readings.append(typed_values.read(word, want))
            faces, want = try_out(self._table, self._work, (*faces, *readings[-1]))
        return faces, readings

    def _before_last(self) -> tuple[Face, ...]:
        for count in reversed(range(len(self.typed.faces))):
            faces, want = try_out(self._table, self._work, self.typed.faces[:count])
            if want and self._is_typed(want):
                return faces
        raise RefusedError(Refusal("nothing_typed", "Nothing has been typed yet."))

    def finish(self, table: Table) -> Sequence[Step]:
        """Runs the step on the real table, now that every value is known."""
        rng, table.rng = table.rng, Replay(table, self.typed.faces)
        try:
            return self._work(table)
        finally:
            table.rng = rng
