def places(tab, finished_id):
    def tap_pairing():
        tab.press(tab.page.locator("[data-action=fixture]").first)

    tab.go("/tournaments")
    tab.click("New tournament")
    tab.page.locator("[name=event]").fill("Zoë")
    tab.page.locator("[name=players]").fill("\n".join("ABCDEFG"))
    yield "setting up"
    tab.click("Make the pairings")
    tap_pairing()
    yield "a pairing"
    tab.click("Add the moves")
    yield "its moves"
    tab.page.locator("[name=text]").fill("c3-d4 1-0")
    tab.click("Add the moves", "More", "Withdraw a player")
    yield "withdrawing"
    tab.click("C withdraws")
    yield "the table"
    tab.click("More", "Delete", "Delete")
    tab.button("Undo").wait_for()
    yield "deleted"
