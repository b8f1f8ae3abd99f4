import pytest

from game.model.missions import Objective
from tests.content.writing import MAT, figure, read, refusal

CAST = MAT + figure("a", "blue", 1) + figure("b", "blue", 2) + figure("Boss", "red", 5, more='name = "Skarn"')
AREA = "area = [[0, 0], [2, 0], [2, 1], [0, 1]]"


def objective(kind, *keys, side="blue"):
    return "\n".join(["[[objective]]", f'kind = "{kind}"', f'side = "{side}"', *keys, ""])


def test_objectives_are_read_in_any_case_and_worded_unless_they_have_a_text(tmp_path):
    text = (
        objective("Hold", AREA, "rounds = 2", side="BLUE")
        + objective("defeat", 'figures = ["boss"]')
        + objective("escape", AREA, 'place = "the weir"')
        + objective("survive", "rounds = 4", 'text = "Wait for dawn"', side="red")
    )
    setup = read(tmp_path, CAST + text).setup
    zone = Objective("hold", "blue", "Hold the zone for 2 rounds", 2, (), ((0, 0), (1, 0)), "the zone")
    assert setup.objectives[:2] == (zone, Objective("defeat", "blue", "Defeat Skarn", 1, ("Boss",)))
    assert setup.aims("blue")[2] == "Get 2 of your figures out by the weir"
    assert setup.aims("red") == ["Wait for dawn"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (objective("holt"), 'objective 1, kind: unknown value "holt"'),
        (objective("hold", AREA), 'objective 1: "rounds" is missing'),
        (objective("hold", AREA, "rounds = 0"), "objective 1, rounds: expected a whole number from 1 to 99"),
        (objective("survive", "rounds = 2", AREA), 'objective 1, area: "survive" does not take this'),
        (objective("survive", "rounds = 2", side="bleu"), 'objective 1, side: no side has the id "bleu"'),
        (objective("defeat", 'figures = ["bos"]'), 'objective 1, figures: no figure has the id "bos"'),
        (objective("defeat", 'figures = ["a"]'), 'objective 1, figures: "a" is on its own side'),
        (objective("defeat", "figures = []"), "objective 1, figures: name at least one"),
        (objective("escort", AREA, 'figures = ["boss"]'), 'objective 1, figures: "boss" is on another side'),
        (objective("escape", AREA, "count = 3"), "objective 1, count: expected a whole number from 1 to 2"),
        (objective("escape", "area = [[20, 0], [22, 0], [22, 2]]"), "objective 1, area: it covers no cell"),
        (objective("survive", "rounds = 2") * 7, "objective: past the limit of 6"),
        (figure("c", x=7, more="arrives = 0"), 'figure 4 ("c"), arrives: expected a whole number from 1'),
    ],
)
def test_a_faulty_objective_is_refused_with_its_place_and_cause(tmp_path, text, message):
    assert refusal(tmp_path, CAST + text).startswith(message)
