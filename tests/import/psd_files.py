"""Writes small Photoshop files, from Adobe's description of the format."""

import struct
import zlib

RAW, RLE, ZIP, PREDICTED = range(4)


def sized(data, form=">I"):
    return struct.pack(form, len(data)) + data


def tagged(key, data):
    return b"8BIM" + key + sized(data + bytes(len(data) % 2))


def rect(x, y, rows):
    return struct.pack(">4i", y, x, y + len(rows), x + len(rows[0])) if rows else bytes(16)


def packed(rows, compression, bits, large):
    form, scale = (">H", 257) if bits == 16 else (">B", 1)
    rows = [[sample * scale for sample in row] for row in rows]
    if compression == PREDICTED:
        rows = [[(b - a) % (1 << bits) for a, b in zip([0] + row, row)] for row in rows]
    rows = [b"".join(struct.pack(form, sample) for sample in row) for row in rows]
    if compression == RLE:
        rows = [bytes([257 - len(row) & 255, row[0]]) if len(set(row)) == 1 else bytes([128, len(row) - 1]) + row for row in rows]
        rows = [struct.pack(">I" if large else ">H", len(row)) for row in rows] + rows
    data = b"".join(rows)
    return struct.pack(">H", compression) + (zlib.compress(data) if compression >= ZIP else data)


def layer(name, rows=(), at=(0, 0), mode=b"norm", opacity=255, hidden=False, clipped=False, mask=None, more=b""):
    """`mask` is (x, y, rows of levels, the level outside them, flags)."""
    def write(compression, bits, large):
        planes = {number: [[pixel[number] for pixel in row] for row in rows] for number in (-1, 0, 1, 2)}
        if mask:
            planes[-2] = mask[2]
        channels = {number: packed(plane, compression, bits, large) for number, plane in planes.items()}
        mask_data = rect(*mask[:3]) + bytes([*mask[3:], 0, 0]) if mask else b""
        unicode = tagged(b"luni", struct.pack(">I", len(name)) + name.encode("utf-16-be"))
        record = (rect(*at, rows) + struct.pack(">H", len(channels))
                  + b"".join(struct.pack(">hQ" if large else ">hI", number, len(data)) for number, data in channels.items())
                  + b"8BIM" + mode + bytes([opacity, clipped, 2 * hidden, 0])
                  + sized(sized(mask_data) + sized(b"") + b"\1?\0\0" + unicode + more))
        return record, b"".join(channels.values())

    return [write]


def group(name, members, mode=b"pass", **options):
    return (layer("</Layer group>", more=tagged(b"lsct", struct.pack(">I", 3))) + members
            + layer(name, more=tagged(b"lsct", struct.pack(">I", 1) + b"8BIM" + mode), **options))


def psd(size, layers, compression=RLE, bits=8, large=False, colour_mode=3, whole=b"\0\0"):
    """The layers are listed from the back."""
    wide = ">Q" if large else ">I"
    written = [write(compression, bits, large) for write in layers]
    info = sized(struct.pack(">h", -len(layers)) + b"".join(part for parts in zip(*written) for part in parts), wide)
    section = info + bytes(4) if bits == 8 else sized(b"", wide) + bytes(4) + b"8BIMLr16" + info
    return (struct.pack(">4sH6xHIIHH", b"8BPS", 1 + large, 3, size[1], size[0], bits, colour_mode) + bytes(8)
            + sized(section if layers else b"", wide) + whole)
