"""The acting figure's offers, as the player has tuned them, and which one is waiting to be aimed."""

import re
from dataclasses import dataclass, field

from game.engine.actions import Offer, Tuning


@dataclass
class TurnChoices:
    """What the player has chosen this turn, kept while the figure moves and acts."""

    weapon: str | None = None
    tunings: dict[str, Tuning] = field(default_factory=dict)


def _name(offer: Offer) -> str:
    """An offer's label without the count of shots left, which changes as the turn goes on."""
    return re.sub(r" (×\d+|\d+/\d+)$", "", offer.label)


class Choices:
    def __init__(self, offers: list[Offer], chosen: TurnChoices) -> None:
        self._chosen = chosen
        self.offers = [self._tuned(offer) for offer in offers]
        weapons = self.menu("attack")
        self.armed = next((o for o in weapons if o.label == chosen.weapon and not o.refusal), None)
        self.picked: tuple[str, ...] = ()  # the figures clicked so far, of several
        self.move = next((offer for offer in self.offers if offer.at_cell), None)
        self.version = 0  # changes with anything that would change a preview

    def _tuned(self, offer: Offer) -> Offer:
        """A tuning that can no longer be afforded must not lock the offer away."""
        tuning = self._chosen.tunings.get(_name(offer))
        tuned = offer.tuned(tuning) if tuning and offer.tuned else offer
        return offer if tuned.refusal else tuned

    def menu(self, name: str) -> list[Offer]:
        offers = [offer for offer in self.offers if offer.menu == name]
        # The weapon in hand heads its menu.
        return sorted(offers, key=lambda offer: not offer.chosen) if name == "attack" else offers

    @property
    def is_targeting(self) -> bool:
        """Whether every click aims the armed offer. A sword or a gun leaves the figure free to move."""
        return self.armed is not None and not (self.armed.menu == "attack" and self.armed.at_foe)

    @property
    def weapon(self) -> Offer | None:
        """The attack that a click on a foe would make."""
        if self.armed and self.armed.menu == "attack":
            return self.armed
        return next((offer for offer in self.menu("attack") if offer.chosen), None)

    @property
    def active(self) -> Offer | None:
        return self.armed or self.weapon

    @property
    def can_act(self) -> bool:
        """Whether the figure still has an action: an attack, a power, or a manoeuvre on a figure."""
        return any(
            offer.menu in ("attack", "power")
            or (offer.menu == "manoeuvre" and (offer.at_foe or offer.at_friend))
            for offer in self.offers
            if not offer.refusal
        )

    def arm(self, offer: Offer | None) -> None:
        self.armed, self.picked = offer, ()
        self._chosen.weapon = offer.label if offer and not self.is_targeting else None
        self.version += 1

    def tried(self, key: str, value: str) -> Offer:
        """The active offer as it would be with that choice."""
        offer = self.active
        assert offer
        assert offer.tuned
        return offer.tuned({**offer.tuning, key: value})

    def tune(self, key: str, value: str) -> None:
        offer, tuned = self.active, self.tried(key, value)
        self._chosen.tunings[_name(tuned)] = tuned.tuning
        self.offers = [tuned if other is offer else other for other in self.offers]
        self.arm(tuned)

    def pick(self, figure: str) -> bool:
        """Returns whether more are still to be picked."""
        if self.armed is None and (weapon := self.weapon) and weapon.picks > 1 and not weapon.refusal:
            self.arm(weapon)
        if self.armed is None or len(self.picked) + 1 >= self.armed.picks:
            return False
        self.picked += (figure,)
        self.version += 1
        return True
