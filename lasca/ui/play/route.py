"""`/` is the game in progress. `/game/ID` is another, opened without displacing it."""

from lasca.match.match import Match
from lasca.message import Message
from lasca.ui.by_link.panel import LinkPanel
from lasca.ui.context import Context
from lasca.ui.play import view
from lasca.ui.play.screen import PlayScreen
from lasca.ui.screen import Screen
from lasca.ui.widgets.friend_panel import FriendPanel


def open_screen(context: Context, game_id: str) -> Screen | str:
    if context.matches.must_wait(game_id or context.library.current_id or ""):
        return f"/online/{game_id}"
    match = context.matches.open(game_id) if game_id else context.matches.current()
    if match:
        return PlayScreen(context, match, _panel(context, match)).drawn_by(view.render)
    if context.library.open(game_id):
        return f"/analysis/{game_id}"
    context.tell(Message("That game is not saved on this device."))
    return "/games"


def _panel(context: Context, match: Match) -> FriendPanel:
    if match.saved.is_online:
        from lasca.ui.online.panel import panel_for

        return panel_for(context, match)
    return LinkPanel(context, match) if match.saved.is_by_link else FriendPanel()
