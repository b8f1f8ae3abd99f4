import pytest

from tests.content.writing import MAT, figure, read, refusal

HORSE = figure("Horse", x=4, character='"warhorse"')


def rider(who="ann", side="blue", rides="horse", character='"lancer"'):
    return f'[[figure]]\nid = "{who}"\nside = "{side}"\nrides = "{rides}"\ncharacter = {character}\n'


@pytest.mark.parametrize("at", ["", "at = [4, 1]\n", "at = [0, 9]\n"])
def test_a_rider_takes_its_mounts_place(tmp_path, at):
    ann, horse = read(tmp_path, MAT + rider() + at + HORSE).recruits
    assert (ann.at, ann.rides, horse.rides) == ((4, 1), "Horse", None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (rider(rides="hrose"), 'no figure has its mount\'s id "hrose"; did you mean "horse"?'),
        (rider(side="red"), "is on another side"),
        (rider() + rider("bob"), 'already carries figure 2 ("ann")'),
        (figure("guard") + rider(rides="guard"), "cannot be ridden"),
        (rider(rides="ann", character='"warhorse"'), "is a rider itself"),
        (rider(character='"giant"'), "takes fewer cells than it does"),
        (rider(rides=""), '"at" is missing'),
        (rider() + figure("bob", x=5), 'overlaps figure 1 ("Horse")'),
    ],
    ids=lambda value: value[-20:],
)
def test_a_seat_that_cannot_be_taken_is_refused(tmp_path, text, words):
    assert words in refusal(tmp_path, MAT + HORSE + text)
