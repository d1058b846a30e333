"""What has been replaced in a game, so that the later of two versions is known without a clock."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from lasca.match.saved import DRAW_OFFER, UNAIDED
from lasca.rules.game import Game
from lasca.storage.store import Entry

GAME_ID = "GameId"
EDITS = "Edits"  # The tag in which an export carries the counts.
SEAT_TAGS = ("WhiteSeat", "BlackSeat")
PLAYING_TAGS = (*SEAT_TAGS, DRAW_OFFER, UNAIDED)  # They let an unfinished game be played on.
MOVES = "moves"  # The name of the main line's count. No tag begins with a small letter.
RESULT = "Result"


@dataclass(frozen=True)
class Revisions:
    """How often each detail and the main line were replaced, and what the details said before."""

    counts: dict[str, int] = field(default_factory=dict)
    former: dict[str, list[str]] = field(default_factory=dict)
    # The main line as it was before it was shortened. Playing it again replaces nothing.
    longest: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, entry: Entry) -> "Revisions":
        return cls(
            {name: int(count) for name, count in entry.get("edits", {}).items()},
            {name: list(map(str, texts)) for name, texts in entry.get("former", {}).items()},
            list(map(str, entry.get("longest", ()))),
        )

    def fields(self) -> Entry:
        fields = {"edits": self.counts, "former": self.former, "longest": self.longest}
        return {name: value for name, value in fields.items() if value}

    @classmethod
    def from_tag(cls, text: str) -> "Revisions":
        return cls({name: int(n) for name, n in re.findall(r"(\w{1,60}) ([1-9]\d{0,5})\b", text)})

    def tag(self) -> dict[str, str]:
        """The tag for an export, or none. What the details said before stays on the device."""
        text = ", ".join(f"{name} {count}" for name, count in sorted(self.counts.items()))
        return {EDITS: text} if text else {}

    def count(self, name: str) -> int:
        return self.counts.get(name, 0)

    def after(self, old: Game, new: Game, drafts: Collection[str] = ()) -> "Revisions":
        """The revisions once the old game has been replaced by the new one.

        `drafts` names the details whose old texts were only half typed, and so are not kept.
        """
        before, now = details(old), details(new)
        changed = {name for name in before | now if before.get(name) != now.get(name)}
        texts = {name: {*texts} for name, texts in self.former.items()}
        for name, text in (before | (result(old) if old.declared else {})).items():
            texts.setdefault(name, set()).update([] if name in drafts else [text])
        longest, line = self.longest or main_line(old), main_line(new)
        is_short = len(line) < len(longest)
        ends_anew = new.declared != old.declared and (is_short or old.declared)
        if ends_anew or diverge(longest, line):
            changed.add(MOVES)
        counts = self.counts | {name: self.count(name) + 1 for name in sorted(changed)}
        is_cut = is_short and MOVES not in changed
        return Revisions(counts, not_shown(texts, new), longest if is_cut else [])


def details(game: Game) -> dict[str, str]:
    """The tags that describe the game, such as its players and its date."""
    others = (GAME_ID, EDITS, *PLAYING_TAGS)
    return {name: text for name, text in game.tags.items() if text and name not in others}


def result(game: Game) -> dict[str, str]:
    """The game's result in the form of a detail, if it has one."""
    return {RESULT: game.outcome.result} if game.outcome else {}


def not_shown(texts: dict[str, set[str]], game: Game) -> dict[str, list[str]]:
    """Of each detail's texts, those that the game does not have now."""
    shown = details(game) | result(game)
    others = {name: sorted(texts[name] - {shown.get(name, "")}) for name in sorted(texts)}
    return {name: each for name, each in others.items() if each}


def main_line(game: Game) -> list[str]:
    return [str(move) for move in game.moves]


def diverge(one: list[str], other: list[str]) -> bool:
    """Whether neither line is the beginning of the other."""
    return one[: len(other)] != other[: len(one)]
