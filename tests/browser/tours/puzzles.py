from lasca.coach.puzzles.collection import puzzles


def places(tab, finished_id):
    puzzle = next(one for one in puzzles().values() if one.length == 1 and len(one.themes) > 2)
    tab.go(f"/puzzle/{puzzle.id}")
    tab.click("Hint")
    tab.play(str(puzzle.solution[0]))
    tab.says("Solved with help")
    tab.page.mouse.move(0, 0)
    yield "a puzzle solved"
    tab.go("/puzzles")
    yield "the puzzles' home, with results"
    tab.click("Print puzzles")
    yield "printing puzzles"
    tab.page.keyboard.press("Escape")
