import gc


def pytest_collection_finish():
    """Going through every imported module again and again would take a tenth of the suite's time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
