def places(tab, finished_id):
    tab.go("/")
    tab.click("More", "Share")
    yield "the dialog"
    tab.choose(subject="position")
    yield "the position"
