import functools
import tempfile
from collections.abc import Sequence
from ctypes import byref, c_char, c_int
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._native import Error, Handle, lib, utf8
from ._recipe import FilePath, Progress, Recipe, described

#: x, y, width and height, in samples at the scale. None is the whole map.
Region = Sequence[float] | None

_at = c_char.from_buffer


class LegendEntry(NamedTuple):
    name: str
    color: tuple[int, int, int]


class Mesh(NamedTuple):
    """In metres from the region's first sample: x east, y up and z south."""

    positions: NDArray[np.float32]
    normals: NDArray[np.float32]
    uvs: NDArray[np.float32]
    #: Three vertices each, counter-clockwise from above.
    triangles: NDArray[np.uint32]


def _take_mesh(address: int) -> Mesh:
    with _native.owned(address):
        mesh = _native.Mesh.from_address(address)
        return Mesh(
            _native.copy_array(mesh.positions, "f4", mesh.vertex_count, 3),
            _native.copy_array(mesh.normals, "f4", mesh.vertex_count, 3),
            _native.copy_array(mesh.uvs, "f4", mesh.vertex_count, 2),
            _native.copy_array(mesh.indices, "u4", mesh.triangle_count, 3),
        )


class World:
    """A recipe made ready for sampling. It never changes, regions of it join bit for bit, and any
    thread may sample it."""

    def __init__(
        self, recipe: Recipe, *, threads: int = 0, progress: Progress | None = None
    ) -> None:
        """Bakes erosion and rivers, or reuses those that still fit from the recipe's last world.
        What `progress` raises cancels it. With 0 `threads`, this and all sampling use every core.
        """
        if not isinstance(recipe, Recipe):
            raise Error(f"a world is made from a Recipe, such as preset(name), not {recipe!r:.80}")

        def bake(job: Handle) -> Handle:
            return Handle(lib.strata_world_new(recipe._handle, job), lib.strata_world_free)

        self._handle = _native.run_slow(bake, threads, progress)
        self._threads = threads
        self._job = _native.new_job(threads)
        self._formats: dict[str, tuple[bytes, _native.Format]] = {}
        measures = _native.Measures()
        lib.strata_world_measures(self._handle, byref(measures))
        #: Heights below this lie under the sea.
        self.sea_level: float = measures.sea_level
        self.pixel_metres: float = measures.pixel_metres
        #: How far height 1 lies above height 0.
        self.height_metres: float = measures.height_metres

    @property
    def recipe(self) -> Recipe:
        """A copy."""
        return Recipe._at(lib.strata_world_recipe(self._handle))

    def _region(self, region: Region, scale: float) -> _native.Region:
        if not hasattr(scale, "__float__"):
            raise Error(f"the scale is {scale!r}, but must be a number")
        if region is None:
            whole = _native.Region()
            lib.strata_world_whole(self._handle, scale, byref(whole))
            return whole
        try:
            x, y, width, height = numbers = [int(number) for number in region]
            # ctypes would cut off a number that is too large.
            fits = 0 < width < 2**31 and 0 < height < 2**31 and abs(x) < 2**63 and abs(y) < 2**63
            if fits and numbers == list(region):
                return _native.Region(x, y, width, height, scale)
        except (TypeError, ValueError, OverflowError):
            pass
        raise Error(
            f"the region is {region!r}, but must be whole numbers (x, y, width, height), "
            "with sides above 0"
        )

    def prepare(self, region: Region = None, scale: float = 1.0) -> bool:
        """Whether the region can be sampled without waiting for a bake. If not, the world starts on
        it in the background. It never blocks, and only an endless world ever says no."""
        ready = c_int()
        lib.strata_world_prepare(self._handle, byref(self._region(region, scale)), byref(ready))
        return bool(ready.value)

    def maps(self) -> dict[str, str]:
        """The name of each map that this world has, and what it shows."""
        return described(lambda count: lib.strata_world_maps(self._handle, count))

    def legend(self, name: str = "biome") -> list[LegendEntry]:
        """What a map's indices stand for; for "objects", the scatter rules."""
        return _native.take_list(
            lambda count: lib.strata_world_legend(self._handle, utf8(name), count),
            _native.Entry,
            lambda row: LegendEntry(row.name.decode(), (row.red, row.green, row.blue)),
        )

    def map(
        self, name: str, region: Region = None, scale: float = 1.0, *, soft_borders: float = 0.0
    ) -> NDArray[Any]:
        """As a .npy export: float32 from 0 to 1, or uint8 indices, colours or weights."""
        if not isinstance(name, str):
            raise Error(f'the name of a map comes first, such as "height", not {name!r:.80}')
        if name not in self._formats:
            number = lib.strata_world_format(self._handle, utf8(name))
            self._formats[name] = utf8(name), _native.FORMATS[number]
        key, (dtype, axes) = self._formats[name]
        area = self._region(region, scale)
        out = np.empty((area.height, area.width, *axes), dtype)
        lib.strata_world_map(
            self._handle, key, byref(area), soft_borders, byref(_at(out)), out.nbytes, self._job
        )
        return out

    def picture(
        self, name: str = "shaded", region: Region = None, scale: float = 1.0
    ) -> NDArray[np.uint8]:
        """A map in the explorer's colours, as RGB."""
        area = self._region(region, scale)
        out = np.empty((area.height, area.width, 3), np.uint8)
        lib.strata_world_picture(
            self._handle, utf8(name), byref(area), out.ctypes.data, out.nbytes, self._job
        )
        return out

    def objects(self, region: Region = None, scale: float = 1.0) -> NDArray[np.void]:
        """Trees and rocks: `x`, `y` and `z` in metres on the map, `rotation`, `scale`, `rule`."""
        area = byref(self._region(region, scale))
        return _native.take_array(
            lambda count: lib.strata_world_objects(self._handle, area, count, self._job),
            _native.OBJECT,
        )

    def rivers(self, region: Region = None, scale: float = 1.0) -> NDArray[np.void]:
        """Points downstream: `x`, `y`, `z`, `width` and `depth` in metres, and their `river`."""
        area = byref(self._region(region, scale))
        return _native.take_array(
            lambda count: lib.strata_world_rivers(self._handle, area, count), _native.RIVER_POINT
        )

    def features(self, region: Region = None, scale: float = 1.0) -> NDArray[np.void]:
        """Points along each `line`: `x`, `y`, `z` and `width` in metres, its `feature`, its `kind`.

        From 0, the kinds are pad, road, river, lake, border and bridge.
        """
        area = byref(self._region(region, scale))
        return _native.take_array(
            lambda count: lib.strata_world_features(self._handle, area, count),
            _native.FEATURE_POINT,
        )

    def mesh(self, region: Region = None, scale: float = 1.0, *, max_error: float = 0.0) -> Mesh:
        """The ground: a vertex for each sample, or as few as keep it within `max_error` metres."""
        area = byref(self._region(region, scale))
        return _take_mesh(lib.strata_world_mesh(self._handle, area, max_error, self._job))

    def water(self, region: Region = None, scale: float = 1.0) -> Mesh:
        """The surfaces of the sea, the lakes and the rivers."""
        area = byref(self._region(region, scale))
        return _take_mesh(lib.strata_world_water(self._handle, area, self._job))

    def export(self, out: FilePath, **options: Any) -> None:
        """As `Recipe.export`, with this world's bakes."""
        self.recipe.export(out, **{"threads": self._threads, **options})

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.recipe.text(), self._threads)

    def __repr__(self) -> str:
        return repr(self.recipe).replace("Recipe", "World", 1)

    def _repr_png_(self) -> bytes:
        """For notebooks."""
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "world.png")
            scale = min(768 / max(self.recipe["world.size"]), 4)
            self.export(file, map="shaded", scale=scale, carry="none")
            return file.read_bytes()


@functools.lru_cache(maxsize=2)
def _unpickle(text: str, threads: int) -> World:
    """A worker gets the world again with each task, and bakes it once."""
    return World(Recipe(text), threads=threads)
