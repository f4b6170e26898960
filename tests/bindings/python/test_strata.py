import copy
import doctest
import os
import pickle
import re
import signal
import struct
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest

import strata

ROOT = Path(__file__).parents[3]
FROZEN = [
    pytest.param(table.with_name(name), sums, id=name)
    for table in sorted(ROOT.glob("tests/fixtures/*/checksums.txt"))
    for name, *sums in map(str.split, table.read_text().splitlines())
]


def checksum(array):
    """FNV-1a."""
    total = 0xCBF29CE484222325
    for byte in array.tobytes():
        total = ((total ^ byte) * 0x100000001B3) & 0xFFFFFFFFFFFFFFFF
    return f"{total:016x}"


def small(name="island", **settings):
    recipe = strata.preset(name)
    recipe["world.size"] = (128, 64)
    recipe["erosion.resolution"] = 128
    for key, value in settings.items():
        recipe[key] = value
    return recipe


@pytest.fixture(scope="module")
def world():
    return strata.World(small())


@pytest.mark.parametrize(("file", "sums"), FROZEN)
def test_gives_the_frozen_worlds(file, sums):
    world = strata.World(strata.load(file))
    width, height = world.recipe["world.size"]
    region = (-8, -8, width + 16, height + 16)
    maps = ("height", "temperature", "moisture", "biome")
    assert [checksum(world.map(name, region)) for name in maps] == sums


@pytest.mark.parametrize("name", ["island", "planet"])
def test_gives_each_map_as_its_npy_export(name, tmp_path):
    world = strata.World(small(name, **{"world.depth": 3}))
    for map_name in world.maps():
        soft = {"soft_borders": 2} if "splat" in map_name else {}
        for area in ({"scale": 0.3}, {"region": (-3, 50, 40, 21), "scale": 2}):
            world.export(tmp_path / "a.npy", map=map_name, **area, **soft)
            wanted, given = np.load(tmp_path / "a.npy"), world.map(map_name, **area, **soft)
            assert given.dtype == wanted.dtype
            assert np.array_equal(given, wanted), map_name


def test_paints_indices_in_their_legends_colours(world):
    colours = np.array([entry.color for entry in world.legend()], np.uint8)
    assert np.array_equal(world.picture("biome"), colours[world.map("biome")])


def test_reads_and_writes_every_setting_in_its_own_type():
    recipe = small()
    before = recipe.copy()
    types = {"flag": bool, "integer": int, "real": float, "size": tuple, "list": tuple}
    for key, setting in recipe.settings().items():
        assert type(recipe[key]) is types.get(setting.type, str)
        assert setting.type != "choice" or recipe[key] in setting.choices
        recipe[key] = recipe[key]
    assert recipe == before
    assert recipe.settings()["erosion.strength"].range == (0, 1)
    assert strata.list_settings("label")["angle"].range == (-90, 90)
    assert "island" in strata.presets()
    assert "godot" in strata.export_options()["target"].choices


def test_edits_a_list(world):
    recipe = world.recipe
    name = 'Dąb "x"\\ 🌳'
    recipe["scatter"] = [{"name": name, "spacing": np.float32(50), "scale": np.array([2, 2])}]
    edited = strata.World(recipe)
    assert [entry.name for entry in edited.legend("objects")] == [name]
    assert set(edited.objects()["scale"]) == {2}
    with pytest.raises(TypeError):
        recipe["scatter"][0]["spacing"] = 5


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("world.depth", 99, "from 1 to 32"),
        ("world.dept", 3, "did you mean world.depth"),
        ("world.seed", "a\0b", "zero character"),
        ("world.seed", None, "None"),
        ("scatter", [{"name": "Oak", "spacing": -1}], "spacing is -1"),
        ("scatter", {"name": "Oak"}, "list of dicts"),
        ("scatter", 3, "list of dicts"),
        ("scatter", [{"name": "Oak", "scale": {1, 2}}], "list of dicts"),
        ("biome.Sea.color", (256, 0, 0), "must be written like"),
        ("biome.Sea.color", (-1, 0, 0), "must be written like"),
    ],
)
def test_a_bad_value_changes_nothing(key, value, words):
    recipe = small()
    with pytest.raises(strata.Error, match=words):
        recipe[key] = value
    assert recipe == small()


