"""What stands in for a screen whose data has not yet arrived."""

from lasca.app.screen import Waiting
from lasca.render.markup import Markup, tag


def render(screen: Waiting) -> Markup:
    return tag("p", "Loading…", class_="waiting", role="status", data_key="waiting")
