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
from game.play.savage.campaign_run import CampaignRun, FightAutosave
from game.ui.battle.autosave_notice import tell_of_split
from game.ui.battle.scene import BattleScene, resume_battle
from game.ui.board.ground.mat import Mat
from game.ui.dialogs.box import Dialog
from game.ui.dialogs.leaving import ask_to_lose
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.kit.layout import Rows, columns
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
    "After each victory you come here to treat Wounds, rest, share out supplies and spend Advances.\n\n"
    "Progress is saved as you go, in the middle of a fight too."
)


def show_campaign(host: Host, campaign_run: CampaignRun) -> None:
    """Shows the campaign where it was left: in camp, or in the middle of a fight."""
    try:
        if battle := campaign_run.fight:
            _lead_back_to_camp(resume_battle(host, battle, FightAutosave(campaign_run)), campaign_run)
        else:
            host.show(CampScreen(host, campaign_run))
    except BadFileError as error:
        host.show_menu()
        host.tell("The campaign cannot continue", str(error))


def _lead_back_to_camp(scene: BattleScene, campaign_run: CampaignRun) -> None:
    def finish_fight() -> None:
        campaign_run.finish_fight()
        show_campaign(scene.host, campaign_run)

    scene.onward = ("back_to_camp", "Back to camp", finish_fight)


class _Advances(Dialog):
    def __init__(self, host: Host, name: str, panel: AdvancesPanel) -> None:
        super().__init__(host)
        self._name, self._panel = name, panel

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, f"Advances: {self._name}", 820, 482)
        self._panel.draw(canvas, inner)
        self.buttons(canvas, inner, ("done", "Done", self.host.close))


