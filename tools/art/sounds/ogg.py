"""Ogg Vorbis files that are the same, byte for byte, each time."""

import zlib
from io import BytesIO

import soundfile

from game.engine.sound.cues import RATE
from tools.art.sounds.waves import Wave

_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_SERIAL, _CHECKSUM, _SEGMENTS = slice(14, 18), slice(22, 26), 26


def encode(wave: Wave) -> bytes:
    file = BytesIO()
    with soundfile.SoundFile(file, "w", RATE, 1, format="OGG", compression_level=0.4) as stream:
        # The encoder overflows its stack if it is given a whole piece at once.
        for start in range(0, len(wave), RATE):
            stream.write(wave[start : start + RATE])
    return _without_serial(file.getvalue())


def _without_serial(stream: bytes) -> bytes:
    """The encoder stamps every page with a number that it takes from the clock."""
    pages = bytearray()
    while (start := len(pages)) < len(stream):
        table = start + _SEGMENTS + 1
        body = table + stream[start + _SEGMENTS]
        page = bytearray(stream[start : body + sum(stream[table:body])])
        page[_SERIAL] = page[_CHECKSUM] = bytes(4)
        # Ogg's checksum is zlib's with the bits in the other order, and nothing inverted.
        checksum = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[_CHECKSUM] = checksum.to_bytes(4, "big").translate(_MIRRORED)
        pages += page
    return bytes(pages)
