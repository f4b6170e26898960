"""strata.h, through ctypes, which lets go of the GIL during each call."""

import ctypes as c
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

T = TypeVar("T")


class Error(Exception):
    """What Strata raises. Its `kind` is "input", "system" or "cancelled"."""

    __module__ = "strata"

    def __init__(self, message: str, kind: str = "input") -> None:
        super().__init__(message)
        self.kind = kind


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Entry(c.Structure):
    _fields_ = _fields(c.c_char_p, "name help") + _fields(c.c_uint8, "red green blue")


class Setting(c.Structure):
    _fields_ = [
        *_fields(c.c_char_p, "key type group label help unit choices"),
        *_fields(c.c_double, "least most slider_least slider_most"),
    ]


class Region(c.Structure):
    _fields_ = [
        *_fields(c.c_int64, "x y"),
        *_fields(c.c_int32, "width height"),
        *_fields(c.c_double, "scale"),
    ]


class Measures(c.Structure):
    _fields_ = _fields(c.c_double, "pixel_metres height_metres sea_level")


class Mesh(c.Structure):
    _fields_ = [
        *_fields(c.c_size_t, "vertex_count triangle_count"),
        *_fields(c.c_void_p, "positions normals uvs indices"),
    ]


_PLACE = _fields("f8", "x y z")
OBJECT = np.dtype([*_PLACE, *_fields("f4", "rotation scale"), ("rule", "i4")], align=True)
RIVER_POINT = np.dtype([*_PLACE, *_fields("f4", "width depth"), ("river", "i4")], align=True)
FEATURE_POINT = np.dtype(
    [*_PLACE, *_fields("f4", "width"), *_fields("i4", "kind feature line")], align=True
)

#: The type of a sample, and the axes that it adds to the rows and the columns.
Format = tuple[np.dtype[Any], tuple[int, ...]]
FORMATS: dict[int, Format] = {
    1: (np.dtype("f4"), ()),
    2: (np.dtype("u1"), ()),
    3: (np.dtype("u1"), (3,)),
    4: (np.dtype("u1"), (4,)),
}

_Progress = c.CFUNCTYPE(None, c.c_void_p, c.c_double)
_NAMES = {"win32": "strata-core.dll", "darwin": "libstrata-core.dylib"}
lib = c.CDLL(str(Path(__file__).with_name(_NAMES.get(sys.platform, "libstrata-core.so"))))


def _message() -> str:
    return str(lib.strata_message().decode(errors="replace"))


def last_error() -> Error:
    kinds = {1: "input", 2: "system", 3: "cancelled"}
    return Error(_message(), kinds[lib.strata_last_status()])


def _unless_null(result: int | None, *_: Any) -> Any:
    if not result:
        raise last_error()
    return result


def _unless_failed(status: int, *_: Any) -> Any:
    if status:
        raise last_error()


def _declare(result: Any, check: Any, **functions: str) -> None:
    """Each letter is an argument: a pointer, text, an int, a size or a double."""
    kinds = {"p": c.c_void_p, "t": c.c_char_p, "i": c.c_int, "n": c.c_size_t, "d": c.c_double}
    for name, letters in functions.items():
        function = getattr(lib, f"strata_{name}")
        function.restype = result
        function.argtypes = [kinds[letter] for letter in letters]
        if check:
            function.errcheck = check


_declare(c.c_char_p, None, message="", version="")
_declare(None, None, free="p", job_free="p", recipe_free="p", world_free="p")
_declare(c.c_int, _unless_null, world_format="pt")
_declare(
    c.c_int,
    _unless_failed,
    job_cancel="p",
    recipe_save="pt",
    recipe_set="ptt",
    recipe_export="ptpnp",
    world_measures="pp",
    world_whole="pdp",
    world_prepare="ppp",
    world_map="ptpdpnp",
    world_picture="ptppnp",
)
_declare(
    c.c_void_p,
    _unless_null,
    job_new="ipp",
    presets="p",
    export_options="p",
    list_settings="tp",
    recipe_preset="t",
    recipe_parse="t",
    recipe_load="t",
    recipe_copy="p",
    recipe_close_up="pddd",
    recipe_parent="p",
    recipe_text="p",
    recipe_settings="pp",
    recipe_get="pt",
    recipe_shader="ptt",
    world_new="pp",
    world_recipe="p",
    world_maps="pp",
    world_legend="ptp",
    world_objects="pppp",
    world_rivers="ppp",
    world_features="ppp",
    world_mesh="ppdp",
    world_water="ppp",
)


class Handle:
    """ctypes takes it as its address, and holds it during the call."""

    def __init__(self, address: int, free: Callable[[Any], None]) -> None:
        self._as_parameter_ = c.c_void_p(address)
        self._free = free

    def __del__(self) -> None:
        self._free(self._as_parameter_)


def utf8(text: str) -> bytes:
    if not isinstance(text, str):
        raise Error(f"text is needed here, not {text!r:.80}")
    if "\0" in text:
        raise Error(f"{text[:80]!r} holds a zero character")
    return text.encode(errors="surrogateescape")


@contextmanager
def owned(address: int) -> Iterator[int]:
    try:
        yield address
    finally:
        lib.strata_free(address)


def take_text(address: int) -> str:
    with owned(address):
        return c.string_at(address).decode()


def take_list(call: Callable[[Any], int], row: Any, convert: Callable[[Any], T]) -> list[T]:
    count = c.c_size_t()
    with owned(call(c.byref(count))) as address:
        return [convert(item) for item in (row * count.value).from_address(address)]


def copy_array(address: int, dtype: DTypeLike, *shape: int) -> NDArray[Any]:
    array = np.empty(shape, dtype)
    if array.size:
        c.memmove(array.ctypes.data, address, array.nbytes)
    return array


def take_array(call: Callable[[Any], int], dtype: DTypeLike) -> NDArray[Any]:
    count = c.c_size_t()
    with owned(call(c.byref(count))) as address:
        return copy_array(address, dtype, count.value)


def warn(remarks: str) -> None:
    for line in remarks.splitlines():
        warnings.warn(line, stacklevel=3)


def with_remarks(result: T) -> tuple[T, str]:
    """Adds the warnings of the call that gave the result."""
    return result, _message()


def new_job(threads: int, progress: Any = None) -> Handle:
    return Handle(lib.strata_job_new(threads, progress, None), lib.strata_job_free)


def run_slow(
    work: Callable[[Handle], T], threads: int, progress: Callable[[float], object] | None
) -> T:
    """Ctrl+C cancels the work, and so does what `progress` raises."""
    raised: list[BaseException] = []

    def report(_: object, share: float) -> None:
        try:
            if progress and not raised:
                progress(share)
        except BaseException as error:
            raised.append(error)
            lib.strata_job_cancel(job)

    callback = _Progress(report) if progress else None
    job = new_job(threads, callback)
    with ThreadPoolExecutor(1) as worker:
        try:
            # Only the main thread hears Ctrl+C, and not while it is inside the library.
            listens = threading.current_thread() is threading.main_thread()
            return worker.submit(work, job).result() if listens else work(job)
        finally:
            lib.strata_job_cancel(job)
            if raised:
                raise raised[0] from None
