"""Refusals that come from how far a tournament has got."""

from club.base.refusals import Refusal


class NotNow(Refusal):
    status, code = 409, "not_now"


class ResultsMissing(Refusal):
    status, code = 409, "results_missing"


class Overtaken(Refusal):
    """Another organiser has changed it since the caller looked."""

    status, code = 409, "overtaken"
