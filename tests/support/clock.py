from datetime import UTC, datetime, timedelta


class Clock:
    """It starts at noon, and moves only when told to."""

    def __init__(self):
        self.now = datetime(2030, 1, 7, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def wait(self, **span):
        self.now += timedelta(**span)
