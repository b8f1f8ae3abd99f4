"""Ways through a campaign that need no window.

python -m tests.support.campaigning  writes the progress fixture afresh: only before its format's release
"""

from pathlib import Path

from game.content.savage.campaigns import PARTY, read_campaign
from game.play.savage.camp import Camp
from game.play.savage.expedition import Expedition
from game.play.savage.progress import encode_progress
from game.play.saves import saves
from game.play.user.settings import Settings
from game.rules.tactics.missions.victory import EndBattle

CAMPAIGN_1 = Path(__file__).parents[1] / "fixtures" / "campaign1"


def begin(file, seed=1):
    expedition = Expedition.begin(read_campaign(file), seed)
    expedition.change(level="rush")
    return expedition


def set_out(expedition):
    return expedition.set_out(expedition.lay_table())


def fight(expedition, *events, winner=PARTY):
    """A fight in which just these things happen. Returns the camp after it."""
    battle = set_out(expedition)
    for event in events:
        battle.table.emit(event)
    battle.interject([EndBattle(winner)])
    expedition.come_back()
    return Camp(expedition, Settings())


def train(camp, who, kind, label):
    training = camp.training(who)
    next(choice for choice in training.choices(kind) if choice.label == label).take()
    camp.train(who, training)


def in_second_fight(file):
    expedition = begin(file)
    train(fight(expedition), "party 1", "Edge", "Luck")
    set_out(expedition)
    return expedition


if __name__ == "__main__":
    going = in_second_fight(CAMPAIGN_1 / "campaign.toml")
    battles = map(saves.encode, (going.camp, going.fight))
    (CAMPAIGN_1 / "progress.json").write_bytes(encode_progress(going.standing, *battles))
