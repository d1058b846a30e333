"""The dialog that sets a round robin up, or changes its name and its players."""

import re

from lasca.match.saved import new_id
from lasca.message import Message
from lasca.render.markup import Markup, tag
from lasca.rules.errors import LascaError, quoted
from lasca.storage import plans
from lasca.storage.store import field
from lasca.text.language import _, ngettext, say
from lasca.tournament import names
from lasca.tournament.plan import Plan
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.tournaments import scoring
from lasca.ui.tournaments.tournament import Tournament, load, route_of
from lasca.ui.widgets.controls import Button, button, dialog, switch

_DRAFT = "tournament.draft"
# Stored games have these where a player gave no name, so no real player can be called by one.
_STAND_INS = {"You", "Friend", "White", "Black"}
_LONGEST_EVENT, _LONGEST_NAME = 80, 40


class SetupDialog(Dialog):
    def __init__(self, context: Context, edited: Tournament | None = None) -> None:
        self._context, self._edited = context, edited
        self._complaint: LascaError | None = None
        self._typed = {"event": "", "players": "", "twice": "off"}
        if edited and (plan := edited.plan):
            twice = "on" if plan.is_double else "off"
            self._typed = {"event": plan.event, "players": "\n".join(plan.players), "twice": twice}
        else:  # A draft is kept, so that a tap beside the dialog does not lose twenty names.
            self._typed |= context.tab_store.read(_DRAFT, self._read_draft) or {}
        self._players_at_first = self._typed["players"]

    def _read_draft(self, entry: dict[str, object]) -> dict[str, str]:
        return {name: field(entry, name, str) for name in self._typed}

    def on_choose(self, **typed: str) -> None:
        self._typed, self._complaint = self._typed | typed, None
        if not self._edited:
            self._context.tab_store.write(_DRAFT, self._typed)

    def on_pair(self) -> None:
        context = self._context
        try:
            plan = self._plan()
        except LascaError as error:
            self._complaint = error
            return
        # Another tab may have added results since the dialog was opened.
        edited = (
            next(iter(load(context, route_of(self._edited.name))), None) if self._edited else None
        )
        if edited and edited.plan:
            scoring.rename(context, edited, plan.event, _renamed(edited.plan.players, plan.players))
        else:
            context.tab_store.remove(_DRAFT)
        plans.save(context.store, (edited and edited.plan_id) or new_id(), plan, context.host.now())
        scoring.keep_withdrawals(context, route_of(plan.event))
        context.go(route_of(plan.event), replace=bool(edited))

    def _plan(self) -> Plan:
        """What is typed, as a plan. It raises a LascaError if that is not yet one."""
        event = names.tidy(self._typed["event"])[:_LONGEST_EVENT]
        plan = Plan(event, _players(self._typed["players"]), self._typed["twice"] == "on")
        if not names.key(event):
            raise LascaError(Message("Give the tournament a name."))
        for name in _STAND_INS.intersection(plan.players):
            sentence = Message(
                "{name} means a side in Lasca. Add a letter to this name.", name=quoted(name)
            )
            raise LascaError(sentence)
        own = route_of(self._edited.name) if self._edited else ""
        # A new tournament takes up the games that already name it. A renamed one must not.
        for other in load(self._context, route_of(event)) if route_of(event) != own else ():
            if other.plan or self._edited:
                taken = Message("There is already a tournament called {name}.", name=quoted(event))
                raise LascaError(taken)
        _rounds(plan)
        return plan

    def render(self) -> Markup:
        event = tag(
            "input",
            name="event",
            value=self._typed["event"],
            maxlength=_LONGEST_EVENT,
            dir="auto",
            data_input="choose",
        )
        players = tag(
            "textarea",
            self._players_at_first,
            name="players",
            rows=6,
            spellcheck="false",
            data_input="choose",
        )
        label = _("Save") if self._edited else _("Make the pairings")
        return dialog(
            _("Name and players") if self._edited else _("New tournament"),
            tag("label", _("Name of the tournament"), event, class_="field"),
            tag("label", _("Players, one on each line"), players, class_="field"),
            switch("twice", _("Everyone meets twice"), self._typed["twice"] == "on"),
            footer=[
                tag("p", self._news(), role="status"),
                button(Button(label, "pair"), main=True),
            ],
            class_="tournament-setup",
        )

    def _news(self) -> str:
        if self._complaint:
            return say(self._complaint)
        plan = Plan("", _players(self._typed["players"]), self._typed["twice"] == "on")
        try:
            rounds = ngettext("{count} round", "{count} rounds", _rounds(plan))
        except LascaError:
            return _("Everyone plays everyone else. There can be 3 to 20 players.")
        return " · ".join(
            [ngettext("{count} player", "{count} players", len(plan.players)), rounds]
        )


def _rounds(plan: Plan) -> int:
    return plan.pairings[-1].round


def _players(text: str) -> tuple[str, ...]:
    """The names in a list, which may be numbered, or be one line with commas."""
    lines = [line for line in text.splitlines() if line.strip()]
    items = re.split(r"[,;\t]", lines[0]) if len(lines) == 1 else lines
    bare = (re.sub(r"\A\s*(?:\d{1,2}(?:[.)]|\t)|[-*•]\s)|[,;\s]+\Z", "", item) for item in items)
    return tuple(filter(None, (names.tidy(name)[:_LONGEST_NAME] for name in bare)))


def _renamed(old: tuple[str, ...], new: tuple[str, ...]) -> dict[str, str]:
    """Map the key of each player who was renamed to the new name.

    A name has replaced another if it stands in its place among the players who stay. Where more
    names came than went, or fewer, nothing tells which is which, and nobody there is renamed.
    """
    spelling = {names.key(name): name for name in new}
    staying = spelling.keys() & map(names.key, old)
    renamed = {key: spelling[key] for key in staying if spelling[key] not in old}
    for gone, come in zip(_gaps(old, staying), _gaps(new, staying), strict=True):
        if len(gone) == len(come):
            renamed |= {was: spelling[now] for was, now in zip(gone, come, strict=True)}
    return renamed


def _gaps(players: tuple[str, ...], staying: set[str]) -> list[list[str]]:
    """The keys of the other players, in runs: before, between and after those who stay."""
    gaps: list[list[str]] = [[]]
    for key in map(names.key, players):
        if key in staying:
            gaps.append([])
        else:
            gaps[-1].append(key)
    return gaps
