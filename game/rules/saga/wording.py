"""Saga's words for the screen."""

from game.engine.contracts.wording import ATTACKING, Term, Wording

WORDING = Wording(
    unit=" sq",
    units="squares",
    followers="nonheroic figures",
    harm=Term("Damage", "Hit points taken from foes."),
    target=Term("Number to meet", "It takes the place of the DC or the defense."),
    help=(
        Term("Your turn", "A standard, a move and a swift action. A greater one is traded down when needed."),
        Term("Move", "Click a blue square. Yellow squares cost the standard action too."),
        ATTACKING,
        Term("Other weapons", "Pick one from Attack. A grenade or autofire then follows the pointer."),
        Term(
            "Options",
            "Aim, Rapid Shot and Mighty Swing are under the log. Charge and Recover are manoeuvres.",
        ),
    ),
)
