"""Writes small art files, from the formats' own descriptions."""

import functools
import io
import struct
import zipfile
import zlib

from PIL import Image

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def picture(rows):
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    image.putdata([pixel for row in rows for pixel in row])
    return image


def png(image):
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


@functools.cache
def blank_png(width, height):
    """Opaque black, and a few kilobytes however large it is."""
    return png(Image.new("1", (width, height)))


def figure(number, size=(16, 16)):
    """A lopsided figure whose colour tells its number. It stands three pixels above the bottom."""
    image = Image.new("RGBA", size)
    image.paste((10 * number + 5, 200, 90, 255), (5, 4, 9, size[1] - 3))
    image.paste(RED, (9, 5, 12, 6))
    return image


def sheet(rows, size=(16, 16), margin=0, spacing=0):
    columns = max(map(len, rows))
    image = Image.new("RGBA", (2 * margin + columns * (size[0] + spacing) - spacing, 2 * margin + len(rows) * (size[1] + spacing) - spacing))
    for y, row in enumerate(rows):
        for x, number in enumerate(row):
            image.paste(figure(number, size), (margin + x * (size[0] + spacing), margin + y * (size[1] + spacing)))
    return image


def text(name):
    return struct.pack("<H", len(name.encode())) + name.encode()


def chunk(kind, body):
    return struct.pack("<IH", len(body) + 6, kind) + body


def layer(name, flags=1, kind=0, level=0, blend=0, opacity=255):
    return chunk(0x2004, struct.pack("<HHH4xHB3x", flags, kind, level, blend, opacity) + text(name) + (bytes(4) if kind == 2 else b""))


def cel_header(index, kind, at=(0, 0), z=0):
    return struct.pack("<HhhBHh5x", index, *at, 255, kind, z)


def cel(index, rows, raw=False, **place):
    data = b"".join(bytes(pixel if isinstance(pixel, tuple) else [pixel]) for row in rows for pixel in row)
    return chunk(0x2005, cel_header(index, 0 if raw else 2, **place) + struct.pack("<HH", len(rows[0]), len(rows))
                 + (data if raw else zlib.compress(data)))


def link(index, frame, **place):
    return chunk(0x2005, cel_header(index, 1, **place) + struct.pack("<H", frame))


def tileset(size, tiles):
    data = zlib.compress(b"".join(bytes(pixel) for tile in tiles for pixel in tile))
    return chunk(0x2023, struct.pack("<IIIHH16x", 0, 6, len(tiles), *size) + text("tiles") + struct.pack("<I", len(data)) + data)


def tiles(index, entries):
    masks = struct.pack("<HHHIIII10x", len(entries), 1, 32, 0x1FFFFFFF, 1 << 31, 1 << 30, 1 << 29)
    return chunk(0x2005, cel_header(index, 3) + masks + zlib.compress(struct.pack(f"<{len(entries)}I", *entries)))


def tags(*entries):
    """Each is (name, from, to, direction, repeat)."""
    return chunk(0x2018, struct.pack("<H8x", len(entries)) + b"".join(struct.pack("<HHBH10x", *rest) + text(name) for name, *rest in entries))


def short_palette(colours, kind=4):
    return chunk(kind, struct.pack("<HBB", 1, 0, len(colours) % 256) + b"".join(bytes(colour[:3]) for colour in colours))


def palette(colours):
    return chunk(0x2019, struct.pack("<III8x", len(colours), 0, len(colours) - 1) + b"".join(bytes(2) + bytes(colour) for colour in colours))


def user_data(words):
    return chunk(0x2020, struct.pack("<I", 1) + text(words))


def slice_(name, *keys):
    """Each key is (frame, x, y, width, height), with or without a pivot's x and y."""
    return chunk(0x2022, struct.pack("<II4x", len(keys), 2 if len(keys[0]) > 5 else 0) + text(name)
                 + b"".join(struct.pack(f"<{len(key)}i", *key) for key in keys))


def aseprite(size, frames, depth=32, flags=1, clear=0):
    """Frame n lasts 10 (n + 1) ms."""
    body = b"".join(struct.pack("<IHHH2xI", 16 + sum(map(len, chunks)), 0xF1FA, len(chunks), 10 * (n % 6000 + 1), len(chunks)) + b"".join(chunks)
                    for n, chunks in enumerate(frames))
    return struct.pack("<IHHHHHIH8xB99x", 128 + len(body), 0xA5E0, len(frames), *size, depth, flags, 100, clear) + body


def ora(size, stack, pictures, method=zipfile.ZIP_STORED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        archive.writestr("mimetype", "image/openraster")
        archive.writestr("stack.xml", f'<?xml version="1.0"?><image w="{size[0]}" h="{size[1]}"><stack>{stack}</stack></image>')
        for name, image in pictures.items():
            archive.writestr(name, image if isinstance(image, bytes) else png(image))
    return data.getvalue()
