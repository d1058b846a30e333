from lasca.coach.endings.collection import endings


def places(tab, finished_id):
    tab.go("/train/openings/white/berlin")
    yield "an opening"
    tab.play("d2xb4")
    yield "a bad move"
    tab.go("/train/endings")
    yield "the endings"
    tab.go(f"/train/endings/{list(endings())[-1]}")
    yield "an ending"
