import re
from html.parser import HTMLParser

import pytest

from lasca.site import wheel
from lasca.site.pages.rules import rules_pages
from tests.ui.fakes import Player


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.text, self.elements = text, []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def values(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]


@pytest.fixture(scope="module")
def page():
    return Page(rules_pages(wheel.web_files()["rules.html"], "app", {})["rules.html"].decode())


def test_it_needs_no_script_and_no_inline_style(page):
    assert page.values("src") == ["app/early.js"], "only for the theme and the language"
    assert "style" not in page.values("tag")
    assert not page.values("style")
    assert "default-src 'none'" in page.text


def test_every_reference_within_the_page_finds_one_element(page):
    ids = page.values("id")
    wanted = [address[1:] for address in page.values("href") if address.startswith("#")]
    assert len(ids) == len(set(ids))
    assert {*wanted, *re.findall(r"url\(#(.*?)\)", page.text)} <= set(ids)


def test_every_link_into_the_app_opens_what_it_names(page):
    routes = [address[3:] for address in page.values("href") if address.startswith("./#")]
    assert len(routes) > 5
    assert [route for route in routes if Player(route=route).notice] == []


def test_a_diagram_is_also_told_in_words(page):
    labels = page.values("aria-label")
    assert "Before c3×e5. c3: White soldier. d4: Black soldier." in labels
    assert "After the move. e5: White soldier. Prisoners: 1 black soldier." in labels


def test_it_is_kept_for_reading_offline(site):
    assert b'"rules.html"' in site["sw.js"]
    assert re.search(rb'href="(.*style.css)"', site["rules.html"])[1].decode() in site
