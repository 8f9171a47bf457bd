"""Progress is shown during long work, and a game that is put away gives back its memory."""

import json

from host_sim.driver.seating import sit_down
from host_sim.games import KITS


def two_games():
    table = sit_down(KITS[0].edition, KITS[0].players)
    table.unit.power_off()
    return sit_down(KITS[1].edition, KITS[1].players, unit=table.unit)


def test_listing_the_games_shows_progress_and_then_the_list():
    table = two_games()
    panel, shown = table.unit.app.panel, []
    draw = panel.on_progress

    def watch(progress):
        draw(progress)
        shown.append((json.loads(json.dumps(progress.describe())), table.unit.lines()))

    panel.on_progress = watch
    table.menu("saved-games")
    assert [(data["kind"], data["done"], data["total"]) for data, _ in shown] == [
        ("progress", 0, 2),
        ("progress", 1, 2),
    ]
    assert shown[0][1] == ["Reading the games"]
    assert table.unit.lines()[0] == "Saved games"


def test_switching_games_leaves_only_the_open_ones_code():
    table = two_games()
    table.watch = lambda: None
    for slot in (1, 2, 1):
        table.menu("saved-games", f"game:{slot}", "play", "play-on")
        loaded = {
            name.split(".")[2] for name in table.unit.module("sys").modules if name.count(".") > 2 and ".games." in name
        }
        assert {name.removesuffix("_base") for name in loaded} == {KITS[slot - 1].box.id}
        KITS[slot - 1].bot(table, 1).step()
    assert not table.unit.crashes