class CampScreen(Page):
    def __init__(self, host: Host, campaign_run: CampaignRun) -> None:
        super().__init__(host)
        self.campaign_run, self.camp = campaign_run, Camp(campaign_run, host.settings)
        self._party, self._story, self._log = Scroller(), Scroller(), LogPanel()
        self._ahead: Scenario | None = None
        if campaign_run.ahead:
            self._ahead = campaign_run.scenario()
            self._mat = Mat(self._ahead.setup, self._ahead.board, self._ahead.map)
        self._fit, self._saved = campaign_run.fit, False

    def enter(self) -> None:
        self._save()

    def _save(self) -> None:
        try:
            self.campaign_run.write()
            self._saved = True
            tell_of_split(self.host, self.campaign_run.file)
        except BadFileError as error:
            self._saved = False
            self.host.tell("The campaign was not saved", str(error))

    def before_leaving(self, go: Callable[[], object]) -> None:
        try:
            if not self._saved:
                self.campaign_run.write()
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
        if self._ahead and self._fit != self.campaign_run.fit:
            self._ahead, self._fit = self.campaign_run.scenario(), self.campaign_run.fit
        self._save()

    def _train(self, who: str) -> None:
        training = self.camp.training(who)
        panel = AdvancesPanel(training, partial(self._do, partial(self.camp.train, who, training)))
        self.host.open(_Advances(self.host, self.camp.table.name(who), panel))

    def _set_out(self) -> None:
        table = self.campaign_run.lay_table()
        animator = Animator(table)
        match = Match(self.campaign_run.start_fight(table), self.host.settings)
        animator.play(table.events)
        scene = BattleScene(self.host, match, self._mat, animator, FightAutosave(self.campaign_run), None)
        _lead_back_to_camp(scene, self.campaign_run)
        self.host.show(scene)

    def draw(self, canvas: Canvas) -> None:
        campaign_run = self.campaign_run
        body = self.frame(canvas, campaign_run.campaign.name)
        self._draw_progress(canvas, body)
        story, members, care = columns(body, [408, None, 300], 12)
        self._draw_story(canvas, story)
        self._draw_party(canvas, members)
        self._draw_care(canvas, care)
        if not campaign_run.ahead:
            self.main_button(canvas, "The end", self.host.show_menu, id="the_end")
            return
        self.main_button(canvas, "Set out", self._set_out, self.camp.why_stay, id="set_out")
        levels = self.footer.take_last(234).inflate(0, -8).move(-6, 0)
        canvas.text("The computer's level", levels.move(-10, 0).midleft, 13, palette.MUTED, anchor="midright")
        draw_levels(canvas, levels, campaign_run.standing.level, self._set_level)

    def _set_level(self, level: str) -> None:
        self._do(partial(self.campaign_run.change, level=level))

    def _draw_progress(self, canvas: Canvas, body: FRect) -> None:
        fights, won = self.campaign_run.campaign.fights, self.campaign_run.standing.won
        step = min(38, 400 / len(fights))
        for number, fight in enumerate(fights):
            spot = FRect(body.right - (len(fights) - number) * step + 4, body.top - 46, step - 4, 34)
            canvas.plate(spot, palette.PANEL, palette.GOLD if number == won else palette.EDGE)
            if number <= won:
                canvas.icon("trophy" if number < won else "swords", spot.center, min(24, spot.width))
            elif step > 24:
                canvas.text(str(number + 1), spot.center, 14, palette.FAINT, True, "center")
            canvas.hotspot(spot, tip=say(fight.name, "Won." if number < won else "Still ahead."))
        text = f"Fight {won + 1} of {len(fights)}" if self.campaign_run.ahead else "Every fight is won"
        canvas.text(
            text, (body.right - len(fights) * step - 8, body.top - 29), 14, palette.MUTED, anchor="midright"
        )

    def _paragraphs(self) -> list[tuple[str, str]]:
        """The story's paragraphs, each with its colour."""
        campaign_run, standing = self.campaign_run, self.campaign_run.standing
        if fight := campaign_run.ahead:
            beaten = (*fight.defeat, "The party is as it was before that fight.") if standing.beaten else ()
            return [(text, palette.BAD) for text in beaten] + [(text, palette.TEXT) for text in fight.story]
        dead = ", ".join(self.camp.table.name(who) for who in standing.party if self.camp.is_dead(who))
        roll = f"The dead: {dead}." if dead else "Everyone lived."
        tally = f"{roll} Defeats on the way: {standing.defeats or 'none'}."
        return [*((text, palette.TEXT) for text in campaign_run.campaign.ending), (tally, palette.GOLD)]

    def _draw_story(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        inner, ahead = box.inflate(-32, -24), self._ahead
        rows, title = Rows(inner), ahead.setup.name if ahead else "The road home"
        canvas.text(title, rows.take(28, 8).midleft, 20, bold=True, room=inner.width)
        lines = [
            (line, ink)
            for text, ink in self._paragraphs()
            for line in (*canvas.wrap(text, inner.width - 10), "")
        ]
        text = rows.take(230 if ahead else 370, 8)
        for row, (line, ink) in self._story.rows(canvas, text, lines[:-1], 14 * LEADING):
            canvas.text(line, row.midleft, 14, ink)
        if ahead is None:
            canvas.icon("trophy", (inner.centerx, inner.bottom - 70), 120)
            return
        frame, aside = columns(rows.take(162, 4), [252, None], 12)
        canvas.image(preview(ahead, canvas.pixels(frame).size), frame.center)
        aside = aside.move_to(height=20)
        heading(canvas, aside, "To win")
        canvas.paragraph(", or: ".join(ahead.setup.aims(PARTY)), aside.bottomleft, aside.width, 13, most=5)
        canvas.text(LIGHT_NAMES[ahead.setup.light], (aside.left, frame.bottom - 10), 13, palette.MUTED)
        if ahead.setup.options.fog:
            return
        foes = next(recruit.side for recruit in ahead.recruits if recruit.side != PARTY)
        heading(canvas, rows.take(20), ahead.setup.side(foes).name)
        draw_force(canvas, rows.take_last(84), ahead, foes, 4)

    def _draw_party(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        standing, rows = self.campaign_run.standing, Rows(box.inflate(-24, -20))
        top = rows.take(22, 6)
        heading(canvas, top.move_to(width=top.width - 140), self.campaign_run.party_name)
        spot = canvas.text(f"Supplies: {standing.supplies}", top.midright, 14, bold=True, anchor="midright")
        hint = "Click a weapon to spend one: it loads a gun, repairs a weapon, or restores half a stock."
        canvas.hotspot(spot, tip=say("Supplies", hint))
        members = rows.take(box.height - 42)
        for row, who in self._party.rows(canvas, members, list(standing.party), party.HEIGHT):
            party.draw_member(canvas, Rows(row).take(row.height - 5), self.camp, who, self._do, self._train)

    def _draw_care(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        camp, rows = self.camp, Rows(box.inflate(-24, -20))
        heading(canvas, top := rows.take(22), "Heal and rest")
        rows.skip(canvas.paragraph(camp.question or camp.clock, top.bottomleft, top.width, 13, most=5) + 8)
        for action in camp.care():
            chances = action.preview.chances
            label = action.label + (
                f" · {percent(chances[0].chance)}" if chances and action.preview.roll else ""
            )
            click, tip = partial(self._do, action.do) if action.do else None, party.as_tip(action.preview)
            canvas.button(rows.take(30, 4), label, click, tip, size=12, id=f"care:{action.key}")
        if self.campaign_run.standing.won:
            lines = [line for event in camp.table.events if (line := event.tell(camp.table.world))]
            self._log.draw(canvas, rows.rest.inflate(22, -2).move(0, 5), lines, camp.table)
        else:
            canvas.paragraph(_HOW_IT_GOES, rows.rest.move(0, 10).topleft, top.width, 13, palette.MUTED)
