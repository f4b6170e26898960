"""Prints the best microseconds for the heights of a chunk of 256²; see docs/performance.md."""

import time

import strata

world = strata.World(strata.preset("continents"), threads=1)
times = []
for chunk in range(2000):
    start = time.perf_counter()
    world.map("height", (256 * (chunk % 16), 0, 256, 256))
    times.append(time.perf_counter() - start)
print(f"{min(times) * 1e6:.1f}")
