"""Beginning a game, and going to it."""

from lasca.match import odds
from lasca.match.by_link import nothing_sent
from lasca.match.clock import TIME_CONTROL
from lasca.match.computer import THINKING_TIME
from lasca.match.match import Match
from lasca.match.saved import SavedGame, given_name
from lasca.match.seats import AWAY, Seats
from lasca.rules.board import Color
from lasca.rules.position import Position
from lasca.ui.context import Context


def start_game(
    context: Context,
    seats: Seats,
    start: Position | None = None,
    tags: dict[str, str] | None = None,
    game_id: str = "",
) -> None:
    saved = SavedGame.begin(seats, context.host.now(), start, game_id)
    saved.game.tags |= {name: text for name, text in (tags or {}).items() if text}
    if saved.is_by_link:
        saved.exchange = nothing_sent()
    context.matches.make_current(context.matches.add(saved))
    context.go("/")


def start_by_link(context: Context, own: Color, start: Position | None = None) -> None:
    """Begin a game in which the friends send each other a link after every move."""
    start_game(context, Seats.facing(AWAY, own), start)


def rematch(context: Context, match: Match) -> None:
    """Start a game with the same players, clock and handicap, and the sides exchanged."""
    game_id = _id_after(match.saved.id) if match.saved.is_by_link else ""
    if game_id and context.library.summary(game_id):
        context.go(f"/game/{game_id}")
        return
    tags, own, start = match.game.tags, match.seats.own_color, match.game.start
    if own and (men := odds.of(start, own)):
        start = odds.start(own.opponent, men)
    people = [color for color in Color if not match.seats.level(color)]
    names = {str(color.opponent): given_name(tags, color) for color in people}
    seats = Seats(match.seats.black, match.seats.white)
    times = {name: tags.get(name, "") for name in (TIME_CONTROL, THINKING_TIME)}
    start_game(context, seats, start, names | times, game_id)


def _id_after(game_id: str) -> str:
    """The id of a rematch by link. Both friends work out the same, so they get the same game."""
    return f"{(int(game_id, 16) + 1) % 2**48:012x}"
