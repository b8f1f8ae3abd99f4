"""A player who clicks and types at random."""

import string
from collections import Counter
from contextlib import contextmanager

import pygame

from game.model.components import Figure
from game.rules.tactics.systems.position import base_of
from game.ui.table.scene import TableScene
from game.ui.table.table_layout import MAP

_USUAL_KEYS = ("return", "space", "up", "down", "left", "right", "tab", "tab", "tab")
_KEYS = (
    *_USUAL_KEYS * 8,
    *("escape", "page up", "page down", *"nbcie") * 2,
    *("backspace", "delete", "home", "end", "page up", "page down", "enter", "[+]", "[-]"),
    *(f"f{number}" for number in range(1, 13)),
    *string.ascii_lowercase + string.digits + ",.-=[]/",
)
_TEXTS = (
    *("", " ", "0", "1", "3", "7", "12", "-1", "2.5", "9" * 30, "1e999", "nan", "½", "²", "٣", "KS", "joker"),
    *("d6", "2d6+1", "Str+d4", "d0", "99d99", "12/24/48", "3 4 5", "orc", "a", "Knight", "W" * 200),
    *(
        "<b>Al</b> &amp; %{x} {0} %s",
        "\"'\\",
        "Ríona 龍 🐉",
        "\u202eאב",
        "a\tb\nc",
        "..",
        "../..",
        "~",
        "con",
        "a/b",
    ),
)
_SELDOM = ("main_menu", "quit", "back", "close", "cancel", "leave", "menu", "discard")  # ways out
_SELDOM += ("start", "set_out", "continue", "learn", "make_pdf")  # and slow work


class Fumbler:
    def __init__(self, player, rng, files=()):
        """`files` are there to be dropped on the window."""
        self.player, self.rng, self._files = player, rng, files
        self._clicked, self._size = Counter(), player.surface.size

    def next_way(self):
        """One of the methods below, each of which does one thing and returns a note of it."""
        weights = {self.press: 29, self.click: 12, self.drag: 4, self.key: 50, self.type: 3}
        weights |= {self.scroll: 3, self.point: 2, self.wait: 4, self.drop: 0.3, self.shut: 0.1}
        weights[self.resize] = 0.1 if self.player.surface.size == self._size else 25
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def _send(self, *events):
        self.player.send(*events, seconds=self.rng.choice((0.02, 0.1, 0.5, 3)))
        self.player.surface = pygame.display.get_surface()  # full screen brings a new one

    def _somewhere(self):
        rng, scene, surface = self.rng, self.player.scene, self.player.surface
        if isinstance(scene, TableScene) and not self.player.dialog and rng.random() < 0.8:
            shown = scene.animator.shown
            point, figures = [rng.uniform(0, extent) for extent in shown.board.size], shown.world.each(Figure)
            if figures and rng.random() < 0.75:
                centre, spread = base_of(shown, rng.choice(figures)[0]).centre, rng.choice((0, 2))
                point = [at + rng.uniform(-spread, spread) for at in centre]
            if surface.get_rect().collidepoint(pixel := self.player.pixel(point)):
                return pixel
        return rng.randrange(surface.width), rng.randrange(surface.height)

    def _spots(self, *uses):
        spots = self.player.window.canvas.hotspots
        return [s for s in spots if s.rect and s.id != MAP and any(getattr(s, use) for use in uses)]

    def _fresh(self, spots):
        """Those least clicked by preference, and seldom a way out, so as to get deep into a screen."""
        weights = [(0.1 if s.id in _SELDOM else 1) / (1 + self._clicked[s.id]) for s in spots]
        (spot,) = self.rng.choices(spots, weights)
        self._clicked[spot.id] += 1
        return spot

    @contextmanager
    def _holding(self, *mods):
        pygame.key.set_mods(mod := self.rng.choice(mods))
        try:
            yield mod
        finally:
            pygame.key.set_mods(0)

    def _click(self, pixel, button=1):
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * self.rng.choice((*[1] * 19, 2))
        self._send(*(pygame.Event(kind, pos=pixel, button=button) for kind in kinds))

    def press(self):
        if not (spots := self._spots("click", "field", "grab")):
            return self.click()
        self._click((spot := self._fresh(spots)).rect.center)
        return spot.id

    def click(self):
        with self._holding(*[0] * 9, pygame.KMOD_LSHIFT) as mod:
            self._click(pixel := self._somewhere(), button := self.rng.choice((*[1] * 7, 2, 3, 3)))
        return pixel, button, mod

    def drag(self):
        """Now and then with a key pressed on the way."""
        rng, grips, end = self.rng, self._spots("grab"), self._somewhere()
        start = rng.choice(grips).rect.center if grips and rng.random() < 0.4 else self._somewhere()
        button, way = rng.choice((1, 1, 1, 1, 2, 3)), (end[0] - start[0], end[1] - start[1])
        held = tuple(button == each for each in (1, 2, 3))
        with self._holding(*[0] * 9, pygame.KMOD_LSHIFT):
            self._send(
                pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button),
                pygame.Event(pygame.MOUSEMOTION, pos=end, rel=way, buttons=held),
            )
            key = rng.random() < 0.2 and self.key()
            self._send(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button))
        return start, end, button, key

    def key(self):
        with self._holding(*[0] * 8, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL) as mod:
            name = self.rng.choice("zzzzyysvacxd" if mod == pygame.KMOD_LCTRL else _KEYS)
            text = {"space": " "}.get(name, name * (len(name) == 1)) * (mod != pygame.KMOD_LCTRL)
            down, up = (
                pygame.Event(kind, key=pygame.key.key_code(name), mod=mod, unicode=text)
                for kind in (pygame.KEYDOWN, pygame.KEYUP)
            )
            typing = text and self.player.window.canvas.caret
            events = [down, *[pygame.Event(pygame.TEXTINPUT, text=text)] * bool(typing)]
            if self.rng.random() < 0.1:  # it is held for a frame
                self._send(*events)
                events = []
            self._send(*events, up)
        return name, mod

    def type(self):
        if not (fields := self._spots("field")):
            return self.key()
        self._click((spot := self._fresh(fields)).rect.center)
        if (text := self.rng.choice(_TEXTS)) and self.rng.random() < 0.2:
            pygame.scrap.put_text(text)
            self._send(pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL, unicode=""))
        else:
            self._send(pygame.Event(pygame.TEXTINPUT, text=text))
        if self.rng.random() < 0.5:
            self._send(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode=""))
        return spot.id, text

    def _towards(self, spots):
        pixel = self.rng.choice(spots).rect.center if spots and self.rng.random() < 0.7 else self._somewhere()
        return pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))

    def scroll(self):
        motion, notches = self._towards(self._spots("scroll")), self.rng.choice((-9, -2, -1, 1, 2, 9))
        self._send(motion, pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))
        return motion.pos, notches

    def point(self):
        self._send(motion := self._towards(self._spots("tip")))
        return motion.pos

    def wait(self):
        self._send(*[pygame.Event(pygame.WINDOWLEAVE)] * (self.rng.random() < 0.1))

    def drop(self):
        if self._files:
            self.player.drop(file := self.rng.choice(self._files))
            return file.name
        return None

    def shut(self):
        self._send(pygame.Event(pygame.QUIT))

    def resize(self):
        """To an odd size, or back from one."""
        odd = self.rng.choice(((1280, 720), (500, 700), (1100, 300), (120, 80)))
        size = odd if self.player.surface.size == self._size else self._size
        self.player.surface = pygame.display.set_mode(size)
        self._send(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))
        return size
