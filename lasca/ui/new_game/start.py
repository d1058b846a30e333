"""Beginning a game, and going to it."""

from lasca.match import odds
from lasca.match.by_link import nothing_sent
from lasca.match.clock import TIME_CONTROL
from lasca.match.computer import THINKING_TIME
from lasca.match.match import Match
from lasca.match.saved import SavedGame, given_name
from lasca.match.seats import AWAY, Seats
from lasca.match.start import Start
from lasca.rules.board import Color
from lasca.ui.context import Context


def start_game(
    context: Context,
    seats: Seats,
    start: Start | None = None,
    tags: dict[str, str] | None = None,
    game_id: str = "",
) -> None:
    start = start or Start()
    saved = SavedGame.begin(seats, context.host.now(), start.position, game_id)
    start.mark(saved.game)
    saved.game.tags |= {name: text for name, text in (tags or {}).items() if text}
    if saved.is_by_link:
        saved.exchange = nothing_sent()
    context.matches.make_current(context.matches.add(saved))
    context.go("/")


def start_by_link(context: Context, own: Color, start: Start | None = None) -> None:
    """Begin a game in which the friends send each other a link after every move."""
    # A link carries only the position, so both friends number the moves from there.
    start_game(context, Seats.facing(AWAY, own), start and Start.at(start.position))


def rematch(context: Context, match: Match) -> None:
    """Start a game with the same players, clock and start, and the sides exchanged."""
    game_id = _id_after(match.saved.id) if match.saved.is_by_link else ""
    if game_id and context.library.summary(game_id):
        context.go(f"/game/{game_id}")
        return
    tags, own, start = match.game.tags, match.seats.own_color, Start.of(match.game)
    if own and (men := odds.of(start.position, own)):
        start = Start(odds.start(own.opponent, men))
    people = [color for color in Color if not match.seats.level(color)]
    names = {str(color.opponent): given_name(tags, color) for color in people}
    seats = Seats(match.seats.black, match.seats.white)
    times = {name: tags.get(name, "") for name in (TIME_CONTROL, THINKING_TIME)}
    start_game(context, seats, start, names | times, game_id)


def _id_after(game_id: str) -> str:
    """The id of a rematch by link. Both friends work out the same, so they get the same game."""
    return f"{(int(game_id, 16) + 1) % 2**48:012x}"
