"""Which card the guided battle shows. It is read from the log, so it survives undo and saves."""

from collections.abc import Iterator

from game.content.library.lessons import Card, Goal, Occasion, course
from game.engine.actions import Offer
from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.engine.events import Event, Rolled
from game.engine.steps import Step
from game.engine.turns import TurnEnded
from game.model.components import Figure, PaceSpent
from game.rules.savage.abilities.conditions import has
from game.rules.savage.harm.wounds import OfferSoak, Wounded
from game.rules.savage.staging import StageHit
from game.rules.tactics.systems.cover import cover_of
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.position import in_fight
from game.rules.tactics.systems.reach import Attacked
from game.rules.tactics.systems.templates import TemplatePlaced

_EVERY_CARD = "all"


class CardClosed(Event, frozen=True):
    """A guide card was closed. This is logged only so that a save remembers it."""

    card: str


class Guide:
    def __init__(self, battle: Battle) -> None:
        self._battle, self.course = battle, course()
        self._closed = {event.card for event in battle.table.events if isinstance(event, CardClosed)}

    @property
    def running(self) -> bool:
        setup = self._battle.table.setup
        ours = (setup.name, setup.map) == (self.course.scenario, self.course.map)
        return (
            ours
            and _EVERY_CARD not in self._closed
            and not self._battle.outcome
            and self._stands(self.course.pupil)
        )

    @property
    def lesson(self) -> Card | None:
        """The first lesson that is still to be learned."""
        return next(
            (card for card in (*self.course.lesson, self.course.last) if not self.learned(card)), None
        )

    def learned(self, card: Card) -> bool:
        lapsed = bool(card.figures) and self.figure(card) is None
        return card.id in self._closed or lapsed or not set(card.until).isdisjoint(self._goals_met(card))

    def card(self, offers: list[Offer]) -> Card | None:
        """The card to show for the pending decision, given the offers on screen."""
        decision = self._battle.pending
        if not (self.running and decision and decision.who == self.course.pupil) or self._battle.entry:
            return None
        if (lesson := self.lesson) is None:
            return None
        occasion = self._occasion(lesson, offers)
        aside = self.course.aside[occasion] if occasion else None
        if aside and aside.id not in self._closed:
            return aside
        return lesson if decision.kind == TURN else None

    def figure(self, card: Card) -> str | None:
        """The card's first figure in the line of fire. With none, the lesson is put off."""
        table, standing = self._battle.table, filter(self._stands, card.figures)
        return next((who for who in standing if cover_of(table, self.course.pupil, who).line_of_fire), None)

    def staged_hit(self) -> list[Step]:
        return [StageHit(self.course.pupil)]

    def close(self, card: Card | None = None) -> None:
        """Closes one card, or the whole guide."""
        self._closed.add(card.id if card else _EVERY_CARD)
        self.record()

    def record(self) -> None:
        """Logs the closed cards. Call this after an undo too, so that no closed card comes back."""
        table = self._battle.table
        logged = {event.card for event in table.events if isinstance(event, CardClosed)}
        for card in sorted(self._closed - logged):
            table.emit(CardClosed(card))

    def _stands(self, who: str) -> bool:
        table = self._battle.table
        return table.world.find(who, Figure) is not None and in_fight(table, who)

    def _occasion(self, lesson: Card, offers: list[Offer]) -> Occasion | None:
        assert self._battle.pending
        kind = self._battle.pending.kind
        if kind == OfferSoak.kind:
            return "soak"
        if kind != TURN:
            return None if lesson is self.course.last else "prompt"
        if lesson.acts and all(offer.refusal for offer in offers if offer.menu == "attack"):
            return "shaken" if has(self._battle.table, self.course.pupil, "shaken") else "spent"
        walked = self._battle.table.world.find(self.course.pupil, PaceSpent) is not None
        if (
            lesson.cell
            and walked
            and not any(offer.cells and lesson.cell in offer.cells.keys() - offer.running for offer in offers)
        ):
            return "stranded"
        return None

    def _goals_met(self, card: Card) -> Iterator[Goal]:
        moved = False
        for event in self._battle.table.events:
            if getattr(event, "who", None) != self.course.pupil:
                continue
            match event:
                case Moved(path=path):
                    moved = True
                    yield "moved"
                    if path[-1] == card.cell:
                        yield "arrived"
                case TurnEnded() if moved:
                    yield "halted"
                case Attacked():
                    yield "attacked"
                case TemplatePlaced():
                    yield "threw"
                case Wounded() | Rolled(purpose="Soak"):
                    yield "hurt"
