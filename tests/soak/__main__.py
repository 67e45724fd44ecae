"""`make soak`: the fault run. With `--memory`, a long calm run instead."""

import argparse
import tempfile
from pathlib import Path

from tests.soak.faults import soak
from tests.soak.memory import megabytes_over

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--nginx", action="store_true", help="put the workers behind a real nginx")
parser.add_argument("--memory", action="store_true")
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()

with tempfile.TemporaryDirectory() as folder:
    if options.memory:
        for served, megabytes in megabytes_over(Path(folder), 100_000):
            print(f"{served} commands: {megabytes:.1f} MB", flush=True)
    else:
        print(
            soak(
                Path(folder),
                chats=30,
                length=340,
                kills=100,
                seed=options.seed,
                proxy=options.nginx,
            )
        )
