"""A scene whose unsaved edits are kept as a draft."""

from functools import cached_property

from game.play.user.recovery import DraftKeeper, Work
from game.ui.screen import Screen


class Autosaved(Screen):
    """A subclass must ask in `before_leaving`, since leaving deletes the draft."""

    _told = False

    @property
    def work(self) -> Work | None:
        """The unsaved edits, or None."""
        raise NotImplementedError

    @cached_property
    def drafts(self) -> DraftKeeper:
        return DraftKeeper()

    def keep_draft(self) -> None:
        self.drafts.keep(self.work)
        if (trouble := self.drafts.trouble) and not self._told:
            self._told = True
            self.host.tell("Your edits are not being autosaved", str(trouble))

    def leave(self) -> None:
        self.drafts.discard()
        super().leave()

    def rescue(self) -> str:
        if (work := self.work) is None:
            self.drafts.discard()
            return ""
        self.drafts.abandon(work)
        return f"Your unsaved {work.kind} is kept as a draft, which the main menu offers to restore."
