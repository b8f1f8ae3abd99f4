"""F1 and ? name the parts of any screen and list its keys."""

import pygame
import pytest

from game.content.reading.bundled import MAPS
from game.ui.dialogs.overview import Overview
from game.ui.dialogs.overview_text import PAGES
from game.ui.kit import fonts

QUESTION = pygame.Event(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_SHIFT, unicode="?")


@pytest.mark.parametrize(
    ("way", "part", "key"),
    [
        ((), "Play now", "F1, F11"),
        (("settings",), "A choice", "Enter"),
        (("new_battle",), "Scenarios", "Esc"),
        (("skirmish",), "The foe", "Esc"),
        (("duel",), "Library", "Esc"),
        (("duel", "start"), "The fighters", "1 to 9"),
        (("characters",), "Pages", "Up, Down"),
        (("characters", "new"), "Pages", "Ctrl+Z, S"),
        (("campaign", "begin"), "The party", "Esc"),
        (("gm_table",), "Figures", "Delete"),
        (("learn",), "Action Cards", "N, B"),
    ],
)
def test_each_screen_has_its_own_parts_and_keys_with_nothing_cut_short(player, monkeypatch, way, part, key):
    for id in way:
        player.press(id)
    under = player.window.top
    player.key(pygame.K_F1)
    parts, keys = player.dialog.parts, [row for _, rows in player.dialog.keys for row in rows]
    listed = [name for kind, page in PAGES.items() if isinstance(under, kind) for _, name, _ in page]
    assert {part, *listed} <= {each.name for each in parts}
    assert len(parts) <= 8
    assert key in dict(keys)

    written, letter = set(), fonts.render
    monkeypatch.setattr(fonts, "render", lambda text, *rest: written.add(text) or letter(text, *rest))
    player.dialog.draw(player.window.canvas)
    assert not {*(each.text for each in parts), *(does for _, does in keys)} - written
    player.key(pygame.K_F1)
    assert player.window.top is under


def test_a_question_mark_opens_it_unless_it_is_being_typed(practice):
    practice.send(QUESTION)
    assert isinstance(practice.dialog, Overview)
    practice.send(QUESTION)
    practice.key(pygame.K_s, pygame.KMOD_CTRL)
    practice.send(QUESTION, pygame.Event(pygame.TEXTINPUT, text="?"))
    assert practice.window.canvas.caret.text == "?"


def test_a_saga_battle_is_explained_without_cards_or_the_running_die(player):
    player.drop(MAPS / "mutiny.toml")
    player.press("start")
    player.key(pygame.K_F1)
    parts = {part.name: part.text for part in player.dialog.parts}
    assert "Initiative" in parts
    assert "yellow a second move" in parts["The map"]
