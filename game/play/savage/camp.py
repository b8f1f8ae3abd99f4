"""What can be done between a campaign's fights: healing, rest, resupply and Advances."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.decisions import Choose
from game.engine.events import Said
from game.engine.previews import Preview
from game.model.components import TABLE, Out
from game.play.battle.match import Match
from game.play.savage.campaign_run import CampaignRun
from game.play.savage.training import Training
from game.play.user.settings import Settings
from game.rules.savage.abilities.conditions import lift
from game.rules.savage.camp import aftermath
from game.rules.savage.camp.campaign_carryover import Stock, is_dead, stocks
from game.rules.savage.character.body import sheet
from game.rules.savage.harm.injuries import injuries_of
from game.rules.savage.powers.power_points import full_points, points_left
from game.rules.savage.state import Health, PowerPoints
from game.rules.tactics.missions import camp

_RESTS = {"hour": 1, "days": 5 * 24}  # in hours


class CampAction(NamedTuple):
    key: str
    label: str
    preview: Preview
    do: Callable[[], None] | None  # None if refused; the preview's warning says why


def _action(key: str, label: str, preview: Preview, refusal: str, do: Callable[[], None]) -> CampAction:
    if refusal:
        return CampAction(key, label, Preview(label, preview.subtitle, warnings=(refusal,)), None)
    return CampAction(key, label, preview, do)


class Camp:
    def __init__(self, campaign_run: CampaignRun, settings: Settings) -> None:
        self.campaign_run, self.table = campaign_run, campaign_run.camp.table
        self._match = Match(campaign_run.camp, settings)
        self._settle()

    def _settle(self) -> None:
        while self._match.battle.pending and not self._match.waits_on_person:
            self._match.advance()
        for who in self.campaign_run.fit:  # one who comes round has time to get up
            lift(self.table, who, "prone", quietly=True)

    @property
    def question(self) -> str:
        """The text of a prompt that must be answered first, such as whether to reroll."""
        pending = self._match.battle.pending
        return pending.text if pending and pending.kind != aftermath.OfferCare.kind else ""

    @property
    def hours_left(self) -> int:
        ahead = self.campaign_run.ahead
        return max(0, ahead.hours - self.table.world.of(TABLE, camp.Camp).minutes // 60) if ahead else 0

    @property
    def clock(self) -> str:
        if not (self.campaign_run.ahead and self.campaign_run.standing.won):
            return (
                "The campaign is won, so there is no limit on rest."
                if self.campaign_run.standing.won
                else "The party is fresh."
            )
        days, hours = divmod(self.hours_left, 24)
        spans = [
            f"{count} {unit}{'s' * (count > 1)}" for count, unit in ((days, "day"), (hours, "hour")) if count
        ]
        in_time = self.table.world.of(TABLE, camp.Camp).minutes < 60
        healing = (
            "Treat fresh Wounds first: after an hour only rest heals." if in_time else "Only rest heals now."
        )
        return f"Time for rest: {' and '.join(spans) or 'none'}. {healing}"

    @property
    def why_stay(self) -> str:
        return self._busy or "Nobody is fit to fight. Rest, or start again." * (not self.campaign_run.fit)

    @property
    def _busy(self) -> str:
        return "Answer the question first." * bool(self.question)

    def care(self) -> Iterator[CampAction]:
        battle = self._match.battle
        for option in battle.pending.options if battle.pending else ():
            if self.question or option.key != "no":
                late = bool(self.campaign_run.ahead) and _RESTS.get(option.key, 0) > self.hours_left
                preview = battle.preview(Choose(option.key)) or Preview(option.label)
                refusal = "There is not enough time before the next fight." * late
                yield _action(option.key, option.label, preview, refusal, partial(self._answer, option.key))

    def _answer(self, key: str) -> None:
        self._match.answer(Choose(key))
        self._settle()

    def troubles(self, who: str) -> list[str]:
        """Everything that is wrong with the figure, except Wounds."""
        out, fatigue = self.table.world.find(who, Out), self.table.world.of(who, Health).fatigue
        if is_dead(self.table, who):
            return ["Dead"]
        injuries = injuries_of(sheet(self.table, who))
        found = [f"{out.reason}: cannot fight"] if out else []
        found += [f"Fatigue {fatigue}"] * bool(fatigue) + injuries
        return [text[:1].upper() + text[1:] for text in found]

    def is_dead(self, who: str) -> bool:
        return is_dead(self.table, who)

    def resupply(self, who: str) -> Iterator[CampAction]:
        none = "There are no supplies left." * (not self.campaign_run.standing.supplies)
        for number, stock in enumerate(() if self.is_dead(who) else stocks(self.table, who)):
            preview = Preview(stock.text, f"Click to spend a supply, which {stock.gain}." * bool(stock.gain))
            refusal = "Nothing to resupply." * (not stock.gain) or self._busy or none
            yield _action(f"{who} {number}", stock.text, preview, refusal, partial(self._restock, who, stock))

    def _restock(self, who: str, stock: Stock) -> None:
        self.table.world.put(who, stock.after)
        self.campaign_run.change(supplies=self.campaign_run.standing.supplies - 1)
        self.table.emit(Said(f"{self.table.name(who)}, {stock.text}: a supply {stock.gain}.", "good"))

    def training(self, who: str) -> Training:
        """The figure's Advances. With no GM to ask, a Major Hindrance can always be bought off."""
        member = self.campaign_run.standing.party[who]
        return Training(member.career, member.earned, settled=member.settled, gm_allows=True)

    def why_no_training(self, who: str) -> str:
        extra = "Only Wild Cards Advance." * (not sheet(self.table, who).wild_card)
        return "The dead do not Advance." * self.is_dead(who) or extra or self._busy

    def train(self, who: str, training: Training) -> None:
        party, table = self.campaign_run.standing.party, self.table
        if training.career == party[who].career:
            return
        undone = len(training.career.taken) < len(party[who].career.taken)
        told = (
            f"takes back Advance {self.training(who).history[-1]}"
            if undone
            else f"takes Advance {training.history[-1]}"
        )
        spent = full_points(sheet(table, who)) - points_left(table, who)
        self.campaign_run.change(party=party | {who: replace(party[who], career=training.career)})
        table.world.put(who, character := training.career.character)
        table.world.put(who, PowerPoints(max(0, full_points(character) - spent)))
        table.emit(Said(f"{table.name(who)} {told}.", "gold"))
        self._match.battle.interject(())  # ask again: the best healer may have changed
