"""Checks every claim of an explanation by replaying its lines, with none of the review's code.

Each phrase that is understood is checked and struck out. Nothing may be left.
"""

import re
from itertools import pairwise

from lasca import Move, Position
from lasca.rules.board import leapt_square
from lasca.rules.history import detached

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
N = rf"({'|'.join(NUMBERS)}|nothing|\d+)\b"
SQUARE, MOVE = "([a-g][1-7])", "([a-g][1-7](?:[-x][a-g][1-7])+)"
WITHIN = rf"(within {N} moves|next move|at once)"


def value(word):
    words = {"nothing": 0, "at": 0, "next": 1} | {name: n for n, name in enumerate(NUMBERS)}
    return int(word) if word.isdigit() else words[word]


def is_of(color, man):
    return man.lower() == color.value


def on_top(column):
    return len(column) - len(column.lstrip(column[0].lower() + column[0].upper()))


def free(color, position):
    return sum(on_top(men) for men in position.columns.values() if is_of(color, men[0]))


def offers_a_man(position, move):
    return any(reply.is_capture for reply in position.play(move).legal_moves())


class Replayed:
    def __init__(self, before, moves):
        self.moves, self.taken, self.uncovered, self.crowned = moves, [], [], []
        node, self.positions = detached(before), [before.position]
        for move in moves:
            old, node = node.position.columns, node.add(move)
            self.positions.append(node.position)
            for over in filter(None, (leapt_square(*hop) for hop in pairwise(move.path))):
                self.taken.append(old[over][0])
                if on_top(old[over]) == 1:
                    self.uncovered += [(man, over) for man in old[over][1:]]
            if old[move.origin][0] != node.position.columns[move.target][0]:
                self.crowned.append((old[move.origin][0], move.target))
        self.end, self.outcome = node.position, node.outcome

    def takes(self, color):
        return [man for man in self.taken if not is_of(color, man)]

    def turns(self, color):
        return sum(position.turn is color for position in self.positions[:-1])

    def gain(self, color):
        start, end = (
            free(color, p) - free(color.opponent, p) for p in (self.positions[0], self.end)
        )
        return end - start


