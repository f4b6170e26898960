"""Makes the four tiles of an island in two processes, and joins them."""

from functools import partial
from multiprocessing import Pool

import numpy as np

import strata

if __name__ == "__main__":
    recipe = strata.preset("island")
    recipe["world.seed"] = "Avalon"
    recipe["world.size"] = (256, 256)
    world = strata.World(recipe)

    regions = [(x, y, 128, 128) for y in (0, 128) for x in (0, 128)]
    with Pool(2) as pool:
        tiles = pool.map(partial(world.map, "height"), regions)
    heights = np.block([tiles[:2], tiles[2:]])

    print("no seams" if np.array_equal(heights, world.map("height")) else "seams")
    print(f"{np.mean(heights >= world.sea_level):.0%} land, {len(world.objects())} objects")
