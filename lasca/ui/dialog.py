"""What dialogs have in common. Their controls reach `on_` methods, as a screen's do."""

from typing import ClassVar

from lasca.render.markup import Content, Markup


class Dialog:
    is_menu: ClassVar[bool] = False  # A menu closes as soon as one of its actions is chosen.

    def render(self) -> Markup:
        raise NotImplementedError

    def printed(self) -> Content:
        return None

    def close(self) -> None:
        """Called when the player dismisses the dialog, or leaves the screen behind it."""
