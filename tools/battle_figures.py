"""Runs the measurements of the phalanx, from `tools/balance/battle_figures.py`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.balance.battle_figures import main

if __name__ == "__main__":
    main()