class Proofreader:
    def __init__(self, before, explanation):
        self.before, self.text, self.claims = before, str(explanation), []
        self.mover, self.foe = before.position.turn, before.position.turn.opponent
        self.line = Replayed(before, explanation.line)
        self.other = Replayed(before, explanation.other_line)

    def claim(self, name, pattern):
        if found := re.search(pattern, self.text):
            self.text = self.text.replace(found[0], " ", 1)
            self.claims.append(name)
        return found

    def advice(self):
        if found := self.claim("only", rf"^The only good move\. The next best, {MOVE},"):
            self.line, self.other = self.other, self.line
            assert Move.parse(found[1]) == self.line.moves[0]
        if found := self.claim("better", rf"Better was {MOVE}"):
            assert Move.parse(found[1]) == self.other.moves[0] != self.line.moves[0]
        if self.claim("safe", ", which keeps every man safe"):
            assert self.line.takes(self.foe)
            assert not self.other.takes(self.foe)

    def endings(self, bad, better):
        claim, line, other = self.claim, self.line, self.other
        if claim("missed win in one", "misses the chance to win at once"):
            assert (len(other.moves), other.outcome.winner) == (1, self.mover)
        if claim("missed win", f"misses a forced win(: {self.mover} could)?"):
            assert better.chances == 1 > bad.chances
        if found := claim("draw", r"allows a draw: ([^.]*)"):
            assert (line.outcome.winner, line.outcome.reason) == (None, found[1])
        if found := claim("win in one", rf"win at once with {MOVE}: ([^.]*)"):
            assert line.moves[1:] == (Move.parse(found[1]),)
            assert (line.outcome.winner, line.outcome.reason) == (self.foe, found[2])
        if found := claim("short win", rf"force a win: {N} moves later, ([^.]*)"):
            assert line.turns(self.foe) == value(found[1])
            assert (line.outcome.winner, line.outcome.reason) == (self.foe, found[2])
        if found := claim("win", rf"force a win(?:: {self.foe} can|, starting with {MOVE})?"):
            assert bad.chances == 0
            assert not found[1] or Move.parse(found[1]) == line.moves[1]

    def position(self):
        claim, line, mover, foe = self.claim, self.line, self.mover, self.foe
        columns = line.end.columns
        if claim("zugzwang", f"runs {mover} out of safe moves"):
            assert any(
                all(not move.is_capture and offers_a_man(at, move) for move in at.legal_moves())
                for at in line.positions[2:-1:2]
            )
        safe = rf"(?:only )?{N} moves? that keeps? every man safe"
        if found := claim("cramp", rf"cramps {mover}: {N} moves? later, {mover} has {safe}"):
            assert (line.end.turn, line.turns(foe)) == (mover, value(found[1]))
            moves = line.end.legal_moves()
            assert sum(not offers_a_man(line.end, move) for move in moves) == value(found[2])
        strong = rf"gives {foe} a strong column on {SQUARE} {WITHIN}: it takes"
        if found := claim("strong", rf"{strong} {N} captures to win it"):
            assert is_of(foe, columns[found[1]][0])
            assert line.turns(foe) == value(found[2].split()[-2])
            assert on_top(columns[found[1]]) == value(found[4])
        if claim("greedy", "wins men at first, but"):
            parts = (Replayed(self.before, line.moves[:n]) for n in range(len(line.moves)))
            assert max(part.gain(mover) for part in parts) > max(0, line.gain(mover))
        if found := claim("worse", rf"leaves {mover} {N} m[ae]n worse off in the long run"):
            assert self.other.gain(mover) - line.gain(mover) == value(found[1]) > 0

    def last_resorts(self):
        claim, line, foe = self.claim, self.line, self.foe
        won, lost = len(line.takes(self.mover)), len(line.takes(foe))
        offer = (
            rf"A sound sacrifice: {self.mover} gives up {N} m[ae]n to {MOVE} for a better position"
        )
        if found := claim("offer", offer):
            assert Move.parse(found[2]) == line.moves[1]
            assert len(line.moves[1].path) - 1 == value(found[1])
            assert line.gain(self.mover) < 0
        if found := claim("trade", rf"exchanges {N} m[ae]n (?:each|for {N}), which"):
            assert (lost, won) == (value(found[1]), value(found[2] or found[1]))
        if found := claim("attack", rf"attack the column on {SQUARE} with {MOVE}"):
            assert line.moves[1:] == (Move.parse(found[2]),)
            again = Position(line.end.columns, foe).legal_moves()
            assert found[1] in [leapt_square(*move.path[:2]) for move in again]
        if found := claim("capture", rf"allows the capture {MOVE}, and gets too little for it"):
            assert Move.parse(found[1]) == line.moves[1]
            assert lost
        if claim("no loss", "loses no man at once, but"):
            assert not line.moves[1].is_capture
        if found := claim("suits", rf"suits {foe}(?:, who answers {MOVE})?"):
            assert not found[1] or Move.parse(found[1]) == line.moves[1]

    def counts(self):
        """They hold for all of the line shown or, if that goes on to a win, for a first part."""
        actor, shown = self.foe, self.line
        if self.claim("sacrifice", f"A sound sacrifice: it lets {self.mover}"):
            actor = self.mover
            assert [move.is_capture for move in shown.moves[:2]] == [False, True]
        if self.claim("missed", "misses the chance to") or "missed win" in self.claims:
            actor, shown = self.mover, self.other
        tests = [*self._men(actor), *self._besides(actor)]
        goes_on = {"win", "missed win"} & set(self.claims)
        lengths = range(1 if goes_on else len(shown.moves), len(shown.moves) + 1)
        parts = (Replayed(self.before, shown.moves[:length]) for length in lengths)
        return any(all(holds(part) for holds in tests) for part in parts)

    def _men(self, actor):
        if net := self.claim("net", rf"gain {N} m[ae]n on balance"):
            yield lambda r: r.gain(actor) == value(net[1])
        if one := self.claim("one man", "take an? (soldier|officer) for (nothing|a soldier)"):
            took, gave = 1, int(one[2] != "nothing")
            yield lambda r: "".join(r.takes(actor)).isupper() == (one[1] == "officer")
            yield lambda r: not "".join(r.takes(actor.opponent)).isupper()
        elif self.claim("run", "through a run of captures"):
            yield lambda r: r.takes(actor) and r.takes(actor.opponent)
            return
        elif found := self.claim("shot", rf"giving up {N}(?:,| and) taking {N}"):
            took, gave = value(found[2]), value(found[1])
            yield lambda r: r.taken and is_of(actor, r.taken[0])
        elif found := self.claim("swap", rf"taking {N}(?:,| and) giving up {N}"):
            took, gave = value(found[1]), value(found[2])
            yield lambda r: r.taken and not is_of(actor, r.taken[0])
        elif found := self.claim("haul", rf"take {N} m[ae]n for {N}"):
            took, gave = value(found[1]), value(found[2])
        else:
            return
        yield lambda r: (len(r.takes(actor)), len(r.takes(actor.opponent))) == (took, gave)
        yield lambda r: r.gain(actor) >= (0 if one else 1)
        yield lambda r: not any(move.is_capture for move in r.end.legal_moves())

    def _besides(self, actor):
        squares = rf"(?: on {SQUARE}(?: and {SQUARE})?)?"
        if freed := self.claim("freed", rf"freeing (?:the (soldier|officer)|{N} men){squares}"):
            at, count = set(filter(None, freed.groups()[2:])), value(freed[2] or "one")

            def frees(r):
                own = [(m, s) for m, s in r.uncovered if is_of(actor, m) and (s in at or not at)]
                rank = not freed[1] or any(m.isupper() == (freed[1] == "officer") for m, _ in own)
                enough = count <= min(len(own), free(actor, r.end))
                return rank and enough and {square for _, square in own} >= at

            yield frees
        crown = rf"promoting on {SQUARE}|reach {SQUARE} and gain an officer"
        if officer := self.claim("officer", crown):
            where = officer[1] or officer[2]
            yield lambda r: any(is_of(actor, m) and where == s for m, s in r.crowned)
        if within := self.claim("within", WITHIN):
            yield lambda r: r.turns(actor) == value(within[1].split()[-2])


def proofread(before, explanation, bad, better):
    """`bad` and `better` are the engine's lines. Gives the names of the claims that were made."""
    reader = Proofreader(before, explanation)
    reader.advice()
    reader.endings(bad, better)
    reader.position()
    reader.last_resorts()
    assert reader.counts(), explanation
    assert not re.sub(rf"This|lets {reader.foe}|\band\b|\W", "", reader.text), explanation
    return reader.claims
