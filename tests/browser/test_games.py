import struct

from playwright.sync_api import expect

from tests.browser.tab import Tab
from tests.support import game_of

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied_link(tab):
    tab.click("Copy link")
    tab.says("Copied")
    return tab.page.evaluate("navigator.clipboard.readText()")


def download(tab, button):
    with tab.page.expect_download() as started:
        tab.click(button)
    return started.value.path().read_bytes()


def test_two_people_play_by_link(new_tab):
    white, black = new_tab(**CLIPBOARD).open(), new_tab(**CLIPBOARD)
    white.click("Play a friend")
    white.choose(color="white")
    white.page.get_by_label("Your name").fill("<i>Ann</i>")
    white.click("Play by sending links")
    white.play("c3-d4")
    black.page.goto(copied_link(white))
    black.ready().says("<i>Ann</i> moved from c3 to d4")
    black.play("e5xc3")
    reply = copied_link(black)
    white.page.goto(reply[:-3])
    expect(white.page.get_by_role("alert").first).to_contain_text("cut off or altered")
    white.page.goto(reply)
    white.shows(game_of("c3-d4 e5xc3").position)
    white.says("You must capture")


def test_import_rename_delete_export_and_pictures(tab):
    tab.seat("here", "here", moves="c3-d4").click("More", "Share")
    tab.choose(subject="position")
    png = download(tab, "Save as PNG")
    assert (png[:4], struct.unpack(">II", png[16:24])) == (b"\x89PNG", (1140, 1221))
    assert download(tab, "Save as SVG").count(b"data-man") == 22
    tab.click("Close")
    tab.page.get_by_role("link", name="Games").click()
    tab.click("Import")
    text = '[Event "Köln"]\n1. c3-d4 e5:c3 *\n\n[Event "Bad"]\n1. c3-d4 a5-b4 *'
    files = [
        {"name": f"{encoding}.pdn", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        for encoding in ("cp1252", "utf-16")
    ]
    tab.page.get_by_label("Choose files").set_input_files(files)
    expect(tab.page.get_by_role("dialog")).to_contain_text(
        "Imported 1 game. 1 game was already here."
    )
    tab.click("See my games", "Options for Köln", "Edit the details")
    tab.page.get_by_label("Event", exact=True).fill("Club night")
    tab.click("Done", "Options for Club night", "Delete", "Undo", "More")
    assert b'[Event "Club night"]' in download(tab, "Export all")
    tab.page.evaluate("history.back()")
    tab.shows(game_of("c3-d4").position)
    tab.page.evaluate(
        """() => {
            const dataTransfer = new DataTransfer()
            dataTransfer.items.add(new File(["1. a3-b4 c5xa3"], "dropped.txt"))
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))
        }"""
    )
    expect(tab.page.locator("main")).to_contain_text("c5×a3")


def test_two_tabs_lose_neither_game(tab):
    tab.seat("here", "here", moves="c3-d4")
    other = Tab(tab.context, tab.address).open()
    other.click("More", "New game")
    other.choose(opponent="friend")
    other.click("Start")
    other.play("a3-b4")
    tab.play("e5xc3")
    other.reload().shows(game_of("a3-b4").position)
    other.page.get_by_role("link", name="Games").click()
    expect(other.page.locator(".game")).to_have_count(2)


def test_with_storage_denied_the_game_plays_on(tab):
    tab.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new DOMException("denied") }})"""
    )
    tab.open().play("c3-d4")
    tab.has_moves(2)
    assert b"c3-d4 e5xc3" in download(tab, "Save a backup")
