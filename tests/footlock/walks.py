"""Draws walks on the spot whose every step is known, in many sizes and styles."""

import random
from dataclasses import dataclass

from PIL import Image, ImageDraw

STYLES = ["blocks", "twin blocks", "shoes", "round", "smooth", "three-quarter", "rolling", "run"]


@dataclass
class Walk:
    pictures: list
    steps: list  # the travel on entering each frame
    planted: list  # whether one foot is on the ground both in that frame and in the one before


def foot_path(steps, lands, stance, lift, chance):
    """(x, height, share of the stance or None) in each frame, for a foot that is down for `stance` frames."""
    count = len(steps)
    reach = sum(steps[(lands + i) % count] for i in range(1, stance))
    front = reach // 2 + chance.randint(-1, 1)
    path = [None] * count
    x = front
    for i in range(stance):
        x -= steps[(lands + i) % count] if i else 0
        path[(lands + i) % count] = (x, 0, i / max(stance - 1, 1))
    arched = chance.random() < 0.6
    for i in range(stance, count):
        share = (i - stance + 1) / (count - stance + 1)
        height = max(1, round(lift * 4 * share * (1 - share))) if arched and lift else lift
        path[(lands + i) % count] = (round(x + (front - x) * share), height, None)
    return path


def draw_foot(draw, style, box, colour, share, scale):
    left, top, right, bottom = box
    if style == "rolling" and share in (0, 1):
        rise = (bottom - top) * 0.9
        heel, toe = (bottom, bottom - rise) if share == 0 else (bottom - rise, bottom)
        flat = (left + 1, bottom) if share == 0 else (right - 1, bottom)
        thick = bottom - top
        draw.polygon([(left, heel), flat, (right, toe), (right, toe - thick), (left, heel - thick)], colour)
    elif style == "round":
        draw.ellipse(box, colour, (20, 20, 30))
    elif style in ("shoes", "smooth", "three-quarter"):
        draw.rounded_rectangle(box, (bottom - top) // 2, colour, (20, 20, 30), scale)
        draw.line([(left + 2 * scale, top + scale), ((left + right) // 2, top + scale)], (230, 220, 200), scale)
    else:
        draw.rectangle(box, colour)


def make_walk(seed, style, leftwards=False, least_lift=1):
    chance = random.Random(f"{seed} {style}")
    height = chance.choice([24, 32, 48, 64, 96, 160, 240])
    count = chance.choice([8, 10, 12] if style == "run" else [6, 8, 8, 10, 12, 16])
    usual = height * chance.uniform(0.7, 1.3) / count
    steps = [max(1, round(usual * chance.uniform(0.35, 1.65))) for _ in range(count)]
    overlap = {"run": -1, "rolling": 1}.get(style, chance.choice([0, 1, 1, 2 if count > 6 else 1]))
    lift = max(least_lift, chance.choice([1, 2, max(2, height // 12), max(3, height // 7)]))
    lift *= style != "shuffle"
    far_rise = max(1, height // 32) if style == "three-quarter" else 0
    start = chance.randrange(count)
    feet = [foot_path(steps, start + i * count // 2, count // 2 + overlap, lift + far_rise, chance) for i in (0, 1)]
    colours = [(70, 50, 40)] * 2 if style == "twin blocks" else [(70, 50, 40), (150, 100, 60)]
    length, thickness = max(3, round(height * chance.uniform(0.08, 0.22))), max(3, height // chance.randint(10, 20))
    scale = 4 if style == "smooth" else 1
    size = (2 * height, height + chance.randint(8, 20))
    centre, ground = height + chance.randint(-4, 4), size[1] - chance.randint(0, 5)
    has_legs = "blocks" not in style or chance.random() < 0.6

    def box(left, top, right, bottom):
        return (left * scale, top * scale, right * scale - 1, bottom * scale - 1)

    pictures = []
    for frame in range(count):
        picture = Image.new("RGBA", (size[0] * scale, size[1] * scale))
        draw = ImageDraw.Draw(picture)
        if style == "shoes":
            draw.ellipse(box(centre - height // 3, ground - 3, centre + height // 3, ground + 3), (0, 0, 0, 90))
        hips = ground - height * 2 // 5 + frame % 2
        for side, path in enumerate(feet):
            x, up, share = path[frame]
            left, sole = centre + x - length // 3, ground - up - (far_rise if side == 0 else 0)
            if has_legs:
                leg = [(centre * scale, hips * scale), ((centre + x) * scale, (sole - thickness) * scale)]
                draw.line(leg, (40, 60 + 30 * side, 140), max(1, height // 16) * scale)
            draw_foot(draw, style, box(left, sole - thickness, left + length, sole), colours[side], share, scale)
        draw.rectangle(box(centre - height // 8, ground - height * 3 // 4, centre + height // 8, hips), (190, 60, 60))
        draw.ellipse(box(centre - height // 8, ground - height, centre + height // 6, hips - height // 3), "wheat")
        picture = picture.resize(size, Image.Resampling.BOX)
        pictures.append(picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if leftwards else picture)
    planted = [any(path[i][2] is not None and path[i - 1][2] is not None for path in feet) for i in range(count)]
    return Walk(pictures, [-step if leftwards else step for step in steps], planted)


def as_grid(pictures, columns):
    width, height = pictures[0].size
    sheet = Image.new("RGBA", (width * columns, height * -(-len(pictures) // columns)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % columns * width, index // columns * height))
    return sheet
