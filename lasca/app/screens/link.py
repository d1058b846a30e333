"""Any fragment that is not a route: a shared game or position, or a move in a game by link."""

from typing import TYPE_CHECKING

from lasca.app import correspondence
from lasca.app.correspondence import Verdict
from lasca.app.dialogs.link_conflict import LinkConflictDialog
from lasca.app.screens import analysis
from lasca.notation import link
from lasca.rules.errors import LascaError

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
    own = (
        record.seats.own_color if record and record.seats and record.seats.kind == "link" else None
    )
    if not envelope or (record and not own):
        analysis.open_game(app, game, game.end, replace=True)
        return
    verdict = correspondence.judge(record.game, own, game, envelope) if record and own else None
    if not record:
        app.save(correspondence.invitation(game, envelope, app.host.now()))
    elif verdict is Verdict.FITS:
        correspondence.adopt(record, game, envelope)
        app.save(record)
    app.go(f"/game/{envelope.game_id}", replace=True)
    if verdict in (Verdict.OWN, Verdict.STALE):
        app.tell(verdict.value)
    elif record and verdict and verdict is not Verdict.FITS:
        app.dialog = LinkConflictDialog(app, record, game, envelope, verdict)
