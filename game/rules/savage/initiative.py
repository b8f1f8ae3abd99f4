"""Action Cards: the deal, Jokers, new cards bought with Bennies, and the order of turns."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.core.cards import DECK, Card
from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.events import Event, Line, Said, name
from game.engine.previews import Chance, Preview
from game.engine.ruleset import Slot
from game.engine.steps import Prompt, Step
from game.engine.systems import System
from game.engine.table import Table
from game.engine.turns import Queued
from game.model.components import TABLE, Figure
from game.model.world import World
from game.rules.savage import bennies
from game.rules.savage.conditions import has
from game.rules.savage.state import Deck, Initiative
from game.rules.savage.stats import sheet
from game.rules.tactics.position import foes_of, in_fight

_LOW_CARD = 5


class CardsCollected(Event, frozen=True):
    shuffled: bool

    def apply(self, world: World) -> None:
        deck = world.of(TABLE, Deck)
        discards = deck.discards + deck.in_play
        world.put(TABLE, Deck() if self.shuffled else Deck(deck.cards, (), discards))
        for who, initiative in world.each(Initiative):
            world.put(who, Initiative(initiative.shares))

    def tell(self, world: World) -> Line | None:
        return Line("A Joker was dealt, so the deck is shuffled.", "quiet") if self.shuffled else None


class DeckRefilled(Event, frozen=True):
    def apply(self, world: World) -> None:
        deck = world.of(TABLE, Deck)
        world.put(TABLE, Deck(deck.discards or DECK, deck.in_play))

    def tell(self, world: World) -> Line:
        return Line("The deck has run out, and is made up again.", "quiet")


class CardDrawn(Event, frozen=True):
    reveals: ClassVar[bool] = True

    figures: tuple[str, ...]
    card: Card

    def apply(self, world: World) -> None:
        deck = world.of(TABLE, Deck)
        at = deck.cards.index(self.card)
        world.put(
            TABLE, Deck(deck.cards[:at] + deck.cards[at + 1 :], (*deck.in_play, self.card), deck.discards)
        )

    def tell(self, world: World) -> Line:
        others = f" +{len(self.figures) - 1}" if len(self.figures) > 1 else ""
        return Line(
            f"{name(world, self.figures[0])}{others}: {self.card}", "gold" if self.card.is_joker else "quiet"
        )


class CardKept(Event, frozen=True):
    figures: tuple[str, ...]
    card: Card

    def apply(self, world: World) -> None:
        for who in self.figures:
            world.put(who, Initiative(world.get(who, Initiative).shares, self.card))


def card_of(table: Table, who: str) -> Card | None:
    return table.world.get(who, Initiative).card


def slots(table: Table) -> list[Slot]:
    """The cards held, first to act first. Wild Cards lead those that share theirs."""
    sharing: dict[tuple[Card, str], list[str]] = {}
    for who, initiative in table.world.each(Initiative):
        if initiative.card:
            sharing.setdefault((initiative.card, initiative.shares), []).append(who)
    found = [Slot(card, _leaders_first(table, figures)) for (card, _), figures in sharing.items()]
    return sorted(found, key=lambda slot: slot.card, reverse=True)


def _leaders_first(table: Table, figures: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(figures, key=lambda who: not sheet(table, who).wild_card))


def _draw(table: Table, figures: tuple[str, ...]) -> Card:
    if not table.world.of(TABLE, Deck).cards:
        table.emit(DeckRefilled())
    card = table.fortune.draw(table.world.of(TABLE, Deck).cards)
    table.emit(CardDrawn(figures, card))
    if card.is_joker:
        _pay_for_joker(table, figures[0])
    return card


def _pay_for_joker(table: Table, who: str) -> None:
    if table.side(who).role == "gm":
        table.emit(bennies.BennyChanged(who, 1, "for the Joker", pool=True))
    for friend, figure in table.world.each(Figure):
        playing = in_fight(table, friend) or has(table, friend, "bleeding")
        if figure.side == table.side(who).id and playing and sheet(table, friend).wild_card:
            table.emit(bennies.BennyChanged(friend, 1, "for the Joker"))


class Deal(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        if in_play := table.world.of(TABLE, Deck).in_play:
            table.emit(CardsCollected(any(card.is_joker for card in in_play)))
        groups: dict[str, list[str]] = {}
        for who, initiative in table.world.each(Initiative):
            if has(table, who, "bleeding") or (in_fight(table, who) and not has(table, who, "unaware")):
                groups.setdefault(initiative.shares, []).append(who)
        offers = []
        for group in groups.values():
            figures = _leaders_first(table, group)
            card = _draw(table, figures)
            table.emit(CardKept(figures, card))
            offers.append(OfferRedraw(figures[0], figures, (card,)))
        return *offers, SetOrder()


class OfferRedraw(Prompt, frozen=True):
    kind: ClassVar[str] = "redraw"

    figures: tuple[str, ...]
    cards: tuple[Card, ...]  # worst first

    def ask(self, table: Table) -> Decision | None:
        can_pay = bennies.bennies_left(table, self.who) and in_fight(table, self.who)
        if not can_pay and len(self.cards) == 1:
            return None
        best = self.cards[-1]
        options = [Option("yes", f"Draw ({bennies.price(table, self.who)})")] if can_pay else []
        options += [Option(f"keep {n}", f"Keep the {card}") for n, card in enumerate(self.cards)]
        beaten = any((card_of(table, foe) or best) > best for foe in foes_of(table, self.who))
        worth_asking = can_pay and beaten and best.rank <= _LOW_CARD and bennies.own_bennies(table, self.who)
        text = f"{table.name(self.who)} holds the {best}. Draw another card?"
        return Decision(self.kind, table.side(self.who).id, self.who, text, tuple(options), not worth_asking)

    def odds(self, table: Table) -> Preview:
        deck = table.world.of(TABLE, Deck)
        cards = deck.cards or deck.discards or DECK
        best_foe = max(
            (card_of(table, foe) or self.cards[-1] for foe in foes_of(table, self.who)), default=DECK[0]
        )

        def chance_above(card: Card) -> float:
            return sum(other > card for other in cards) / len(cards)

        chances = (
            Chance("A better card", chance_above(self.cards[-1]), "good"),
            Chance("Ahead of every foe", chance_above(best_foe), "good"),
            Chance("A Joker", sum(card.is_joker for card in cards) / len(cards), "gold"),
        )
        return Preview("A new Action Card", chances=chances)

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        assert isinstance(answer, Choose)
        if answer.option == "yes":
            bennies.spend(table, self.who, "for a new card")
            cards = tuple(sorted((*self.cards, _draw(table, self.figures))))
            return (OfferRedraw(self.who, self.figures, cards),)
        if len(self.cards) > 1:
            card = self.cards[int(answer.option.removeprefix("keep "))]
            table.emit(CardKept(self.figures, card))
            table.emit(Said(f"{table.name(self.who)} keeps the {card}.", "quiet"))
        return ()


class SetOrder(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        table.emit(Queued(tuple(who for slot in slots(table) for who in slot.figures)))
        return ()


class Dealing(System):
    moments = ("round_start",)

    def steps(self, table: Table, who: str) -> Iterable[Step]:
        yield Deal()
