import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema

from club.games.api.outputs import VIEW_SHAPES
from tests.support.callers import play_moves
from tests.support.homework import give_own_puzzle

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)
PGN_IS_TEXT = """
import schemathesis
schemathesis.serializer.alias("application/x-chess-pgn", "text/plain")
"""


@pytest.fixture
def schema(ana):
    return ana.get("schema")


def as_json_schema(node):
    """OpenAPI 3.0 says `nullable` where JSON Schema has a type."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    plain = {key: as_json_schema(value) for key, value in node.items()}
    return {"anyOf": [plain, {"type": "null"}]} if node.get("nullable") is True else plain


def test_the_schema_is_valid_and_needed_no_guesses(schema):
    validate_schema(schema)
    assert not GENERATOR_STATS
    assert all(path.startswith("/api/v1/") for path in schema["paths"])


def test_every_body_has_examples_that_fit_its_type(schema):
    components, checked = as_json_schema(schema["components"]), 0
    for path, methods in schema["paths"].items():
        for call in methods.values():
            for body in (call.get("requestBody", {"content": {}}), *call["responses"].values()):
                for content in body["content"].values():
                    assert content.get("examples"), path
                    for example in content["examples"].values():
                        shape = {**content["schema"], "components": components}
                        jsonschema.Draft7Validator(shape).validate(example["value"])
                        checked += 1
    assert checked > 200


@pytest.mark.parametrize("slug", VIEW_SHAPES)
def test_the_schema_names_exactly_the_fields_of_a_view(ana, ben, slug):
    view, fields = ana.create(slug, ben), VIEW_SHAPES[slug]().fields
    assert (view.keys(), view["state"].keys()) == (fields.keys(), fields["state"].fields.keys())


def test_a_rated_table_with_an_open_seat_fits_the_schema(ana, schema):
    shape = {
        "$ref": "#/components/schemas/View",
        "components": as_json_schema(schema["components"]),
    }
    jsonschema.Draft7Validator(shape).validate(ana.post("pairings", game="chess", rated=True))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["chess", "crazy-eights"])
def test_schemathesis_finds_no_fault(server, tmp_path, kind):
    ana, ben = server.people(2)
    game = ana.create(kind, ben, clock={"initial": 3600})
    play_moves(game, [ana, ben], "e4" if kind == "chess" else "draw")
    # A real game, so that the calls get past their 404.
    fuzz(server, tmp_path, ana, {"wait": 0, "game_id": game["id"]}, "--seed", str(len(kind)))


@pytest.mark.slow
def test_schemathesis_finds_no_fault_in_a_teachers_puzzles(server, tmp_path):
    (teacher,), (pupil,) = server.enrol("ms.fuzz", organiser=True), server.people(1)
    class_id = teacher.post("classes", 201, name="Fuzzed")["id"]
    teacher.post(f"classes/{class_id}/pupils", pupils=[pupil.name])
    ids = zip(
        ("puzzle_id", "set_id", "homework_id"), give_own_puzzle(teacher, class_id), strict=True
    )
    known = {**dict(ids), "class_id": class_id, "step_id": "rook-2"}
    paths = "/chess/(puzzles|sets|homework|classes|first-steps)"
    fuzz(server, tmp_path, teacher, known, "--seed", "1", "--include-path-regex", paths)


def fuzz(server, tmp_path, caller, parameters, *options):
    fixed = [f"{name} = {json.dumps(value)}" for name, value in parameters.items()]
    settings = "\n".join(['hooks = "hooks.py"', "[parameters]", *fixed])
    (tmp_path / "schemathesis.toml").write_text(settings)
    (tmp_path / "hooks.py").write_text(PGN_IS_TEXT)
    (tmp_path / "schema.json").write_text(json.dumps(caller.get("schema")))
    command = [Path(sys.executable).with_name("schemathesis"), "run", "schema.json"]
    command += ["--url", server.url, "--header", f"Authorization: Bearer {caller.token}"]
    command += ["--checks", CHECKS, "--max-examples", "15", *options]
    # An evaluation has the lowest priority, and its call may wait 15 s for it.
    command += ["--request-timeout", "40"]
    command += ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout.rpartition("= WARNINGS")[0][-6000:]
