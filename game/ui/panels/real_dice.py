"""The card that asks for a real die or card: whose it is, what for, and each value that it can have."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.dice.cards import DECK, SUITS, Card
from game.engine.battle import Battle
from game.engine.decisions import Answer, Choose
from game.engine.real_dice.dice_input import FOR_ME, REST_FOR_ME, TAKE_BACK
from game.engine.real_dice.trial import Face, Throw, Want
from game.model.components import Figure
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button
from game.ui.panels.dice import die_colour
from game.ui.panels.prompt import place_prompt

_WIDTH, _PAD, _HEAD, _FOOT = 470, 16, 56, 66
_DIE, _CARD, _IN_A_ROW = 36, 32, 12


class EntryCard:
    def __init__(self, answer: Callable[[Answer], None]) -> None:
        self._answer = answer
        self._text = self._refusal = ""
        self.warning = ""  # how the text will be read, if that may come as a surprise

    def _type(self, battle: Battle, text: str) -> None:
        totals = battle.entry.totals_in(text) if battle.entry else []
        self._text, self._refusal, self.warning = text, "", _as_aces(totals)

    def _give(self, battle: Battle, answer: Answer) -> None:
        refusal = battle.check(answer)
        self._text, self._refusal = "", refusal.reason if refusal else ""
        self.warning = ""
        if not refusal:
            self._answer(answer)

    def draw(self, canvas: Canvas, view: FRect, battle: Battle, spare: Sequence[FRect]) -> None:
        assert battle.entry
        want, give = battle.entry.want, partial(self._give, battle)
        assert want
        body = 62 + 38 * -(-want.die.sides // _IN_A_ROW) if want.die else 4 * _CARD + 6
        box = place_prompt(FRect(0, 0, _WIDTH, 2 * _PAD + _HEAD + body + _FOOT), view, spare)
        inner = _draw_head(canvas, box, battle, want)
        rows = Rows(inner.move(0, _HEAD))
        middle, row = rows.take(body, 4), rows.take(34)
        if want.die:
            _draw_dice(canvas, middle, want, want.die, give)
        else:
            _draw_deck(canvas, middle, want, give)
        self._draw_foot(canvas, row, battle, want)
        note, colour = (self._refusal, palette.HARM) if self._refusal else (_advice(want), palette.MUTED)
        note, colour = (self.warning, palette.GOLD) if self.warning else (note, colour)
        canvas.text(note, (row.left, row.bottom + 18), 12, colour, bool(self.warning), room=row.width)

    def _draw_foot(self, canvas: Canvas, row: FRect, battle: Battle, want: Want) -> None:
        assert battle.pending
        give = partial(self._give, battle)
        label = "Type the roll" if want.die else "Type the card"
        change = partial(self._type, battle)
        field = Field(label, self._text, change, lambda: give(Choose(self._text)), eager=True, id="entry")
        buttons = [
            ("take_back", "Back", 56, TAKE_BACK, "Takes back the last value."),
            *[("deal_rest", "Deal the rest", 100, REST_FOR_ME, "Inchwise finishes this deal.")]
            * (not want.die),
            (
                "for_me",
                battle.pending.options[0].label,
                116,
                FOR_ME,
                "Inchwise rolls or draws this one for you.",
            ),
        ]
        first, *spots = columns(row, [None, *(each[2] for each in buttons)], 6)
        canvas.field(first, field)
        for spot, (id, name, _, answer, hint) in zip(spots, buttons, strict=True):
            refusal = battle.check(answer)
            button(canvas, spot, name, partial(give, answer), hint, refusal.reason if refusal else "", id=id)


def _draw_head(canvas: Canvas, box: FRect, battle: Battle, want: Want) -> FRect:
    decision, table = battle.pending, battle.table
    assert decision
    colour, inner = palette.livery(table.setup, decision.side).colour, box.inflate(-2 * _PAD, -2 * _PAD)
    canvas.plate(box, "#1c1714f7", colour)
    canvas.hotspot(box, "prompt")
    figure = table.world.find(decision.who, Figure)
    picture = art.miniature(figure.miniature, canvas.px(50)) if figure else art.icon("emblem", canvas.px(44))
    canvas.image(picture, (inner.left + 22, inner.top + 22))
    left, room = inner.left + 56, inner.width - 56
    side = table.setup.side(decision.side).name.upper() if figure else ""
    canvas.text(side, (left, inner.top + 2), 10, colour, True, room=room)
    canvas.text(decision.text, (left, inner.top + 20), 15, bold=True, room=room)
    before = f"Before this: {want.earlier[-1]}" if want.earlier else ""
    notes = before or " · ".join(map(str, want.modifiers))
    canvas.text(notes, (left, inner.top + 39), 12, palette.MUTED, room=room)
    return inner


def _as_aces(totals: Sequence[Sequence[Face]]) -> str:
    def spelt(faces: Sequence[Face]) -> str:
        values = [face.value for face in faces]
        return f"{sum(values)} is an Ace on the d{faces[0].sides}: {' + '.join(map(str, values))}. "

    return "".join(map(spelt, totals)) + "Press Enter if that is what you rolled." * bool(totals)


def _advice(want: Want) -> str:
    die = want.die
    if die is None:
        return "Click it, or type KS, 10h or joker and press Enter."
    if die.faces:
        return f"An Ace! Roll the {die.label} again."
    ace = " Aces may be typed as a total." * die.aces
    return f"Click or type the {die.label}, without modifiers.{ace}"


def _draw_dice(canvas: Canvas, box: FRect, want: Want, wanted: Throw, give: Callable[[Answer], None]) -> None:
    faces = [(die, face) for die in want.dice for face in (*die.faces, *[0] * (not die.done))]
    now = faces.index((wanted, 0))
    first = max(0, now - 5)
    for number, (die, face) in enumerate(faces[first : first + 7], first):
        spot = FRect(box.left + (number - first) * 63, box.top, 60, 56)
        if number == now:
            canvas.plate(spot, "#54431f", palette.GOLD)
        if face:
            canvas.image(
                art.die_face(die.sides, face, canvas.px(_DIE), die_colour(die.role)), spot.move(0, -7).center
            )
        else:
            colour = palette.GOLD if number == now else palette.FAINT
            canvas.text("?", spot.move(0, -7).center, 22, colour, True, "center")
        canvas.text(die.label, (spot.centerx, spot.bottom - 9), 10, palette.MUTED, False, "center", 58)
    for value, spot in enumerate(
        Rows(box.move(0, 62)).grid(wanted.sides, min(_IN_A_ROW, wanted.sides), 34), 1
    ):
        canvas.button(spot, str(value), partial(give, Choose(str(value))), id=f"face:{value}")


def _draw_deck(canvas: Canvas, box: FRect, want: Want, give: Callable[[Answer], None]) -> None:
    for suit in range(len(SUITS)):
        row = FRect(box.left, box.top + (3 - suit) * _CARD, box.width, _CARD - 3)
        # The higher Joker is the first to go, so it is on top.
        cards = [card for card in DECK if card.suit == suit - 2 * card.is_joker]
        for spot, card in zip(columns(row, 14, 2), cards, strict=False):
            _draw_card(canvas, spot, card, card in want.cards, give)


def _draw_card(canvas: Canvas, spot: FRect, card: Card, left: bool, give: Callable[[Answer], None]) -> None:
    if left:
        canvas.plate(spot, "#ffffff" if canvas.hovering(spot) else palette.PAPER)
        if card.is_joker:
            canvas.icon("joker", spot.center, 22)
        else:
            ink = "#b3261e" if SUITS[card.suit] in ("diamonds", "hearts") else palette.NIGHT
            canvas.text(card.pip, (spot.centerx, spot.top + 9), 12, ink, True, "center")
            canvas.icon(SUITS[card.suit], (spot.centerx, spot.bottom - 8), 11)
    else:
        canvas.plate(spot, palette.NIGHT, "#38302a")
    tip = None if left else say(str(card), refusal="It has been dealt since the last shuffle.")
    click = partial(give, Choose(str(card))) if left else None
    canvas.hotspot(spot, f"card:{card}", click, tip=tip)
