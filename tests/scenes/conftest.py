import pytest

from tests.driver import Driver


@pytest.fixture
def drive():
    """Starts the game on its menu. Starting it again closes the last window first."""
    running = []

    def close():
        while running:
            driver = running.pop()
            driver.finish_jobs()
            driver.app.close()

    def start(*size, **settings):
        close()
        running.append(Driver(*size, **settings))
        return running[0]

    yield start
    close()
