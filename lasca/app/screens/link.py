"""Any fragment that is not a route: a shared game or position, or a move in a game by link."""

from typing import TYPE_CHECKING

from lasca.app import correspondence
from lasca.app.correspondence import Verdict
from lasca.app.dialogs.link_conflict import LinkConflictDialog
from lasca.app.record import Record
from lasca.app.screen import Button
from lasca.app.screens import analysis
from lasca.notation import link
from lasca.notation.link import Envelope
from lasca.rules.errors import LascaError
from lasca.rules.game import Game

if TYPE_CHECKING:
    from lasca.app.shell import App


def open_link(app: "App", fragment: str) -> None:
    """Go where the link leads, in place of its own address so that Back does not reopen it."""
    try:
        game, envelope = link.read(fragment)
    except LascaError as error:
        app.go("/", replace=True)
        app.tell(str(error))
        return
    record = app.library.open(envelope.game_id) if envelope else None
    own = record.own_color if record and record.is_by_link else None
    if envelope and not record:
        newcomer = not app.library.current_id
        app.tell(
            f"You play {envelope.sender.opponent}. Make your move, then send your link back.",
            Button("Learn to play", "go", "/lesson") if newcomer else None,
            briefly=not newcomer,
        )
        app.save(correspondence.invitation(game, envelope, app.host.now()))
        app.go(f"/game/{envelope.game_id}", replace=True)
    elif envelope and record and own:
        _receive(
            app, record, correspondence.judge(record.game, own, game, envelope), game, envelope
        )
    else:
        analysis.open_game(app, game, game.end, replace=True)


def _receive(app: "App", record: Record, verdict: Verdict, game: Game, envelope: Envelope) -> None:
    if verdict is Verdict.FITS:
        correspondence.adopt(record, game, envelope)
        app.save(record)
    app.go(f"/game/{record.id}", replace=True)
    if verdict in (Verdict.OWN, Verdict.STALE):
        app.tell(verdict.value, briefly=verdict is Verdict.OWN)
    elif verdict is not Verdict.FITS:
        app.dialog = LinkConflictDialog(app, record, game, envelope, verdict)
