"""Runs the benchmark, from `tools/bench/run.py`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.bench.run import main

if __name__ == "__main__":
    main()
