"""The built style sheet against MDN's data on what each browser supports."""

import json
import re

import pytest

from lasca.site import npm, styles
from lasca.site.errors import SiteError

MDN = npm.Package(
    "@mdn/browser-compat-data",
    "8.1.9",
    "sha512-7d8D9yzVS4ugLbt4clzc5DKU8dq85K0lRebjzpP43GxSr7vYKmczgfuEU+0beimj"
    "l5YmnHkcErtolg5t5ttb0A==",
)
# A browser that lacks one of these only looks a little plainer.
HARMLESS = (
    *("-webkit-tap-highlight-color", "-webkit-touch-callout", "@page", "break-", "cursor"),
    *("font-size-adjust", "print-color-adjust"),
    *("forced-color-adjust", "resize", "scrollbar-", "text-decoration", "text-wrap"),
)


@pytest.fixture(scope="module")
def data():
    return json.loads((MDN.folder() / "data.json").read_bytes())["css"]


def descendants(feature):
    for name, child in feature.items():
        if name != "__compat":
            yield name, child
            yield from descendants(child)


def features(css, data):
    """Each feature that the sheet uses, with MDN's entry and the prefixes that go with it."""
    css = re.sub(r'"[^"]*"|url\([^)]*\)', "", css)
    types = dict(reversed(list(descendants(data["types"]))))
    types = {name: entry for name, entry in types.items() if "__compat" in entry}
    for prelude in re.findall(r"(?:^|(?<=[{};]))([^{};]*)\{", css):
        if at_rule := re.match(r"@([\w-]+)", prelude):
            rule = data["at-rules"][at_rule[1]]
            yield at_rule[0], rule
            for name in re.findall(r"\((?:min-|max-)?([a-z-]+)", prelude):
                if name in rule:
                    yield f"{at_rule[0]} {name}", rule[name]
        else:
            for name in re.findall(r"(?<!\\):([a-z][\w-]*)", prelude):
                yield f":{name}", data["selectors"][name]
            if "&" in prelude:
                yield "nesting", data["selectors"]["nesting"]
    for name, value in re.findall(r"[{;]([\w-]+):([^{};]*)(?=[;}])", css):
        if entry := data["properties"].get(name):
            yield name, entry
            for word in set(re.findall(r"(?<![\w-])[a-z][\w-]*", value)) & set(entry):
                yield f"{name}: {word}", entry[word]
        for function in set(re.findall(r"([a-z][\w-]*)\(", value)) & set(types):
            yield f"{function}()", types[function]
        for unit in set(re.findall(r"\d([a-z]+)\b", value)) & set(data["types"]["length"]):
            yield unit, data["types"]["length"][unit]


def version(text):
    return [int(part) for part in text.removeprefix("≤").split(".")]


def lacking(css, data):
    def supports(browser, oldest, name, entry):
        ways = entry["__compat"]["support"][browser]
        return any(
            way["version_added"] not in (False, "preview")
            and version(way["version_added"]) <= version(oldest)
            and ("version_removed" not in way or version(way["version_removed"]) > version(oldest))
            and not {"flags", "alternative_name"} & set(way)
            and way.get("prefix", "") + name.partition(":")[0].removesuffix("()") in css + name
            for way in (ways if isinstance(ways, list) else [ways])
        )

    return {
        name
        for name, entry in features(css, data)
        for browser, oldest in styles.OLDEST_BROWSERS.items()
        if not supports(browser, oldest, name, entry)
    }


def test_the_oldest_browsers_understand_the_built_styles(site, data):
    (css,) = [site[name].decode() for name in site if name.endswith("style.css")]
    assert [name for name in lacking(css, data) if not name.startswith(HARMLESS)] == []


def test_the_check_finds_what_the_build_lowers_and_what_it_cannot(data):
    css = "a:has(b){color:light-dark(red,blue);& i{user-select:none;top:1rlh;display:grid}}"
    assert lacking(css, data) == {":has", "light-dark()", "nesting", "user-select", "rlh"}
    assert lacking(styles.style_sheet({"a.css": css.encode()}).decode(), data) == {":has", "rlh"}


def test_the_order_of_layers_comes_first_and_an_error_names_its_file():
    sheets = {"a.css": b"@layer y { a { top: 0 } }", "b.css": b"/* Order. */\n@layer x, y;"}
    assert styles.style_sheet(sheets).startswith(b"@layer x,y;")
    with pytest.raises(SiteError, match=r"c\.css, line 2"):
        styles.style_sheet({"c.css": b"a { top: 0 }\n..b { top: 0 }"})
