"""`/online/ID`: where an online game waits for the rest of the app to download."""

from lasca.ui.context import Context


def open_screen(context: Context, game_id: str) -> str:
    return f"/game/{game_id}" if game_id else "/"
