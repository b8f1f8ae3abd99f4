"""Savage Worlds' words for the screen."""

from game.engine.contracts.wording import ATTACKING, Term, Wording

WORDING = Wording(
    death="a Wild Card dies",
    followers="Extras",
    order="Action Cards",
    farther="a run",
    hardness="Hardness",
    harm=Term("Wounds", "Dealt to foes, after any Soak."),
    target=Term("Target Number", "It takes the place of the usual number, Parry or Toughness."),
    roles=Term("Gets Bennies as", "A player's Wild Card has 3. The GM's have 2 each, and a shared pool."),
    help=(
        Term(
            "Move",
            "Click a blue cell. Yellow cells need a run: the fainter, the less likely you are to get there.",
        ),
        ATTACKING,
        Term("Other weapons", "Pick one from Attack. A grenade or a Cone then follows the pointer."),
        Term("Options", "Wild Attack, Called Shots and the like are under the log. They last for the turn."),
    ),
)
