"""Seamless worlds from seeded noise, as numpy arrays.

>>> recipe = preset("island")
>>> recipe["world.seed"] = "Avalon"
>>> World(recipe).map("height", region=(0, 0, 256, 128)).shape
(128, 256)
"""

from ._native import Error, lib
from ._recipe import Recipe, Setting, export_options, list_settings, load, preset, presets
from ._world import LegendEntry, Mesh, World

__version__: str = lib.strata_version().decode()
__all__ = [
    "Error",
    "LegendEntry",
    "Mesh",
    "Recipe",
    "Setting",
    "World",
    "export_options",
    "list_settings",
    "load",
    "preset",
    "presets",
]
