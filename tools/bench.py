"""Runs the benchmark, from `tools/bench/run.py`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

if __name__ == "__main__":
    # Every spawned worker imports this file. The game's own must not carry the benchmark's modules.
    from tools.bench.run import main

    main()
