import json

from banker_tools import cli
from banker_tools.bench.figures import Figure, report, worst


def test_the_bench_prints_its_figures_by_name(capsys):
    assert cli.main(["bench", "--quick", "--json", "--only", "odds"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert 3.5 < figures["share_in_jail"] < 4.4 and 2.7 < figures["share_go"] < 3.5


def test_the_worse_game_counts_and_a_miss_is_said():
    figures = [
        Figure("slow", 1, "", most=2),
        Figure("slow", 3, "", most=2),
        *(Figure("cuts", n, "", least=5) for n in (6, 9)),
    ]
    assert worst(figures) == {"slow": 3, "cuts": 6}
    assert report(figures).count("MISSED") == 1


def test_the_computer_wins_most_of_a_few_games(capsys):
    assert cli.main(["bench", "--quick", "--json", "--only", "wins"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert min(figures[name] for name in ("wins_vs_random", "wins_vs_fixed", "wins_vs_easy")) >= 0.5
