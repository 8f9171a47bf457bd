"""Every language has every sentence, and each build finds them."""

import io

import pytest
from babel.messages.pofile import read_po

from banker_tools import cli
from banker_tools.errors import CannotRun
from banker_tools.languages import extracting, po_files
from host_sim import languages
from host_sim.unit import Unit

SOURCE = """
say("Pay {name}", name=say("verb|Trade"))  # Translators: a button
say_count("One coin", "{count} coins", count)
"""
POLISH = r"""
msgid ""
msgstr "Language: pl\nContent-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Pay {name}"
msgstr "Zapłać {name}"

msgctxt "verb"
msgid "Trade"
msgstr "Wymień"

msgid "One coin"
msgid_plural "{count} coins"
msgstr[0] "Jedna moneta"
msgstr[1] "{count} monety"
msgstr[2] "{count} monet"
"""


def faults_of(text):
    wanted = po_files.template(extracting.sentences_in(SOURCE, "sample.py"))
    return list(po_files.faults(read_po(io.StringIO(text)), wanted))


@pytest.mark.parametrize("code", languages.codes())
def test_no_translation_is_missing_or_stale_or_has_other_blanks(code):
    """`python -m banker_tools.languages` brings the files into step."""
    assert list(po_files.faults(languages.read_catalogue(code), po_files.template(extracting.sentences()))) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Wymień"', '""', "'verb|Trade' is missing"),
        ('msgid "Pay {name}"', '#, fuzzy\nmsgid "Pay {name}"', "is stale"),
        ('msgid_plural "{count} coins"', 'msgid_plural "{count} pennies"', "is stale"),
        ('"{count} monet"\n', '"{count} monet"\n\nmsgid "Gone"\nmsgstr "Nie ma"\n', "'Gone' is stale"),
        ("Zapłać {name}", "Zapłać {imię}", "other blanks"),
        ("Zapłać {name}", "Zapłać {name", "other blanks"),
        ("{count} monety", "monety", "other blanks"),
        ("Wymień", "ń" * 201, "longer than 400 bytes"),
    ],
)
def test_each_kind_of_fault_is_named(old, new, fault):
    assert faults_of(POLISH) == []
    (found,) = faults_of(POLISH.replace(old, new))
    assert fault in found


def test_scripts_and_templates_are_read_too_and_one_sentence_cannot_have_two_plurals():
    script = """say("It's {a}", { a: sayCount(\n"1 go", '{count} goes', n) }); essay("No")"""
    assert [each[:2] for each in extracting.sentences_in(script, "a.js")] == [
        ("It's {a}", ""),
        ("1 go", "{count} goes"),
    ]
    with pytest.raises(CannotRun, match="another plural"):
        po_files.template(extracting.sentences_in(SOURCE + 'say("One coin")', "sample.py"))


def test_a_language_is_added_by_its_file_alone_and_has_its_own_plurals(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(languages, "folder", lambda: tmp_path)
    language = Unit().module("banker.ui.text.language")
    assert language.languages() == [("en", "English"), ("pl", "Polski")] and language.say("verb|Trade") == "Trade"
    language.speak("pl")
    coins = [language.say_count("One coin", "{count} coins", count) for count in (1, 2, 5, 12, 22, 101, 1024)]
    assert coins == ["Jedna moneta", "2 monety", "5 monet", "12 monet", "22 monety", "101 monet", "1024 monety"]
    assert (language.say("verb|Trade"), language.say("Not there")) == ("Wymień", "Not there")
    language.speak("xx")
    assert (language.spoken(), language.say("verb|Trade")) == ("en", "Trade")


def test_a_translators_slips_leave_english_or_are_named_and_a_code_may_have_a_country(tmp_path, monkeypatch, capsys):
    def play(code):
        monkeypatch.setattr("sys.stdin", io.StringIO("ok\nok\n"))
        return cli.main(["play", "--text", "--language", code, "--folder", str(tmp_path / "unit")])

    slips = 'msgid "Which game?"\nmsgstr "Qual jogo?"\n\nmsgid "How many play?"\nmsgstr "Quantos {jogam}?"\n'
    (tmp_path / "pt_BR.po").write_text(f"{POLISH}\n{slips}", encoding="utf-8")
    (tmp_path / "it.po").write_text('msgid "Which game?"\nQuale gioco?\n', encoding="utf-8")
    monkeypatch.setattr(languages, "folder", lambda: tmp_path)
    assert play("pt-br") == 0
    shown = capsys.readouterr().out
    assert "Qual jogo?" in shown and "How many play?" in shown
    with pytest.raises(SystemExit, match="2"):
        play("it")
    assert "it.po cannot be read" in capsys.readouterr().err
