"""Small comforts at the border with JavaScript."""

import json
from typing import Any

import js
from pyodide.ffi import jsnull

# Any JavaScript value.
JsObject = Any


def optional(value: JsObject) -> JsObject | None:
    """The value, with None in place of JavaScript's null, which arrives as `jsnull`."""
    return None if value is jsnull else value


def plain(value: object) -> JsObject:
    """Dicts and lists as plain JavaScript objects and arrays, which need no destroying."""
    return js.JSON.parse(json.dumps(value))
