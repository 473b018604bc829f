import doctest

from tests.support.server import ROOT


def test_the_engine_examples_run_as_printed():
    results = doctest.testfile(str(ROOT / "docs/engines.md"), module_relative=False)
    assert (results.failed, results.attempted > 0) == (0, True)
