import logging
import re

# A seed or a token; the first organiser's link, or a slip's; and the whole row, hands and all, that
# PostgreSQL quotes when a constraint fails.
SECRETS = re.compile(r"\b[0-9a-f]{64}\b|(?<=/setup/|/slip/#)\S+|(?<=Failing row contains ).*")


class DiscreetFormatter(logging.Formatter):
    """Parlour logs no secret itself, but a library's exception may quote one."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub("[hidden]", super().format(record))
