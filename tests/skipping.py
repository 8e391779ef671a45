import os

import pytest


def unavailable(reason):
    if os.environ.get("TAMADA_TEST_NO_SKIP") == "1":
        pytest.fail(f"{reason}, and TAMADA_TEST_NO_SKIP=1 forbids skipping", pytrace=False)
    pytest.skip(reason)
