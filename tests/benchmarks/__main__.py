"""`make bench`, or `make bench ONLY="engine explorers"`. Every figure is a ratio within one run."""

import sys

from benchmarks import cards, commands, engine, explorers, functions, web
from benchmarks.timing import unit

PARTS = {
    "engine": engine,
    "functions": functions,
    "commands": commands,
    "explorers": explorers,
    "cards": cards,
    "web": web,
}

print(f"One baseline unit is {unit():.2f} CPU seconds here.")
for name in sys.argv[1:] or PARTS:
    PARTS[name].report()
