import pygame
import pytest

from game.ui.kit import font_fallback, fonts


def pixels(text):
    return pygame.image.tobytes(fonts.render(text, 20, "#ffffff"), "RGBA")


@pytest.mark.parametrize("pair", ["武蔵", "さむ", "이순", "صح", "דה", "ვა", "Бг", "λς"])
def test_two_letters_of_a_script_are_not_the_same_empty_box(pair):
    assert pixels(pair[0]) != pixels(pair[1])
    assert font_fallback.file_for(pair[0], False).name.startswith("NotoSans")


def test_a_right_to_left_name_is_turned_round_inside_its_sentence():
    runs = font_fallback.runs("Orc hits דוד המלך: 3", False)
    assert [run.text for run in runs] == ["Orc hits ", "המלך", " ", "דוד", ": 3"]


def test_arabic_letters_are_joined():
    assert fonts.width("سسس", 40) < 0.9 * 3 * fonts.width("س", 40)


@pytest.mark.parametrize("text", ["", "\u200d", "\u0301", "\U0010ffff", "\ud800\x00", "🙂"])
def test_what_no_font_has_is_still_drawn(text):
    assert fonts.render(text, 14, "#ffffff").height >= 14


def test_a_name_in_any_script_can_be_typed(practice):
    name = "Zoë 武蔵 صلاح अर्जुन"
    practice.key(pygame.K_s, pygame.KMOD_CTRL)
    practice.send(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in name))
    practice.send()
    assert practice.spot("name").field.text == name


@pytest.mark.parametrize("mark", ["\u200d", "\u0301", "\u202e"])
def test_a_character_of_no_width_can_be_typed_alone_or_left_alone(practice, mark):
    practice.key(pygame.K_s, pygame.KMOD_CTRL)
    practice.send(pygame.Event(pygame.TEXTINPUT, text=f"{mark}a"))
    practice.key(pygame.K_BACKSPACE)
    assert practice.spot("name").field.text == mark
