"""How the shipped campaign goes when the computer plays the party too, and takes the first choice in camp.

python -m tests.bench.campaign [RUNS] [LEVEL]
"""

import sys
from collections import Counter

from game.ai.levels import LEVELS
from game.content.savage.campaign_files import SHIPPED
from game.content.savage.campaigns import PARTY, read_campaign
from game.play.savage.camp import Camp
from game.play.savage.campaign_run import CampaignRun
from game.play.user.settings import Settings
from tests.support.campaigning import start_fight

_TRIES, _ROUNDS = 3, 40


def make_ready(camp):
    while chores := [chore for chore in camp.care() if chore.do]:
        (chores[-1] if chores[0].label.startswith("Rest") else chores[0]).do()
    for who in camp.campaign_run.standing.party:
        while chores := [chore for chore in camp.resupply(who) if chore.do]:
            chores[0].do()
        training = camp.training(who)
        while training.left and not camp.why_no_training(who):
            training.choices("Skills")[0].take()
        camp.train(who, training)


def main(runs="10", level="normal"):
    campaign, tries, wins = read_campaign(SHIPPED / "bell.toml"), Counter(), Counter()
    for seed in range(int(runs)):
        going = CampaignRun.begin(campaign, seed)
        going.change(level=level)
        while (fight := going.ahead) and going.standing.defeats < _TRIES:
            make_ready(Camp(going, Settings()))
            if not going.fit:
                break
            battle = start_fight(going)
            while battle.pending and battle.table.clock.round <= _ROUNDS:
                battle.submit(LEVELS[level](battle))
            tries[fight.name] += 1
            if battle.outcome is None:
                break
            wins[fight.name] += battle.outcome.winner == PARTY
            going.finish_fight()
    for fight in campaign.fights:
        print(f"{fight.name}: won {wins[fight.name]} of {tries[fight.name]} tries")


if __name__ == "__main__":
    main(*sys.argv[1:])