@pytest.mark.parametrize(
    "region", [(0, 0, 0, 4), (0, 0, 2**32 + 4, 1), (2**64, 0, 1, 1), (0.5, 0, 1, 1), (1, 2), 7]
)
def test_refuses_a_bad_region(world, region):
    with pytest.raises(strata.Error, match="the region is"):
        world.map("height", region)


def test_a_region_may_have_floats_that_are_whole(world):
    assert world.map("height", (0, 0, 8 / 2, 3)).shape == (3, 4)
    with pytest.raises(strata.Error, match="the region is"):
        world.map("height", (0, 0, float("inf"), 3))


def test_names_an_argument_of_the_wrong_type(world):
    with pytest.raises(strata.Error, match="from a Recipe"):
        strata.World("island")
    for name in "island", "my world.toml":
        with pytest.raises(strata.Error, match=r"use preset\(name\) or load"):
            strata.Recipe(name)
    with pytest.raises(strata.Error, match="text is needed"):
        strata.preset(1)
    with pytest.raises(strata.Error, match="name of a map comes first"):
        world.map([0, 0, 4, 4])
    with pytest.raises(strata.Error, match="the scale is"):
        world.map("height", (0, 0, 4, 4), "2")
    with pytest.raises(AttributeError):
        world.recipe.seed = "Avalon"


def test_takes_a_colour_as_a_legend_gives_it():
    recipe = small()
    recipe["biome.Sea.color"] = (1, 2, 255)
    recipe["scatter"] = [{"name": "Oak", "color": (1, 2, 255)}]
    assert recipe["biome.Sea.color"] == recipe["scatter"][0]["color"] == "#0102ff"


def test_an_error_keeps_its_kind_in_a_pickle(tmp_path):
    with pytest.raises(strata.Error, match="cannot read") as raised:
        strata.load(tmp_path / "none.toml")
    assert pickle.loads(pickle.dumps(raised.value)).kind == "system"


def test_pickles_and_bakes_once_for_many_tasks(world):
    first, second = (pickle.loads(pickle.dumps(world)) for _ in range(2))
    assert first is second
    assert np.array_equal(first.map("height"), world.map("height"))
    assert copy.deepcopy(world.recipe) == world.recipe


def test_shows_as_a_picture(world):
    png = world._repr_png_()
    assert png.startswith(b"\x89PNG") and b"Strata recipe" not in png
    assert struct.unpack(">II", png[16:24]) == (512, 256)


def test_chunks_neither_lose_nor_repeat_objects_and_rivers():
    world = strata.World(small("continents", **{"rivers.density": 0.8, "world.wrap": "both"}))
    halves = [(0, 0, 50, 64), (50, 0, 78, 64)]
    objects = np.concatenate([world.objects(half) for half in halves])
    assert len(objects) > 100
    assert sorted(objects.tolist()) == sorted(world.objects().tolist())

    def pieces(region):
        points = world.rivers(region)
        return np.sum(points["river"][1:] == points["river"][:-1])

    assert sum(map(pieces, halves)) == pieces(None) == pieces((-256, 64, 128, 64)) > 10
    points = world.rivers()
    assert np.all(np.diff(points["y"])[np.diff(points["river"]) == 0] <= 0)
    assert np.all(points["width"] > 0)


def test_a_feature_is_set_by_its_key_and_comes_back_as_a_line():
    recipe = small("continents")
    recipe["feature"] = '[[feature]]\nkind = "pad"\nlevel = 9\npath = "0.25,0.25 0.5,0.25 0.5,0.5"'
    world = strata.World(recipe)
    points = world.features()
    assert set(points[["kind", "feature", "line"]].tolist()) == {(0, 0, 0)}
    assert points["x"].max() == pytest.approx(64 * world.pixel_metres)
    assert points["y"] == pytest.approx(world.map("height")[18, 60] * world.height_metres)
    assert world.map("pad")[18, 60] == 1


