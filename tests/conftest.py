import gc
import os
import shutil
import tempfile

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# These files have tests of half a minute. Left to the end, one would keep the other workers idle.
FIRST = {
    "test_installed.py",
    "test_lowest_versions.py",
    "test_manual_commands.py",
    "test_script_games.py",
    "test_whole_games.py",
}


def pytest_configure(config):
    """A run starts with an empty cache of its own, which its workers share."""
    if "CARDWRIGHT_CACHE" not in os.environ:
        folder = os.environ["CARDWRIGHT_CACHE"] = tempfile.mkdtemp(prefix="cardwright-cache-")
        config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    # NumPy would start threads that spin, in every process that a test starts.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # As the command line does. At the usual threshold, a third of compiling goes on garbage.
    gc.set_threshold(100_000)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in FIRST)


@pytest.fixture(scope="module", autouse=True)
def frozen_heap():
    """What outlasts a file's tests is not searched for garbage again in every later file."""
    gc.collect()
    gc.freeze()
