"""The camp between a campaign's fights, and the way from it into battle and back."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.reading.errors import BadFileError
from game.content.savage.campaigns import PARTY
from game.content.scenario.scenarios import Scenario
from game.engine.previews import percent
from game.play.battle.match import Match
from game.play.savage.camp import Camp
from game.play.savage.expedition import Expedition, FightAutosave
from game.ui.battle.autosave_notice import tell_of_split
from game.ui.battle.scene import BattleScene, resume_battle
from game.ui.board.ground.mat import Mat
from game.ui.dialogs.box import Dialog
from game.ui.dialogs.leaving import ask_to_lose
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.kit.widgets import Scroller, heading
from game.ui.menus.page import Page
from game.ui.panels import party
from game.ui.panels.advances import AdvancesPanel
from game.ui.panels.force import LIGHT_NAMES, draw_force, draw_levels, preview
from game.ui.panels.log import LogPanel
from game.ui.screen import Host
from game.ui.table.animator import Animator

_HOW_IT_GOES = (
    "Wounds, Injuries, Power Points and ammunition last from fight to fight, and the dead stay dead.\n\n"
    "After each victory you come here to treat the hurt, rest, share out supplies and spend Advances.\n\n"
    "Progress is saved as you go, in the middle of a fight too."
)


def go_on(host: Host, expedition: Expedition) -> None:
    """To wherever it was left: the camp, or the middle of a fight."""
    try:
        if battle := expedition.fight:
            _lead_back_to_camp(resume_battle(host, battle, FightAutosave(expedition)), expedition)
        else:
            host.show(CampScreen(host, expedition))
    except BadFileError as error:
        host.show_menu()
        host.tell("The campaign cannot go on", str(error))


def _lead_back_to_camp(scene: BattleScene, expedition: Expedition) -> None:
    def come_back() -> None:
        expedition.come_back()
        go_on(scene.host, expedition)

    scene.onward = ("Back to camp", come_back)


class _Advances(Dialog):
    def __init__(self, host: Host, name: str, panel: AdvancesPanel) -> None:
        super().__init__(host)
        self._name, self._panel = name, panel

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, f"Advances: {self._name}", 820, 482)
        self._panel.draw(canvas, inner)
        self.buttons(canvas, inner, ("Done", self.host.close))


class CampScreen(Page):
    def __init__(self, host: Host, expedition: Expedition) -> None:
        super().__init__(host)
        self.expedition, self.camp = expedition, Camp(expedition, host.settings)
        self._party, self._story, self._log = Scroller(), Scroller(), LogPanel()
        self._ahead: Scenario | None = None
        if expedition.ahead:
            self._ahead = expedition.scenario()
            self._mat = Mat(self._ahead.setup, self._ahead.board, self._ahead.map)
        self._fit, self._kept = expedition.fit, False

    def enter(self) -> None:
        self._keep()

    def _keep(self) -> None:
        try:
            self.expedition.write()
            self._kept = True
            tell_of_split(self.host, self.expedition.file)
        except BadFileError as error:
            self._kept = False
            self.host.tell("The campaign was not saved", str(error))

    def before_leaving(self, go: Callable[[], object]) -> None:
        try:
            if not self._kept:
                self.expedition.write()
        except BadFileError as error:
            ask_to_lose(self.host, f"The campaign could not be saved.\n\n{error}", go)
        else:
            go()

    def way_back(self) -> tuple[str, Callable[[], object]]:
        return "Main menu", partial(self.before_leaving, self.host.show_menu)

    def rescue(self) -> str:
        return "The campaign is as it was last saved, and Continue goes back to it."

    def _do(self, action: Callable[[], object]) -> None:
        action()
        if self._ahead and self._fit != self.expedition.fit:
            self._ahead, self._fit = self.expedition.scenario(), self.expedition.fit
        self._keep()

    def _train(self, who: str) -> None:
        training = self.camp.training(who)
        panel = AdvancesPanel(training, partial(self._do, partial(self.camp.train, who, training)))
        self.host.open(_Advances(self.host, self.camp.table.name(who), panel))

    def _set_out(self) -> None:
        table = self.expedition.lay_table()
        animator = Animator(table)
        match = Match(self.expedition.set_out(table), self.host.settings)
        animator.play(table.events)
        scene = BattleScene(self.host, match, self._mat, animator, FightAutosave(self.expedition), None)
        _lead_back_to_camp(scene, self.expedition)
        self.host.show(scene)

    def draw(self, canvas: Canvas) -> None:
        expedition = self.expedition
        body = self.frame(canvas, expedition.campaign.name)
        self._draw_road(canvas, body)
        self._draw_story(canvas, FRect(body.left, body.top, 408, body.height))
        self._draw_party(canvas, FRect(body.left + 420, body.top, 468, body.height))
        self._draw_care(canvas, FRect(body.right - 300, body.top, 300, body.height))
        if expedition.ahead:
            levels = self.foot(body, body.width - 470, 234).inflate(0, -8)
            canvas.text(
                "The computer's level", levels.move(-10, 0).midleft, 13, palette.MUTED, anchor="midright"
            )
            draw_levels(
                canvas,
                levels,
                expedition.standing.level,
                lambda level: self._do(partial(expedition.change, level=level)),
            )
            self.onward(canvas, body, "Set out", self._set_out, self.camp.why_stay)
        else:
            self.onward(canvas, body, "The end", self.host.show_menu)

    def _draw_road(self, canvas: Canvas, body: FRect) -> None:
        fights, won = self.expedition.campaign.fights, self.expedition.standing.won
        step = min(38, 400 / len(fights))
        for number, fight in enumerate(fights):
            spot = FRect(body.right - (len(fights) - number) * step + 4, body.top - 46, step - 4, 34)
            canvas.plate(spot, palette.PANEL, palette.GOLD if number == won else palette.EDGE)
            if number <= won:
                canvas.icon("trophy" if number < won else "swords", spot.center, min(24, spot.width))
            elif step > 24:
                canvas.text(str(number + 1), spot.center, 14, palette.FAINT, True, "center")
            canvas.hotspot(spot, tip=say(fight.name, "Won." if number < won else "Still ahead."))
        text = f"Fight {won + 1} of {len(fights)}" if self.expedition.ahead else "Every fight is won"
        canvas.text(
            text, (body.right - len(fights) * step - 8, body.top - 29), 14, palette.MUTED, anchor="midright"
        )

    def _paragraphs(self) -> list[tuple[str, str]]:
        """Each with its colour."""
        expedition, standing = self.expedition, self.expedition.standing
        if fight := expedition.ahead:
            beaten = (*fight.defeat, "The party is as it was before that fight.") if standing.beaten else ()
            return [(text, palette.BAD) for text in beaten] + [(text, palette.TEXT) for text in fight.story]
        dead = ", ".join(self.camp.table.name(who) for who in standing.party if self.camp.is_dead(who))
        roll = f"The dead: {dead}." if dead else "Everyone lived."
        tally = f"{roll} Defeats on the way: {standing.defeats or 'none'}."
        return [*((text, palette.TEXT) for text in expedition.campaign.ending), (tally, palette.GOLD)]

    def _draw_story(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        inner, ahead = box.inflate(-32, -24), self._ahead
        canvas.text(
            ahead.setup.name if ahead else "The road home",
            (inner.left, inner.top + 14),
            20,
            bold=True,
            room=inner.width,
        )
        lines = [
            (line, ink)
            for text, ink in self._paragraphs()
            for line in (*canvas.wrap(text, inner.width - 10), "")
        ]
        text = FRect(inner.left, inner.top + 36, inner.width, 230 if ahead else 370)
        for row, (line, ink) in self._story.rows(canvas, text, lines[:-1], 14 * LEADING):
            canvas.text(line, row.midleft, 14, ink)
        if ahead is None:
            canvas.icon("trophy", (inner.centerx, inner.bottom - 70), 120)
            return
        frame = FRect(inner.left, text.bottom + 8, 252, 162)
        canvas.image(preview(ahead, canvas.pixels(frame).size), frame.center)
        aside = FRect(frame.right + 12, frame.top, inner.right - frame.right - 12, 20)
        heading(canvas, aside, "To win")
        canvas.paragraph(", or: ".join(ahead.setup.aims(PARTY)), aside.bottomleft, aside.width, 13, most=5)
        canvas.text(LIGHT_NAMES[ahead.setup.light], (aside.left, frame.bottom - 10), 13, palette.MUTED)
        if ahead.setup.options.fog:
            return
        foes = next(recruit.side for recruit in ahead.recruits if recruit.side != PARTY)
        heading(canvas, FRect(inner.left, frame.bottom + 4, inner.width, 20), ahead.setup.side(foes).name)
        draw_force(canvas, FRect(inner.left, inner.bottom - 84, inner.width, 84), ahead, foes, 4)

    def _draw_party(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        standing, top = self.expedition.standing, FRect(box.left + 12, box.top + 10, box.width - 24, 22)
        heading(canvas, top.inflate(-140, 0).move(-70, 0), self.expedition.party_name)
        spot = canvas.text(f"Supplies: {standing.supplies}", top.midright, 14, bold=True, anchor="midright")
        hint = "Click a weapon to spend one: it loads a gun, mends a weapon, or brings half a stock."
        canvas.hotspot(spot, tip=say("Supplies", hint))
        rows = FRect(top.left, top.bottom + 6, top.width, box.height - 42)
        for row, who in self._party.rows(canvas, rows, list(standing.party), party.HEIGHT):
            party.draw_member(
                canvas, FRect(row.topleft, (row.width, row.height - 5)), self.camp, who, self._do, self._train
            )

    def _draw_care(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        camp, top = self.camp, FRect(box.left + 12, box.top + 10, box.width - 24, 22)
        heading(canvas, top, "Heal and rest")
        y = (
            top.bottom
            + canvas.paragraph(camp.question or camp.clock, top.bottomleft, top.width, 13, palette.TEXT, 5)
            + 8
        )
        for chore in camp.care():
            spot, chances = FRect(top.left, y, top.width, 30), chore.preview.chances
            label = (
                f"{chore.label} · {percent(chances[0].chance)}"
                if chances and chore.preview.roll
                else chore.label
            )
            click = partial(self._do, chore.do) if chore.do else None
            canvas.button(spot, label, click, party.as_tip(chore.preview), size=12)
            y += 34
        lines = [line for event in camp.table.events if (line := event.tell(camp.table.world))]
        paper = FRect(box.left + 1, y + 6, box.width - 2, box.bottom - y - 12)
        if self.expedition.standing.won:
            self._log.draw(canvas, paper, lines, camp.table)
        else:
            canvas.paragraph(_HOW_IT_GOES, (top.left, y + 10), top.width, 13, palette.MUTED)
