"""Turns an uploaded picture into the small one that players see."""

import io
import re
import struct
from contextlib import suppress
from typing import BinaryIO

import pillow_heif
from PIL import ExifTags, Image, ImageCms

LONGEST_SIDE = 1024
EXTENSION = "webp"

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(he[iv][cxms]|mif1|msf1)", re.DOTALL)

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# The album checks its own limit, which names the picture.
Image.MAX_IMAGE_PIXELS = None


def is_picture(file: BinaryIO) -> bool:
    return _SIGNATURE.match(file.read(12)) is not None


def pixels(file: BinaryIO) -> int:
    with Image.open(file, formats=_FORMATS) as image:
        return image.width * image.height


def to_webp(file: BinaryIO) -> bytes:
    """Returns the picture upright and small. Only its pixels are copied, so its metadata is dropped."""
    image: Image.Image = Image.open(file, formats=_FORMATS)
    scale = LONGEST_SIDE / max(image.size)
    image.draft(None, (max(1, round(image.width * scale)), max(1, round(image.height * scale))))
    image.load()
    profile = image.info.get("icc_profile")
    turn = _turn(image)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    if image.mode not in ("RGB", "CMYK") or image.has_transparency_data:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    bare = Image.new("RGB", image.size, "white")
    bare.paste(_in_srgb(image, profile), mask=image if image.mode == "RGBA" else None)
    encoded = io.BytesIO()
    (bare if turn is None else bare.transpose(turn)).save(encoded, "WEBP", quality=78, method=2)
    return encoded.getvalue()


_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Returns the turn that makes it upright. `ImageOps.exif_transpose` fails on some cameras' odd tags."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, TypeError, struct.error):
        return None


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Converts the colours, because the wider gamut of phones looks dull once its profile is gone."""
    image = image if image.mode == "CMYK" else image.convert("RGB")
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")
