"""Timing, and printing the results."""

import statistics
import time
import tracemalloc


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def side_by_side(ours, peer, rounds=7):
    """The median seconds of each. They take turns, so that both meet the same machine."""
    repeats = [max(1, int(0.05 / seconds(job))) for job in (ours, peer)]
    times = [
        [
            seconds(lambda job=job, count=count: repeat(job, count)) / count
            for job, count in zip((ours, peer), repeats, strict=True)
        ]
        for _ in range(rounds)
    ]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def repeat(job, count):
    for _ in range(count):
        job()


def peak_megabytes(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def ms(duration):
    value = 1000 * duration
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def print_table(title, head, rows):
    print(f"\n### {title}\n\n| {' | '.join(head)} |\n|{'---|' * len(head)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
