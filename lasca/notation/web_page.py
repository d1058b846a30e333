"""The games in a web page that this app exported."""

import re
from collections.abc import Iterator

from lasca.notation import comments, endings, tags
from lasca.rules.board import SQUARES

_ARTICLE = re.compile(r"<article ([^<>]*+)>((?:[^<]|<(?!/?article))*+)")
_ENTITIES = {"lt": "<", "gt": ">", "quot": '"', "nbsp": "\N{NO-BREAK SPACE}", "amp": "&"}


def is_exported(text: str) -> bool:
    return bool(re.match(r"\s*+<", text) and re.search(r'<article [^<>]*?data-node="0"', text))


def as_pdn(page: str) -> str:
    """The PDN that each game's article holds. Older pages hold none, and are read as they look."""
    return "\n".join(
        _text(held[1])
        if (held := re.search(r'data-pdn="([^"]*+)"', opening))
        else _shown(opening, body)
        for opening, body in _ARTICLE.findall(page)
    )


def _shown(opening: str, body: str) -> str:
    """An older page's game: its players, position, moves, notes and result."""
    header, _, notes = body.partition("</header>")
    title, _, details = map(_text, header.partition("</h1>"))
    white, dash, black = title.partition(" – ")
    known = {"White": white, "Black": black} if dash else {"Event": title}
    paragraphs = re.findall(r'<p(?: class="(\w+)")?>((?:[^<]|<(?!/?p\b))*+)', notes)
    # The first move's number, or else the only line of a position, says whose turn it is.
    first = next((_text(html) for kind, html in paragraphs if kind in ("played", "")), "")
    side = endings.side_in(first)
    turn = side.value if side else "b" if re.match(r"\d+…", first) else "w"
    columns = dict(re.findall(r"\b(\d\d?):([wbWB]+)", opening))
    fen = _fen({square: columns.get(str(at), "") for at, square in enumerate(SQUARES)}, turn)
    lines = [tags.line(name, text) for name, text in (known | {"FEN": fen}).items()]
    words = [word for paragraph in paragraphs for word in _words(*paragraph)]
    return "\n".join([*lines, "", " ".join([_comment(details), *words]), ""])


def _fen(columns: dict[str, str], turn: str) -> str:
    ranks = (",".join(men for at, men in columns.items() if at[1] == rank) for rank in "7654321")
    return f"{'/'.join(ranks)} {turn}"


def _words(kind: str, html: str) -> Iterator[str]:
    """A paragraph as PDN."""
    if kind == "remark":
        yield _comment(_text(html))
    elif kind == "ending":
        yield _text(html.partition("</b>")[0])
    elif kind:
        html = re.sub(r'<span class="ply">([^<]*+)</span>', r"\1", html)
        parts = re.split(r'<span class="remark">([^<]*+)</span>', html)
        line = (_comment(_text(part)) if at % 2 else _text(part) for at, part in enumerate(parts))
        yield f"({' '.join(line)})" if kind == "alternative" else " ".join(line)


def _comment(text: str) -> str:
    return text and f"{{{comments.as_braced(text)}}}"


def _text(html: str) -> str:
    """Markup as text. Only the entities that the app or a browser writes are known."""
    bare = re.sub(r"<[^<>]*+>", "", html)
    return re.sub(rf"&({'|'.join(_ENTITIES)});", lambda found: _ENTITIES[found[1]], bare)
