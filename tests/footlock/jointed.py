"""Draws walks of a figure with knees and boots, among things that could pass for feet. Every step is known."""

import math
import random

from PIL import Image, ImageChops, ImageDraw
from walks import Walk

STYLES = ["boots", "tilted", "soft", "chunky", "dithered", "limp", "hop", "beast"]
STYLES += ["skirt", "shadow", "tail", "sword", "staff", "dust"]


def legs_of(style, count, height, stance):
    """For each leg: the frame in which it lands, how many it stays down for, and how far ahead its hip is."""
    half = count // 2
    if style == "hop":
        return [(0, half + 1, 0)]
    if style == "limp":
        return [(0, min(stance + 1, count - 1), 0), (half + 1, stance - 1, 0)]
    if style == "beast":
        return [(lands + lag, stance, hip) for lag, hip in ((0, height // 2), (count // 4, -height // 2)) for lands in (0, half)]
    return [(0, stance, 0), (half, stance, 0)]


def ankle_path(steps, lands, stance, lift):
    """(x, height) in each frame. The lifted foot eases forwards along an arch."""
    count = len(steps)
    behind = [sum(steps[(lands + i) % count] for i in range(1, frames + 1)) for frames in range(stance)]
    path = [(behind[-1] // 2 - travelled, 0) for travelled in behind]
    for i in range(1, count - stance + 1):
        share = i / (count - stance + 1)
        x = path[stance - 1][0] + behind[-1] * share * share * (3 - 2 * share)
        path.append((round(x), max(1, round(lift * math.sin(math.pi * share)))))
    return [path[(frame - lands) % count] for frame in range(count)]


class Pen:
    """Draws from the point on the ground below the hips, with y upwards, `scale` times too large."""

    def __init__(self, height, scale):
        self.height, self.scale = height, scale
        self.size = (3 * height, height + 12)
        self.picture = Image.new("RGBA", (self.size[0] * scale, self.size[1] * scale))
        self.draw = ImageDraw.Draw(self.picture)

    def place(self, points):
        return [(round((self.size[0] // 2 + x) * self.scale), round((self.height + 4 - y) * self.scale) - 1) for x, y in points]

    def line(self, points, colour, width):
        self.draw.line(self.place(points), colour, max(1, width) * self.scale, joint="curve")

    def polygon(self, points, colour):
        self.draw.polygon(self.place(points), colour)


def draw_leg(pen, hip, ankle, boot, tilt, shade):
    length, thickness = boot
    top = (ankle[0], ankle[1] + thickness)
    span = math.dist(hip, top)
    bend = math.sqrt(max(0, (pen.height / 4) ** 2 - span * span / 4)) / span
    knee = ((hip[0] + top[0]) / 2 + bend * (hip[1] - top[1]), (hip[1] + top[1]) / 2 + bend * (top[0] - hip[0]))
    pen.line([hip, knee, top], tuple(int(shade * c) for c in (60, 90, 170)), max(2, pen.height // 13))
    outline = [(0, 0), (length - 1, 0), (length - 1, thickness // 2), (length // 2, thickness)]
    outline += [(length // 2, 2 * thickness), (0, 2 * thickness)]
    sine, cosine = math.sin(tilt), math.cos(tilt)
    turned = [(x * cosine + y * sine - length // 3, y * cosine - x * sine) for x, y in outline]
    lowest = min(y for _, y in turned)
    pen.polygon([(ankle[0] + x, ankle[1] + y - lowest) for x, y in turned], tuple(int(shade * c) for c in (130, 80, 40)))


def draw_behind(pen, style, hips, phase):
    height = pen.height
    if style == "shadow":
        pen.draw.ellipse(pen.place([(-0.4 * height, 2), (0.4 * height, -4)]), (20, 20, 20))
    elif style == "tail":
        tip = (height * (0.08 * math.sin(phase) - 0.6), 2 + round(math.cos(phase)))
        pen.line([(0, hips), (-0.35 * height, 0.2 * height), tip], (90, 140, 60), max(2, height // 20))
    elif style == "sword":
        tip = (height * (0.45 + 0.12 * math.sin(phase)), 1 - round(2 * math.cos(phase)))
        pen.line([(0, hips + 0.1 * height), tip], (200, 200, 220), height // 30)
    elif style == "staff":
        pen.line([(height // 2, height), (height // 2, 0)], (90, 60, 30), 2)


def draw_in_front(pen, style, hips, hem, chance):
    height = pen.height
    wide = height * (0.6 if style == "beast" else 0.12)
    pen.draw.rectangle(pen.place([(-wide, 0.8 * height), (wide, hips)]), (160, 40, 60))
    pen.draw.ellipse(pen.place([(-0.1 * height, height), (0.13 * height, 0.78 * height)]), "tan")
    if style == "skirt":
        corners = [(side * height + chance.randint(-1, 1), hem) for side in (0.25, -0.3)]
        pen.polygon([(-wide, hips), (wide, hips), *corners], (90, 40, 120))
    for _ in range(3 if style == "dust" else 0):
        x, y = -height * chance.uniform(0.3, 0.7), chance.randint(0, 3)
        pen.draw.rectangle(pen.place([(x, y + 1), (x + chance.randint(0, 2), y)]), (190, 180, 150))


def dither(picture):
    """A checker that stays put on the screen while the feet move under it."""
    width, height = picture.size
    checker = Image.frombytes("L", picture.size, bytes(30 * ((x + y) % 2) for y in range(height) for x in range(width)))
    return ImageChops.add(picture, Image.merge("RGBA", [checker] * 3 + [Image.new("L", picture.size)]))


def make_walk(seed, style, standing=False):
    chance = random.Random(f"{seed} {style}")
    height, count = chance.choice([28, 40, 56, 80, 120, 180]), chance.choice([6, 8, 8, 10, 12, 16])
    scale, zoom = 4 if style == "soft" else 1, chance.choice([2, 3]) if style == "chunky" else 1
    usual = height * chance.uniform(0.6, 1.1) / count
    steps = [max(1, round(scale * usual * chance.uniform(0.4, 1.6)) / scale) for _ in range(count)]
    legs = legs_of(style, count, height, count // 2 + chance.choice([1, 1, 2 if count > 6 else 1]))
    lift, start = max(2, height * chance.uniform(0.04, 0.14)), chance.randrange(count)
    paths = [ankle_path(steps, lands + start, stance, lift) for lands, stance, _ in legs]
    if standing:
        steps, paths = [0] * count, [[(side * (height // 9), 0)] * count for side in (-1, 1)]
    boot = (max(4, round(height * chance.uniform(0.12, 0.2))), max(2, height // 16))
    far_shade = chance.choice([1, 0.65, 0.65])

    pictures = []
    for frame in range(count):
        pen = Pen(height, scale)
        hips = 0.45 * height - (frame % (count // 2) == 0)
        draw_behind(pen, style, hips, 2 * math.pi * frame / count)
        for index, ((_, _, hip), path) in enumerate(zip(legs, paths)):
            x, up = path[frame]
            tilt = chance.uniform(-0.1, 0.6) if style == "tilted" and up else 0
            draw_leg(pen, (hip, hips), (hip + x, up), boot, tilt, 1 if index % 2 else far_shade)
        draw_in_front(pen, style, hips, boot[1], chance)
        picture = pen.picture.resize(pen.size, Image.Resampling.LANCZOS)
        picture = picture.resize((zoom * pen.size[0], zoom * pen.size[1]), Image.Resampling.NEAREST)
        pictures.append(dither(picture) if style == "dithered" else picture)
    planted = [any(path[i][1] == path[i - 1][1] == 0 for path in paths) for i in range(count)]
    return Walk(pictures, [zoom * step for step in steps], planted)
