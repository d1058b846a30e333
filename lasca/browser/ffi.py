"""Small comforts at the border with JavaScript."""

import json
from typing import Any

import js
from pyodide.ffi import jsnull

# Any JavaScript value.
JsObject = Any


def optional(value: JsObject) -> JsObject | None:
    """JavaScript's null arrives as `jsnull`, which is not None."""
    return None if value is jsnull else value


def plain(value: object) -> JsObject:
    """Dicts and lists as plain JavaScript objects and arrays, which need no destroying."""
    return js.JSON.parse(json.dumps(value))
