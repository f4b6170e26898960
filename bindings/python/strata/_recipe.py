import ctypes
import json
import os
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import starmap
from types import MappingProxyType
from typing import Any, NamedTuple

from . import _native
from ._native import Handle, lib, utf8

FilePath = str | os.PathLike[str]
Progress = Callable[[float], object]


class Setting(NamedTuple):
    """A key of a recipe or of a list's items, or an option of an export."""

    key: str
    #: "flag", "integer", "real", "choice", "text", "size", "color" or "list". In a list's items
    #: also "pair", of numbers, or "names".
    type: str
    group: str
    label: str
    help: str
    unit: str
    #: A choice's values, or the keys of a list's items.
    choices: tuple[str, ...]
    #: What is legal for a number, for each half of a size or pair, or for the length of a list.
    range: tuple[float, float]
    slider: tuple[float, float]


def _settings(call: Callable[[Any], int]) -> dict[str, Setting]:
    def convert(row: _native.Setting) -> Setting:
        texts = (row.key, row.type, row.group, row.label, row.help, row.unit)
        key, kind, group, label, about, unit = (text.decode() for text in texts)
        choices = tuple(row.choices.decode().split(",")) if row.choices else ()
        legal, slider = (row.least, row.most), (row.slider_least, row.slider_most)
        return Setting(key, kind, group, label, about, unit, choices, legal, slider)

    return {row.key: row for row in _native.take_list(call, _native.Setting, convert)}


def _as_text(value: object) -> str:
    if isinstance(value, str | os.PathLike):
        return str(os.fspath(value))
    if isinstance(value, Iterable):
        return ",".join(map(_as_text, value))
    return str(value)


def _as_color(value: object) -> object:
    """Takes red, green and blue as a legend gives them."""
    match value:
        case (int(red), int(green), int(blue)):
            return f"#{red:02x}{green:02x}{blue:02x}"
    return value


def _as_tables(key: str, items: Iterable[Mapping[str, object]]) -> str:
    # JSON spells text, numbers and arrays as TOML does.
    def spell(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, default=lambda array: array.tolist())

    def line(name: str, value: object) -> str:
        return f"{spell(name)} = {spell(_as_color(value) if name == 'color' else value)}\n"

    try:
        return "".join(f"[[{key}]]\n" + "".join(starmap(line, item.items())) for item in items)
    except (AttributeError, TypeError) as cause:
        raise _native.Error(f"{key} must be a list of dicts of text, numbers and lists") from cause


#: A key has the same type in every recipe.
_types: dict[str, str] = {}


