import zipfile

import pytest

from club.lab.contest import submissions
from club.lab.errors import LabError
from tests.support.lab import FIRST, write_zip

pytestmark = pytest.mark.own_database

HELPED = f"import helper\n{FIRST}"
JAVA = "public class Bot { public static void main(String[] args) { Helper.go(); } }"


def entries_of(source):
    """For each entry, its bot and then its other files, or else its problem."""
    with submissions.read(source, source / "out") as field:
        return {
            entry.name: entry.problem.message
            if entry.problem
            else [str(entry.main), *sorted(str(n) for n in entry.files if n != entry.main)]
            for entry in field.entries
        }


def zipped(tmp_path, files):
    return write_zip(tmp_path / "inner.zip", files).read_bytes()


LAYOUTS = {
    "loose files": (
        {
            "ana.py": FIRST,
            "ben.py": "def choose(:",
            "notes.txt": "",
            ".hidden.py": "",
            "cai.py": "",
        },
        {"ana": ["ana.py"], "ben": ["ben.py"], "cai": ["cai.py"]},
    ),
    "loose helpers": (
        {
            "ana.py": HELPED,
            "helper.py": "import deep",
            "deep.py": "",
            "ben.py": f"import ana\n{FIRST}",
        },
        {"ana": ["ana.py", "deep.py", "helper.py"], "ben": ["ben.py"]},
    ),
    "folders": (
        {
            "ana/player.py": HELPED,
            "ana/helper.py": "",
            "ana/data/weights.json": "",
            "ana/__pycache__/player.pyc": "",
            "ben/src/Bot.java": JAVA,
            "ben/src/Helper.java": "",
            "cai/run": "",
            "cai/lib.py": FIRST,
            "dev/bot.py": FIRST,
            "dev/old.py": FIRST,
        },
        {
            "ana": ["player.py", "data/weights.json", "helper.py"],
            "ben": ["src/Bot.java", "src/Helper.java"],
            "cai": ["run", "lib.py"],
            "dev": ["bot.py", "old.py"],
        },
    ),
    "tests and scripts beside the bot": (
        {
            "ana/agent.py": FIRST,
            "ana/test_agent.py": "from agent import choose",
            "ben/Player.java": JAVA,
            "ben/PlayerTest.java": f"{JAVA} // Player",
            "cai/agent.py": FIRST,
            "cai/try_it.py": "from agent import choose",
            "cai/run": "parlour duel agent.py random",
            "dev/main.py": "from strategy import choose",
            "dev/strategy.py": FIRST,
            "eli/latest.py": "from two import choose",
            "eli/two.py": FIRST,
            "eli/.venv/lib/x.py": FIRST,
        },
        {
            "ana": ["agent.py", "test_agent.py"],
            "ben": ["Player.java", "PlayerTest.java"],
            "cai": ["agent.py", "run", "try_it.py"],
            "dev": ["main.py", "strategy.py"],
            "eli": ["two.py", "latest.py"],
        },
    ),
    "a zipped folder from a Mac": (
        {"all/ana.py": FIRST, "all/.DS_Store": "", "__MACOSX/all/._ana.py": ""},
        {"ana": ["ana.py"]},
    ),
    "one student's folder": ({"ana/bot.py": FIRST}, {"ana": ["bot.py"]}),
    "Moodle's folders": (
        {
            "Zoë Lee_4711_assignsubmission_file_/bot.py": HELPED,
            "Zoë Lee_4711_assignsubmission_file_/helper.py": "",
            "Zoë Lee_4711_assignsubmission_onlinetext_/onlinetext.html": "",
            "Li Wei_12_assignsubmission_file/mine.py": FIRST,
            "Li Wei_13_assignsubmission_file/mine.py": FIRST,
        },
        {
            "Li Wei 12": ["mine.py"],
            "Li Wei 13": ["mine.py"],
            "Zoë Lee": [
                "bot.py",
                "Zoë Lee_4711_assignsubmission_onlinetext_/onlinetext.html",
                "helper.py",
            ],
        },
    ),
    "Moodle's flat files": (
        {
            "Ana Lee_1_assignsubmission_file_my_bot.py": HELPED,
            "Ana Lee_1_assignsubmission_file_helper.py": "",
        },
        {"Ana Lee": ["my_bot.py", "helper.py"]},
    ),
    "Canvas": (
        {
            "leeana_4711_90210_bot-2.py": HELPED,
            "leeana_4711_90211_helper-1.py": "",
            "leeana_4711_90212_weights-1.txt": "",
            "weili_LATE_12_90300_my_bot.py": FIRST,
            "anon_77_90400_bot.py": FIRST,
            "LATE_anon_78_90401_bot.py": FIRST,
        },
        {
            "anon 77": ["bot.py"],
            "anon 78": ["bot.py"],
            "leeana": ["bot.py", "helper.py", "weights-1.txt", "weights.txt"],
            "weili": ["my_bot.py"],
        },
    ),
}


