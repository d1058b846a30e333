"""What a friend who plays from far away adds to the playing screen."""

from lasca.render.markup import Content
from lasca.rules.board import Color
from lasca.ui.widgets.menu import MenuItem
from lasca.ui.widgets.status import Status


class FriendPanel:
    """A panel that adds nothing. A subclass's `on_` methods come before the screen's own."""

    def status(self, usual: Status) -> Status:
        return usual

    def menu(self) -> list[MenuItem]:
        return []

    def badge(self, color: Color) -> Content:
        """What to show beside a player's name."""
        return None

    def follow(self) -> None:
        """Called after each change of the match."""
