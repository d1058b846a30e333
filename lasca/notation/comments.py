r"""What stands between a PDN comment's braces: text, and commands such as `[%clk 0:05:00]`.

The clock and drawings are understood. Any other command is kept for the program that wrote it.

What PDN cannot hold is written as `\u007d`, which other programs show as it stands and which their
own files are unlikely to contain.
"""

import re
from itertools import count

from lasca import Arrow, Node, Ring
from lasca.rules.board import SQUARES
from lasca.rules.drawing import COLORS

LEAD_IN = "[%before]"
# Control characters, other line ends, the byte order mark and halves of surrogate pairs.
UNSAFE = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ud800-\udfff]"

_COLORS = {color[0].upper(): color for color in COLORS}
_SQUARE = f"(?:{'|'.join(SQUARES)})"
_TIME = r"([wWbB]?)\s*+(?:(\d{1,9}):)?(\d{1,9}):(\d\d?)(?:[.,](\d{1,400}))?"
_COMMAND = (
    rf"\[%(?:(?:clk|clock)(?P<times>(?:\s*+{_TIME}){{1,2}})"
    rf"|cal(?P<arrows>(?:[\s,]++[GRYB]{_SQUARE}{_SQUARE})++)"
    rf"|csl(?P<rings>(?:[\s,]++[GRYB]{_SQUARE})++))\s*+\]"
    r"|\[%(?!before\])[A-Za-z](?:[^][{}\x00-\x1f\x7f-\x9f\ufeff\ud800-\udfff]|\s)*+\]"
)


def write(node: Node) -> str:
    """The node's commands and comment, without braces."""
    rings = ",".join(ring.color[0].upper() + ring.square for ring in node.rings)
    arrows = ",".join(arrow.color[0].upper() + arrow.origin + arrow.target for arrow in node.arrows)
    parts = [
        "" if node.clock is None else f"[%clk {_clock(node.clock)}]",
        rings and f"[%csl {rings}]",
        arrows and f"[%cal {arrows}]",
        *node.commands,
        write_text(node.comment),
    ]
    return " ".join(filter(None, parts))


def write_text(text: str) -> str:
    """The text with escapes, so that none of it is read as a command or trimmed away."""
    return escape(rf"{UNSAFE}|[{{}}]|\\(?=u[0-9a-f]{{4}})|\A\s|\s\Z|\[(?=%)", text)


def as_braced(text: str) -> str:
    """Typed text as it would stand in braces, where only its commands mean anything."""
    return escape(r"[{}]|\\(?=u[0-9a-f]{4})", text)


def escape(pattern: str, text: str) -> str:
    return re.sub(pattern, lambda found: f"\\u{ord(found[0]):04x}", text)


def read_text(text: str) -> str:
    """The text with its escapes undone."""
    return re.sub(r"\\u([0-9a-f]{4})", lambda code: chr(int(code[1], 16)), text.strip())


def split(comment: str) -> tuple[str, str]:
    """A comment's commands, and the words that are left."""
    commands, words, at = [], [], 0
    for command in re.finditer(_COMMAND, comment) if "[%" in comment else ():
        commands.append(command[0])
        words.append(comment[at : command.start()].strip())
        at = command.end()
    return "".join(commands), " ".join(filter(None, [*words, comment[at:].strip()]))


def take_commands(texts: list[str], node: Node) -> list[str]:
    """Give the node what the commands in some comments say, and return the words that are left."""
    parts = [split(text) for text in texts]
    if commands := "".join(commands for commands, _ in parts):
        _obey(commands, node)
    return [words for _, words in parts if words]


def _obey(commands: str, node: Node) -> None:
    arrows, rings, others = list(node.arrows), list(node.rings), list(node.commands)
    for command in re.finditer(_COMMAND, commands):
        is_clock = command["times"] and _set_clock(command["times"], node)
        if not (is_clock or command["arrows"] or command["rings"]):
            others.append(" ".join(command[0].split()))
        for color, origin, target in re.findall(r"(\w)(..)(..)", command["arrows"] or ""):
            arrows.append(Arrow(origin, target, _COLORS[color]))
        for color, square in re.findall(r"(\w)(..)", command["rings"] or ""):
            rings.append(Ring(square, _COLORS[color]))
    # Each is kept once, however often a text repeats it.
    node.arrows, node.rings = tuple(dict.fromkeys(arrows)), tuple(dict.fromkeys(rings))
    node.commands = tuple(dict.fromkeys(others))


def _set_clock(times: str, node: Node) -> bool:
    """Set the node's clock to the mover's time, and return whether the command gave one."""
    mover = node.position.turn.opponent.value
    found = re.findall(_TIME, times)
    for index, (side, hours, minutes, seconds, decimals) in enumerate(found):
        if (side.lower() or ("wb"[index] if len(found) == 2 else mover)) == mover:
            whole = (int(hours or 0) * 60 + int(minutes)) * 60 + int(seconds)
            node.clock = float(f"{whole}.{decimals}")
            return True
    return False


def _clock(seconds: float) -> str:
    """The time as `h:mm:ss`, with as many decimals as bring the same number back."""
    seconds = min(max(0.0, seconds), 1e12)
    spellings = (f"{seconds:.{places}f}" for places in count())
    whole, point, decimals = next(s for s in spellings if float(s) == seconds).partition(".")
    minutes, second = divmod(int(whole), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}{point}{decimals}"
