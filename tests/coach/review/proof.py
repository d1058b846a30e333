"""Claims checked from the rules alone, with none of the review's code."""

from lasca import Color


def free_men(position, side):
    """The men on top of the side's columns, a string for each."""
    own = side.value + side.value.upper()
    return [men[: len(men) - len(men.lstrip(own))] for men in position.columns.values()]


def lead(position, side):
    own, other = ("".join(free_men(position, color)) for color in (side, side.opponent))
    return len(own) - len(other)


def officers(position, side):
    return sum(map(str.isupper, "".join(free_men(position, side))))


def strongest(position, side):
    return max(map(len, free_men(position, side)))


def safe_moves(position):
    replies = [position.play(move).legal_moves() for move in position.legal_moves()]
    return sum(not any(reply.is_capture for reply in each) for each in replies)


def can_force(position, side, plies, is_reached, known=None):
    """A win, or a wanted position with no capture pending, within the plies and any captures."""
    known = {} if known is None else known
    moves = position.legal_moves()
    if not moves:
        return position.turn is not side
    if not moves[0].is_capture:
        if is_reached(position):
            return True
        if plies <= 0:
            return False
    if (position, plies) not in known:
        results = (can_force(position.play(m), side, plies - 1, is_reached, known) for m in moves)
        known[position, plies] = any(results) if position.turn is side else all(results)
    return known[position, plies]


def goal(since, side, aim, amount):
    def is_reached(position):
        men = lead(position, side) - lead(since, side)
        match aim:
            case "win":
                return False
            case "men":
                return men >= amount
            case "officer":
                reached = officers(position, side) - officers(since, side)
            case "captive":
                reached = officers(since, side.opponent) - officers(position, side.opponent)
            case "column":
                reached = strongest(position, side)
            case "break":
                reached = strongest(since, side.opponent) - strongest(position, side.opponent)
            case "squeeze":
                reached = 0 if position.turn is side else 3 - safe_moves(position)
        return men >= 0 and reached >= amount

    return is_reached


def check_gain(gain, start, since):
    """The gain can be forced from the start, and its line shows it."""
    is_reached = goal(since, gain.side, gain.aim, gain.amount)
    assert can_force(start, gain.side, gain.plies, is_reached)
    end = start
    for move in gain.line:
        end = end.play(move)
    moves = end.legal_moves()
    assert is_reached(end) and not moves[0].is_capture if moves else end.turn is not gain.side


def check_claim(before, entry):
    """An entry of `lasca review --json`, as docs/review-api.md defines its claim."""
    claim = entry["claim"]
    side = Color[claim["side"].upper()]
    after = before.play(entry["move" if claim["after"] == "played" else "best"])
    assert can_force(after, side, claim["plies"], goal(before, side, "men", claim["men"]))
