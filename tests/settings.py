import atexit
import os
import shutil
import tempfile

# Set by `make test-postgres`.
POSTGRES = os.environ.get("TEST_POSTGRES_URL")

for name in [name for name in os.environ if name.startswith("PARLOUR_")]:
    del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(name, None)
os.environ["PARLOUR_DATA_DIR"] = tempfile.mkdtemp(prefix="parlour-tests-")
atexit.register(shutil.rmtree, os.environ["PARLOUR_DATA_DIR"], ignore_errors=True)
if POSTGRES:
    os.environ["DATABASE_URL"] = f"{POSTGRES}/postgres"

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
