import os
import shutil
import tempfile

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


def pytest_configure(config):
    """A run starts with an empty cache of its own, which its workers share."""
    if "CARDWRIGHT_CACHE" not in os.environ:
        folder = os.environ["CARDWRIGHT_CACHE"] = tempfile.mkdtemp(prefix="cardwright-cache-")
        config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