def test_a_mesh_lies_on_the_heights_and_faces_up(world):
    region = (60, 40, 65, 33)
    heights = world.map("height", region, 2) * world.height_metres
    full, sparse = world.mesh(region, 2), world.mesh(region, 2, max_error=5)
    assert len(sparse.triangles) < len(full.triangles) == 2 * 64 * 32
    for mesh in (full, sparse):
        x, z = np.rint(mesh.positions[:, ::2].T * 2 / world.pixel_metres).astype(int)
        assert np.allclose(mesh.positions[:, 1], heights[z, x])
        assert np.allclose(mesh.uvs * (65, 33), np.stack([x, z], 1) + 0.5)
        assert np.allclose(np.linalg.norm(mesh.normals, axis=1), 1)
        a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
        areas = np.cross(b - a, c - a)[:, 1] / 2
        assert areas.min() > 0
        assert areas.sum() == pytest.approx(32 * 16 * world.pixel_metres**2)


def test_water_is_the_sea_or_nothing(world):
    sea = world.water((0, 0, 3, 3))
    assert len(sea.triangles) == 2
    assert np.allclose(sea.positions[:, 1], world.sea_level * world.height_metres)
    dry = strata.World(small("continents", **{"height.offset": 1}))
    assert dry.water().positions.shape == (0, 3)


def test_exports_with_options_and_keeps_its_input(world, tmp_path):
    world.export(tmp_path / "a.png", map=["height", "slope"], bits=16, tiles=(2, 1))
    assert len(list(tmp_path.iterdir())) == 4
    world.export(tmp_path / "whole.png")
    with pytest.raises(strata.Error, match=r"whole\.png"):
        strata.load(tmp_path / "whole.png").export(tmp_path / "whole.png", map="height")


def test_warns_of_what_a_picture_left_out(tmp_path):
    strata.load(ROOT / "tests/fixtures/version-0.2/imported.toml").export(tmp_path / "a.png")
    with pytest.warns(UserWarning, match="heightmap"):
        strata.load(tmp_path / "a.png")


def test_what_progress_raises_cancels_an_export(tmp_path):
    def stop(share):
        raise LookupError(share)

    with pytest.raises(LookupError):
        small().export(tmp_path / "a.png", progress=stop)
    assert not list(tmp_path.iterdir())


def test_ctrl_c_stops_a_bake():
    shares = []

    def interrupt(share):
        shares.append(share)
        if len(shares) == 1:
            os.kill(os.getpid(), signal.SIGINT)

    # A test that runs in the background starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        strata.World(strata.preset("alpine"), progress=interrupt)
    assert max(shares) < 1


def test_lets_other_threads_run_while_it_samples(world):
    # Python is told never to switch, so the other thread runs only if a call lets go of the GIL.
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: go.wait() and ran.append(True))
    other.start()
    world.map("height", (0, 0, 1, 1))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(world.map("height", (x, 0, 512, 512)).size and ran for x in range(500))
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_the_example_runs():
    example = ROOT / "examples/python/tiles.py"
    printed = subprocess.check_output([sys.executable, example], text=True)
    assert re.fullmatch(r"no seams\n[34]\d% land, \d+ objects\n", printed)
    assert doctest.testmod(strata) == (0, 3)


def test_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    names = {}
    exec("".join(blocks), names)
    assert names["heights"].shape == (128, 256)


def test_an_endless_world_prepares_ground_ahead():
    recipe = strata.preset("endless")
    recipe["erosion.resolution"] = 128
    world = strata.World(recipe)
    ahead = (10**9, -(10**9), 65, 65)
    assert not world.prepare(ahead)
    while not world.prepare(ahead):
        time.sleep(0.01)
    assert world.map("height", ahead).std() > 0
