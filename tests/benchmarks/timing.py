"""Clocks, and tables in Markdown."""

import re
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

from benchmarks import baseline


def cpu(work, repeats=1):
    """The least CPU time of some runs, in seconds."""
    times = []
    for _ in range(repeats):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


@cache
def unit():
    return cpu(lambda: baseline.simulate(cards=100, games=10_000), repeats=2)


def in_new_process(function, *arguments):
    """The function's result, with nothing cached, and the process's peak memory in MB."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_with_peak, function, *arguments).result()


def _with_peak(function, *arguments):
    result = function(*arguments)
    # Unlike getrusage, this does not count the parent's peak.
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return result, int(peak[1]) // 1024


def table(*heads):
    print()
    row(*heads)
    row(*["---"] * len(heads))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def against(target, met):
    return target if met else f"{target}: MISSED"
