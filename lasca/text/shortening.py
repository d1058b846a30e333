"""Cutting a user's text that is too long to show."""


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
