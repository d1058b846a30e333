"""The set phrases that online players can send each other."""


def test_set_phrases_reach_a_friend_until_they_are_muted(world):
    anna, boris = world.pair("c3-d4")
    anna.menu("Say something", "Good luck!")
    world.wait(1)
    assert "Good luck!" in anna.presence & boris.presence
    boris.menu("Say something", "Mute my opponent")
    for _ in range(3):
        anna.menu("Say something", "Oops!")
        world.wait(1)
    assert anna.notice == "You have said enough for now."
    world.rematch(anna, boris)
    anna.menu("Say something", "Hello!")
    world.wait(1)
    assert "Hello!" not in boris.presence
    boris.menu("Say something", "Show my opponent’s messages")
    assert "Hello!" in boris.presence
    boris.move("c3-d4")
    anna.move("e5xc3")
    assert "Hello!" not in boris.presence