@pytest.mark.parametrize("as_zip", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize(("files", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_each_entry_is_found_with_its_own_files(lab, tmp_path, files, expected, as_zip):
    for name, text in files.items():
        lab.write(f"handed/{name}", text)
    source = write_zip(tmp_path / "handed.zip", files) if as_zip else tmp_path / "handed"
    assert entries_of(source) == expected


def test_a_students_zip_is_opened_and_a_bad_one_costs_only_its_author(tmp_path):
    files = {
        "leeana_1_100_work.zip": zipped(tmp_path, {"work\\bot.py": HELPED, "work\\helper.py": ""}),
        "ben.zip": zipped(tmp_path, {"../evil.py": FIRST}),
        "cai.zip": zipped(tmp_path, {"bot.py": "\n" * 21 * 2**20}),
        "dev.zip": "not a zip",
        "eli/essay.pdf": "",
        "fay/one.py": FIRST,
        "fay/two.py": FIRST,
    }
    assert entries_of(write_zip(tmp_path / "all.zip", files)) == {
        "ben": "cannot be opened: ben.zip names a path outside itself: '../evil.py'",
        "cai": "cannot be opened: cai.zip unpacks to more than 20 MB",
        "dev": "cannot be opened: dev.zip is not a zip that can be read",
        "eli": "has no file of Python, Java or Node, and no program called run or uci",
        "fay": "has several files that may be the bot: one.py, two.py. Hand in one as bot",
        "leeana": ["work/bot.py", "work/helper.py"],
    }


def test_a_zip_is_opened_beside_a_test_and_its_tools_folders_do_not_count(tmp_path):
    tools = {f"p/{folder}/lib/{n}.py": "" for folder in (".git", "env") for n in range(2001)}
    work = zipped(tmp_path, {"p/bot.py": FIRST, "p/env/pyvenv.cfg": "", **tools})
    files = {"ana/work.zip": work, "ana/test.py": "from bot import choose", "ben.py": FIRST}
    assert entries_of(write_zip(tmp_path / "all.zip", files))["ana"] == ["p/bot.py", "test.py"]


def test_the_later_upload_to_canvas_counts(tmp_path):
    files = {"oz_15_90216_bot.py": "# Early", "oz_15_90300_bot-1.py": FIRST}
    with submissions.read(write_zip(tmp_path / "all.zip", files), tmp_path / "out") as field:
        assert [path.read_text() for path in field.entries[0].files.values()] == [FIRST]


def test_names_in_utf_8_that_the_zip_does_not_declare_are_read(tmp_path):
    path = write_zip(tmp_path / "all.zip", {"Zo###.py": FIRST})
    path.write_bytes(path.read_bytes().replace(b"Zo###", "Zoe\u0308".encode()))
    assert list(entries_of(path)) == ["Zoë"]


def test_a_link_brings_in_nothing(lab, tmp_path):
    lab.write("handed/ana/bot.py", FIRST)
    (tmp_path / "handed/ana/marks.py").symlink_to(lab.write("marks.py", ""))
    (tmp_path / "handed/ana/everything").symlink_to(tmp_path)
    assert entries_of(tmp_path / "handed") == {"ana": ["bot.py"]}
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        link = zipfile.ZipInfo("ana/marks.py")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, str(tmp_path / "marks.py"))
        archive.writestr("ana/bot.py", FIRST)
    assert entries_of(tmp_path / "all.zip") == {"ana": ["bot.py"]}


REFUSED = {
    "nothing": ({}, "has no entries"),
    "no bots": ({"notes.txt": ""}, "has no entries"),
    "a file and a folder": ({"ana.py": FIRST, "ana/bot.py": FIRST}, "Two entries are called ana"),
    "two cases": ({"Ana.py": FIRST, "ana.mjs": ""}, "Two entries are called Ana"),
    "a level's name": ({"computer:1.py": FIRST}, "name of a built-in level"),
    "a way up": ({"ana.py": FIRST, "a/../../evil.py": ""}, "names a path outside itself"),
    "a way up on Windows": ({"..\\evil.py": ""}, "names a path outside itself"),
    "the root": ({"/tmp/evil.py": ""}, "names a path outside itself"),
    "a drive": ({"C:\\evil.py": ""}, "names a path outside itself"),
    "a long name": ({"a" * 300: ""}, "cannot be unpacked"),
    "too many files": (dict.fromkeys(map(str, range(20_001)), ""), "more than 20,000 files"),
}


@pytest.mark.parametrize(("files", "words"), REFUSED.values(), ids=REFUSED)
def test_a_field_that_cannot_be_read_is_refused(tmp_path, files, words):
    with pytest.raises(LabError, match=words):
        entries_of(write_zip(tmp_path / "all.zip", files))


def test_a_huge_zip_is_refused_by_what_it_states_and_cannot_give_more(tmp_path):
    path = write_zip(tmp_path / "all.zip", {"ana.py": "\n" * 0x123456})
    honest, stated = path.read_bytes(), (0x123456).to_bytes(4, "little")
    for size, words in ((2**31, "unpacks to more than 500 MB"), (10, "not a zip that can be read")):
        path.write_bytes(honest.replace(stated, size.to_bytes(4, "little")))
        with pytest.raises(LabError, match=words):
            entries_of(path)
