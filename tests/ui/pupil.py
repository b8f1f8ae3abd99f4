"""Someone at the guided battle, who reads each card and clicks where its arrow points."""

import pygame

from game.content.library.lessons import GUIDED_BATTLE
from game.content.scenario.scenarios import read_scenario
from game.ui.battle.scene import BattleScene
from tests.ui.player import Player


class Pupil(Player):
    def __init__(self, seed):
        super().__init__(seed=seed)
        self.window.start(read_scenario(GUIDED_BATTLE), {})
        self.key(pygame.K_RETURN)  # the briefing
        self.seen = []

    @property
    def card(self):
        """The id of the one on the screen."""
        return self.scene.lesson.card.id if "lesson" in self.ids else None

    def settle(self):
        """Draws nothing while the foes act, since that is slow."""
        while isinstance(self.scene, BattleScene) and not self.dialog and self.scene.update(5):
            pass
        self.send(pygame.Event(pygame.WINDOWEXPOSED))

    def pass_prompts(self):
        while self.battle.pending and self.battle.pending.options:
            self.answer(self.battle.pending.options[-1])

    def obey(self):
        self.seen.append(self.card)
        if self.card == "finish":
            return self.press("finish_guide")
        if self.card is None:
            return self.fight_on()
        if "stage_hit" in self.ids:
            return self.press("stage_hit")
        if self.card == "prompt":
            return self.answer(self.battle.pending.options[-1])
        canvas = self.window.canvas
        arrow = self.scene.lesson.subject(canvas)
        return self.click(canvas.pixels(arrow).center)

    def fight_on(self):
        aiming = self.scene.aiming
        carbine = aiming and next(offer for offer in aiming.menu("attack") if "Carbine" in offer.label)
        if carbine and not carbine.refusal and aiming.weapon is not carbine:
            self.press("menu:attack")
            self.press("attack:Carbine")
        self.play_a_step()

    def obey_until(self, card):
        """None: to the end of the battle."""
        for _ in range(200):
            if not self.battle.pending or (card and self.card == card):
                return
            self.obey()
        raise AssertionError(f"stuck at {self.seen[-5:]}")

    def stray(self, rng):
        """Anything but what the card says."""
        aiming, whim = self.scene.aiming, rng.choice(("walk", "walk", "undo", "end", "throw", "fight"))
        if aiming is None:
            return self.answer(rng.choice(self.battle.pending.options))
        self.scene.back_out()
        grenade = any("Grenade" in offer.label and not offer.refusal for offer in aiming.menu("attack"))
        if whim == "walk" and aiming.move and aiming.move.cells:
            return self.click(self.cell(*rng.choice(sorted(aiming.move.cells))))
        if whim == "undo" and self.scene.match.can_undo:
            return self.press("undo")
        if whim == "throw" and grenade:
            self.press("menu:attack")
            self.press("attack:Grenade")
            return self.click(self.cell(rng.randint(9, 14), rng.randint(9, 11)))
        return self.fight_on() if whim == "fight" else self.press("end:")
