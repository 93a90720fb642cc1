"""Converts a picture's colours to sRGB: the wider gamut of phones looks dull once its profile is gone."""

import io
import math
import re
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from PIL import Image, ImageCms

CodePoints = tuple[int, int]
"""The primaries and the transfer function, numbered as in ITU-T H.273. HEIC and AVIF call them `nclx`."""

# The XYZ of red, green and blue, adapted to the D50 white that ICC profiles use.
_P3 = ((0.51512, 0.24120, -0.00105), (0.29198, 0.69225, 0.04189), (0.15710, 0.06657, 0.78407))
_BT_2020 = ((0.67348, 0.27904, -0.00193), (0.16567, 0.67534, 0.02998), (0.12505, 0.04561, 0.79684))
_PRIMARIES = {9: _BT_2020, 11: _P3, 12: _P3}
_NCLX = re.compile(rb"colrnclx(..)(..)", re.DOTALL)
_KNEE = 0.75


def code_points(image: Image.Image, content: bytes) -> CodePoints | None:
    if stated := image.info.get("nclx_profile"):
        return stated["color_primaries"], stated["transfer_characteristics"]
    # Pillow does not pass those of an AVIF on.
    found = _NCLX.search(content, 0, 65_536) if image.format == "AVIF" else None
    return (int.from_bytes(found[1]), int.from_bytes(found[2])) if found else None


def in_srgb(image: Image.Image, profile: bytes | None, points: CodePoints | None) -> Image.Image:
    image = image if image.mode == "CMYK" else image.convert("RGB")
    if points and not profile and image.mode == "RGB":
        primaries, transfer = points
        if light := _HIGH_DYNAMIC_RANGE.get(transfer):
            image = image.point([_srgb_level(light(level / 255)) for level in range(256)] * 3)
        profile = _profile(primaries) if primaries in _PRIMARIES else None
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")


@cache
def _profile(primaries: int) -> bytes:
    """Returns the ICC profile of sRGB, with other primaries written over its own."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, colour in zip((b"rXYZ", b"gXYZ", b"bXYZ"), _PRIMARIES[primaries], strict=True):
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 65_536) for part in colour))
    return bytes(profile)


def _pq(signal: float) -> float:
    root = math.pow(signal, 1 / 78.84375)
    return (
        10_000 / 203 * math.pow(max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125)
    )


def _hlg(signal: float) -> float:
    scene = (
        signal**2 / 3 if signal <= 0.5 else (math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    )
    return 1_000 / 203 * math.pow(scene, 1.2)


_HIGH_DYNAMIC_RANGE: dict[int, Callable[[float], float]] = {16: _pq, 18: _hlg}
"""The curves of ITU-R BT.2100, scaled so that a white page, at 203 cd/m², gives 1."""


def _srgb_level(light: float) -> int:
    """What is brighter than white is squeezed into the top of the range, so that a sky keeps its clouds."""
    if light > _KNEE:
        light = _KNEE + (1 - _KNEE) * math.tanh((light - _KNEE) / (1 - _KNEE))
    return round(255 * (12.92 * light if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055))
