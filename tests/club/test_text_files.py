"""Bytes into text, and naming the encoding of a class list."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from club.base.refusals import Invalid
from club.base.text_files import ENCODINGS, read_file

GAME = '[Event "Club night"]\n[White "%s"]\n\n1. e4 e5 2. Nf3 {a good move} Nc6 1-0\n\n'
NAMES = {
    "cp1251": "Дубравин, Игнат",
    "gbk": "林晓岚, 欧阳子墨",
    "cp1252": "Jörg Müller",
    "utf-8": "Zoë",
}
MAC_LIST = "Name\rZoë Müllner\rRené Lavignot\r".encode("mac-roman")


@pytest.mark.parametrize("encoding", NAMES)
@pytest.mark.parametrize(("before", "after"), [(0, 0), (0, 5000), (5000, 0)])
def test_a_name_is_read_wherever_it_stands_among_plain_games(encoding, before, after):
    text = GAME % "Quill" * before + GAME % NAMES[encoding] + GAME % "Quill" * after
    file = read_file(text.encode(encoding), "PGN")
    assert NAMES[encoding] in file.text
    assert file.is_guess == (encoding != "utf-8")


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("padding", ["", "\x1a", "\0" * 500])
def test_ascii_and_unicode_are_no_guess(encoding, padding):
    file = read_file((GAME + padding).encode(encoding), "PGN")
    assert file.text == GAME
    assert not file.is_guess


@pytest.mark.parametrize("name", ENCODINGS)
def test_every_encoding_on_offer_can_be_named(name):
    assert read_file(GAME.encode(name), "PGN", name).text == GAME


@pytest.mark.parametrize(
    "name",
    ["klingon", "zip", "rot13", "hex", "unicode_escape", "punycode", "undefined", "a\0", "é"],
)
def test_a_name_that_is_no_text_encoding_is_refused(name):
    with pytest.raises(Invalid, match="is not a text encoding"):
        read_file(b"Ana", "CSV", name)


def test_a_named_encoding_that_does_not_fit_is_refused_with_the_line():
    with pytest.raises(Invalid, match="Line 3 is not in utf-8"):
        read_file("Name\nAna\nZoë\n".encode("cp1252"), "CSV", "utf-8")


def test_a_picture_is_refused():
    with pytest.raises(Invalid, match="not a text file"):
        read_file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "CSV")


def test_the_command_tells_its_guess_on_standard_error(db, tmp_path, capsys):
    (tmp_path / "7b.csv").write_bytes("Name\n林晓岚\n欧阳子墨\n".encode("gbk"))
    call_command("enrol", tmp_path / "7b.csv", "--preview")
    printed = capsys.readouterr()
    assert printed.out == "林晓岚\t林晓岚\n欧阳子墨\t欧阳子墨\n"
    assert "Read as GB18030, which is a guess" in printed.err


def test_the_command_takes_an_encoding(db, tmp_path, capsys):
    (tmp_path / "7b.csv").write_bytes(MAC_LIST)
    call_command("enrol", tmp_path / "7b.csv", "--preview", "--encoding", "mac_roman")
    assert capsys.readouterr().out.startswith("Zoë Müllner\tzoe.mullner\n")
    with pytest.raises(CommandError, match="'zip' is not a text encoding"):
        call_command("enrol", tmp_path / "7b.csv", "--preview", "--encoding", "zip")


def test_the_desk_reads_a_list_again_without_a_second_upload(organiser):
    upload = SimpleUploadedFile("7b.csv", MAC_LIST)
    guessed = organiser.browser.post("/admin/desk/enrol", {"file": upload})
    assert "which is a guess" in guessed.text
    again = {"bytes": guessed.context["form"].carried, "encoding": "mac-roman"}
    told = organiser.browser.post("/admin/desk/enrol", again)
    assert "<td>Zoë Müllner</td>" in told.text
    assert "which is a guess" not in told.text
