"""Action Cards: the deal, Jokers, new cards bought with Bennies, and the order of turns."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import ClassVar

from game.core.dice.cards import DECK, Card
from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.events import Event, Line, Said, name
from game.engine.previews import Chance, Preview
from game.engine.ruleset import Slot
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.engine.turns import Queued, RoundBegan
from game.model.components import TABLE, Figure
from game.model.world import World
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.body import sheet
from game.rules.savage.state import Deck, Holding, Initiative
from game.rules.savage.turn import bennies
from game.rules.tactics.systems.position import foes_of, in_fight, rider_of

_LOW_CARD = 5
_HIGHEST_REDRAWN = 10  # or a deck could run dry of cards that will do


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
        others = f" and {len(self.figures) - 1} more" if len(self.figures) > 1 else ""
        return Line(
            f"{name(world, self.figures[0])}{others}: {self.card}", "gold" if self.card.is_joker else "quiet"
        )


def share_card(world: World, who: str, other: str) -> None:
    """From the next deal on, the figure acts on the other's card. Only events call this."""
    world.put(who, Initiative(world.get(other, Initiative).shares, world.get(who, Initiative).card))


class CardKept(Event, frozen=True):
    figures: tuple[str, ...]
    card: Card

    def apply(self, world: World) -> None:
        for who in self.figures:
            world.put(who, Initiative(world.get(who, Initiative).shares, self.card))


def card_of(table: Table, who: str) -> Card | None:
    initiative = table.world.find(who, Initiative)
    return initiative.card if initiative else None


def slots(table: Table) -> list[Slot]:
    """The cards held, first to act first, then those on Hold. Wild Cards lead those that share theirs."""
    holding = [who for who, _ in table.world.each(Holding)]
    sharing: dict[tuple[Card, str], list[str]] = {}
    for who, initiative in table.world.each(Initiative):
        if initiative.card and who not in holding:
            sharing.setdefault((initiative.card, initiative.shares), []).append(who)
    ranked = sorted(sharing.items(), key=lambda entry: entry[0][0], reverse=True)
    dealt = [Slot(card, _leaders_first(table, figures)) for (card, _), figures in ranked]
    return dealt + [Slot(None, (who,)) for who in holding]


def _leaders_first(table: Table, figures: Iterable[str]) -> tuple[str, ...]:
    return tuple(
        sorted(figures, key=lambda who: (bool(rider_of(table, who)), not sheet(table, who).wild_card))
    )


def _draw(table: Table, figures: tuple[str, ...]) -> Card:
    if not table.world.of(TABLE, Deck).cards:
        table.emit(DeckRefilled())
    card = table.rng.draw(table.world.of(TABLE, Deck).cards)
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


def _deal_to(table: Table, figures: tuple[str, ...]) -> tuple[Card, ...]:
    """The cards that they may choose among, worst first, by the Edges of the one who leads them."""
    character = sheet(table, figures[0])
    more = amount(character, "extra_cards") - amount(character, "worse_cards")
    cards = []
    for _ in range(1 + abs(more)):
        cards.append(_draw(table, figures))
        while cards[-1].rank <= min(amount(character, "redraw"), _HIGHEST_REDRAWN):
            cards[-1] = _draw(table, figures)
    cards.sort()
    if more < 0:
        return (cards[-1] if cards[-1].is_joker else cards[0],)
    return tuple(cards)


class Deal(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        if in_play := table.world.of(TABLE, Deck).in_play:
            table.emit(CardsCollected(any(card.is_joker for card in in_play)))
        groups: dict[str, list[str]] = {}
        for who, initiative in table.world.each(Initiative):
            ready = in_fight(table, who) and not (
                has(table, who, "unaware") or table.world.find(who, Holding) is not None
            )
            if ready or has(table, who, "bleeding"):
                groups.setdefault(initiative.shares, []).append(who)
        offers = []
        for group in groups.values():
            figures = _leaders_first(table, group)
            cards = _deal_to(table, figures)
            table.emit(CardKept(figures, cards[-1]))
            offers.append(OfferRedraw(figures[0], figures, cards))
        return *offers, SetOrder()


def deal_in(table: Table, who: str) -> Sequence[Step]:
    """For a figure that joins the fight. If this round's deal is still to come, that will serve."""
    latest = next((e for e in reversed(table.events) if isinstance(e, RoundBegan | CardKept)), None)
    return (DealIn(who),) if isinstance(latest, CardKept) and not card_of(table, who) else ()


class DealIn(Step, frozen=True):
    """It takes its group's card, or draws. If that card's moment has passed, it acts next."""

    who: str

    def run(self, table: Table) -> Sequence[Step]:
        who, clock = self.who, table.clock
        if not in_fight(table, who):
            return ()
        shares = table.world.get(who, Initiative).shares
        held = (other.card for _, other in table.world.each(Initiative) if other.shares == shares)
        card = next(filter(None, held), None) or _deal_to(table, (who,))[-1]
        table.emit(CardKept((who,), card))
        queue, begun = [other for other in clock.queue if other != who], (clock.acting, *clock.interrupted)
        ahead = takewhile(lambda other: other in begun or (card_of(table, other) or card) >= card, queue)
        queue.insert(len(list(ahead)), who)
        table.emit(Queued(tuple(queue)))
        return ()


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
        question = "Draw another card?" if can_pay else "Keep it, or a lower card?"
        text = f"{table.name(self.who)} holds the {best}. {question}"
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
        table.emit(Queued(tuple(who for slot in slots(table) if slot.card for who in slot.figures)))
        return ()
