"""Names for downloads."""

import re
from collections.abc import Mapping


def file_name(tags: Mapping[str, str], suffix: str) -> str:
    """A name for a file, of letters and digits, so that no player's name can act as a path."""
    title = tags.get("Event") or f"{tags.get('White', '')} {tags.get('Black', '')}"
    words = re.findall(r"[^\W_]+", f"lasca {title[:50]} {tags.get('Date', '')[:10]}")
    return f"{'-'.join(words)}.{suffix}"
