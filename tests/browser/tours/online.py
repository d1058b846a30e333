from tests.online.test_formats import TICKET_CODE


def places(tab, finished_id):
    """The site of these tests has no relays, so nothing connects."""
    tab.go("/invite")
    tab.choose(color="white")
    tab.click("Make the invitation", "QR code")
    tab.page.locator(".qr-code svg").wait_for()
    yield "the invitation"
    tab.page.keyboard.press("Escape")
    tab.play("c3-d4")
    tab.page.mouse.move(0, 0)
    yield "no relay answers"
    tab.click("More", "Cancel the invitation")
    yield "a cancelled invitation"
    tab.go(f"/join/{TICKET_CODE}")
    yield "joining"
    tab.click("I made this invitation")
    tab.says("No connection")
    yield "asking to be let in"
