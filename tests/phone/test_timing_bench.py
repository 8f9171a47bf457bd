"""How `banker bench --only phone` plays. Its times are the benchmark's business."""

from banker_tools.bench import phone


def test_a_game_that_ends_is_followed_by_another(site, new_phone, monkeypatch):
    monkeypatch.setattr(phone, "_THINKING_MS", 0)
    monkeypatch.setattr(phone, "_SLOWDOWN", 1)
    context = new_phone()
    context.add_init_script(phone._STOPWATCH)
    finger = phone._new_game(context, site, "junior")
    games = set()
    for _ in range(40):
        finger.pause()
        phone._answer_in_play(finger, "junior")
        games.add(finger.frame["step"].split(":")[0])
    assert games == {"1", "2"}