class Recipe:
    """All that determines a world. `recipe[key]` reads and writes as `--set` does."""

    # So that `recipe.seed = 1` fails, where it would change no setting.
    __slots__ = ("_handle",)

    def __init__(self, text: str) -> None:
        """Reads TOML. See also `preset` and `load`."""
        if re.fullmatch(r"[^=#\[\s][^=\n]*", str(text)):
            raise _native.Error(f"{text!r:.80} is not TOML; use preset(name) or load(path)")
        self._handle = Handle(lib.strata_recipe_parse(utf8(text)), lib.strata_recipe_free)

    @classmethod
    def _at(cls, address: int) -> "Recipe":
        recipe = cls.__new__(cls)
        recipe._handle = Handle(address, lib.strata_recipe_free)
        return recipe

    def _type_of(self, key: str) -> str:
        if key not in _types:
            _types.update((row.key, row.type) for row in self.settings().values())
        return _types.get(key, "text")

    def settings(self) -> dict[str, Setting]:
        """Every key, with its type, range and help."""
        return _settings(lambda count: lib.strata_recipe_settings(self._handle, count))

    def __iter__(self) -> Iterator[str]:
        return iter(self.settings())

    def __getitem__(self, key: str) -> Any:
        """A list, such as "scatter", is a tuple of read-only dicts; assign a new one to edit it."""
        text = _native.take_text(lib.strata_recipe_get(self._handle, utf8(key)))
        match self._type_of(key):
            case "flag":
                return text == "true"
            case "integer":
                return int(text)
            case "real":
                return float(text)
            case "size":
                return tuple(map(int, text.split("x")))
            case "list":
                return tuple(map(MappingProxyType, tomllib.loads(text).get(key, [])))
        return text

    def __setitem__(self, key: str, value: Any) -> None:
        if value is None:
            raise _native.Error(f"{key} cannot be None")
        match self._type_of(key):
            case "list" if not isinstance(value, str):
                text = _as_tables(key, value)
            case "color":
                text = _as_text(_as_color(value))
            case _:
                text = _as_text(value)
        lib.strata_recipe_set(self._handle, utf8(key), utf8(text))

    def text(self) -> str:
        """The whole recipe as TOML, which gives the same world in every later version."""
        return _native.take_text(lib.strata_recipe_text(self._handle))

    def save(self, path: FilePath) -> None:
        lib.strata_recipe_save(self._handle, utf8(os.fspath(path)))

    def copy(self) -> "Recipe":
        return self._at(lib.strata_recipe_copy(self._handle))

    __copy__ = copy

    def close_up(self, x: float, y: float, metres: float) -> "Recipe":
        """As `--close-up`: the square that wide, about a place in fractions of the map."""
        return self._at(lib.strata_recipe_close_up(self._handle, x, y, metres))

    def parent(self) -> "Recipe":
        """The recipe that this close-up was made of."""
        return self._at(lib.strata_recipe_parent(self._handle))

    def __reduce__(self) -> tuple[Any, ...]:
        return Recipe, (self.text(),)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recipe) and self.text() == other.text()

    def __repr__(self) -> str:
        return "<strata.Recipe {!r}, {}x{}>".format(self["world.seed"], *self["world.size"])

    def shader(self, map: str = "height", language: str = "glsl") -> str:
        """As `strata shader`."""
        return _native.take_text(lib.strata_recipe_shader(self._handle, utf8(map), utf8(language)))

    def export(
        self, out: FilePath, *, threads: int = 0, progress: Progress | None = None, **options: Any
    ) -> None:
        """As `strata export`, with `soft_borders=2` for `--soft-borders 2`. A list of texts repeats
        its option. What `progress` raises cancels the export."""
        words = []
        for key, value in options.items():
            repeats = isinstance(value, list | tuple) and all(isinstance(v, str) for v in value)
            for one in value if repeats else [] if value is None else [value]:
                words.append(utf8(f"{key.replace('_', '-')}={_as_text(one)}"))
        arguments = utf8(os.fspath(out)), (ctypes.c_char_p * len(words))(*words), len(words)

        def write(job: Handle) -> str:
            return _native.with_remarks(lib.strata_recipe_export(self._handle, *arguments, job))[1]

        _native.warn(_native.run_slow(write, threads, progress))


def preset(name: str) -> Recipe:
    """A built-in recipe."""
    return Recipe._at(lib.strata_recipe_preset(utf8(name)))


def load(path: FilePath) -> Recipe:
    """Reads a TOML file, or the recipe in a PNG that Strata exported."""
    address, remarks = _native.with_remarks(lib.strata_recipe_load(utf8(os.fspath(path))))
    recipe = Recipe._at(address)
    _native.warn(remarks)
    return recipe


def described(call: Callable[[Any], int]) -> dict[str, str]:
    rows = _native.take_list(call, _native.Entry, lambda row: (row.name, row.help))
    return {name.decode(): about.decode() for name, about in rows}


def presets() -> dict[str, str]:
    """The name of each built-in recipe, and what it shows."""
    return described(lib.strata_presets)


def list_settings(name: str) -> dict[str, Setting]:
    """The keys of the items of a list, such as "scatter"."""
    return _settings(lambda count: lib.strata_list_settings(utf8(name), count))


def export_options() -> dict[str, Setting]:
    """What `Recipe.export` takes."""
    return _settings(lib.strata_export_options)
