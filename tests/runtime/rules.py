"""The rules of behaviour written out a second time, as plainly as can be, to check the runtime against.

It shares nothing with the runtime: angles are floats, times count down, and smooth motion is added piece by piece.
"""

import json
import math

SAME_ANGLE = 0.001
CURVES = {
    "slide": lambda u: u,
    "accelerate": lambda u: u * u,
    "decelerate": lambda u: 1 - (1 - u) ** 2,
    "sine": lambda u: (1 - math.cos(math.pi * u)) / 2,
}


def whole(ticks):
    return math.floor(ticks + 0.501)


def ticks(ms):
    return whole(ms * 90)


def turn_between(start, end):
    turn = (end - start) % 360
    return turn - 360 if turn > 180 + SAME_ANGLE else turn


def rotated(offset, degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [offset[0] * cos - offset[1] * sin, offset[0] * sin + offset[1] * cos, offset[2]]


class Actor:
    def __init__(self, project):
        self.project = dict(project)
        self.actions = {action["name"]: action for action in project["actions"]}
        count = project.get("maxFacing", 1)
        self.angles = [(project.get("firstFacing", 0) + k * 360 / count) % 360 for k in range(count)]
        self.now, self.position, self.trace = 0, [0, 0, 0], []
        self.facing, self.heading, self.wanted, self.may_turn_at = 0, self.angles[0], self.angles[0], 0
        self.waiting = self.held = self.held_at = self.activity = None
        self.tweens = {name: (value, value, 0, 1, "slide") for name, value in dict(alpha=1, scale=1, rotation=0).items()}
        self.start_action(project["actions"][0]["name"])

    # Turning

    def try_turning(self):
        if self.action.get("lockFacing") or self.now < self.may_turn_at:
            return
        step, wait = self.project.get("directionQuantityOfChange", 0), ticks(self.project.get("directionRateOfChange", 0))
        changed = False
        while abs(turn := turn_between(self.heading, self.wanted)) > step / 2 + SAME_ANGLE and not (changed and wait):
            self.heading = (self.heading + (math.copysign(step, turn) if step else turn)) % 360
            changed = True
        if changed:
            self.may_turn_at = self.now + wait
            facings = range(len(self.angles))
            for angle in self.heading, self.angles[self.facing]:
                gaps = {k: abs(turn_between(angle, self.angles[k])) for k in facings}
                facings = [k for k in facings if gaps[k] <= min(gaps.values()) + SAME_ANGLE]
            self.facing = facings[0]

    def steer(self, angle):
        self.wanted = float(angle) % 360
        self.try_turning()

    # Motion

    def offset_of(self, frame, facing):
        if str(facing) in frame.get("facingOffsets", {}):
            return frame["facingOffsets"][str(facing)]
        if facing in self.project.get("mirrored", []):
            source = min(range(len(self.angles)), key=lambda k: abs(turn_between(self.angles[k], 180 - self.angles[facing])))
            x, y, z = self.offset_of(frame, source)
            return [-x, y, z]
        return rotated(frame.get("offset", [0, 0, 0]), self.angles[facing])

    def take_scale(self):
        project, cycle = self.project, self.action["frames"][self.action.get("loopFrom", 0) :]
        length = sum(math.hypot(*self.offset_of(frame, self.facing)) for frame in cycle)
        drawn = length * 90000 / sum(ticks(frame["duration"]) for frame in cycle)
        self.scale = 1 + project.get("varySpeed", 0)
        if self.action.get("fixedSpeed"):
            self.scale = 1
        elif self.action.get("loop") and drawn > 0:
            target = (drawn if project.get("speed") is None else project["speed"]) * self.scale
            most = math.inf if project.get("maxSpeed") is None else project["maxSpeed"]
            self.scale = min(max(target, project.get("minSpeed", 0)), most) / drawn
        self.duration = ticks(self.frame["duration"])
        if project.get("pace") == "cadence":
            self.duration, self.scale = max(whole(self.duration / max(self.scale, 0.01)), 90), 1

    def move(self, share):
        offset = self.offset_of(self.frame, self.facing)
        if not self.project.get("movesOrtho", True):
            offset = rotated(offset, self.heading - self.angles[self.facing])
        self.position = [at + part * self.scale * share for at, part in zip(self.position, offset)]

    def is_smooth(self):
        return self.action.get("motion", self.project.get("motion")) == "smooth"

    def set(self, key, value):
        self.project[key] = json.loads(value)
        old = self.duration
        if key != "movesOrtho":
            self.take_scale()
        if self.left is not None and self.duration != old:
            self.left = max(whole(self.left * self.duration / old), 1)

    # Actions

    def start_action(self, name, frame=0):
        self.action = self.actions[name]
        self.try_turning()
        self.enter(frame)

    def enter(self, index):
        self.index, self.frame = index, self.action["frames"][index]
        self.take_scale()
        self.left = self.duration
        if not self.is_smooth():
            self.move(1)
        self.trace += [{"t": self.now / 90, "event": name} for name in self.frame.get("events", [])]
        if not (self.waiting and self.now < self.waiting[1] and self.try_waiting()):
            self.try_held()

    def match(self, name, held):
        current = self.action["name"]
        for branch in self.frame.get("branches", []) + self.action.get("branches", []):
            if isinstance(branch, str) and branch[0] in "@*":
                if name in self.actions and name != current:
                    if branch == "*" or branch[1:] in self.actions[name].get("groups", []):
                        return name, 0
                continue
            branch = {"on": branch, "to": branch} if isinstance(branch, str) else branch
            if branch["on"] == name and not (held and branch["to"] == current):
                return branch["to"], branch.get("frame", 0)
        return None

    def play(self, name, frame=0):
        self.activity = None
        self.start_action(name, frame)

    def try_waiting(self):
        if match := self.match(self.waiting[0], held=False):
            self.waiting = None
            self.play(*match)
        return match

    def try_held(self):
        if self.held and self.held_at != self.now and (match := self.match(self.held, held=True)):
            self.held_at = self.now
            self.play(*match)

    def request(self, name):
        self.waiting = name, self.now + ticks(self.project.get("inputBuffer", 0))
        self.try_waiting()

    def hold(self, name):
        self.held, self.held_at = name, None
        self.try_held()

    def release(self):
        self.held = None

    def collide(self, kind):
        ignored = self.frame.get("ignoresCollision") or []
        tables = self.action.get("onCollision", {}), self.project.get("onCollision", {})
        entries = [table[key] for table in tables for key in (kind, "*") if key in table]
        if ignored is not True and kind not in ignored and entries and entries[0]:
            self.play(entries[0])

    def end_frame(self):
        if self.index + 1 < len(self.action["frames"]):
            return self.enter(self.index + 1)
        self.left = None
        if self.activity and self.step_end is None:
            self.passes -= 1
            if self.passes:
                return self.start_action(self.action["name"])
            if self.next_step():
                return None
        if self.action.get("loop"):
            return self.enter(self.action.get("loopFrom", 0))
        return self.start_action(self.action["next"]) if "next" in self.action else None

    # Activities and tweens

    def start(self, name):
        self.waiting = self.held = None
        self.activity, self.step = next(a for a in self.project["activities"] if a["name"] == name), -1
        self.next_step()

    def next_step(self):
        steps = self.activity["steps"]
        while self.step + 1 < len(steps) or self.activity.get("loop"):
            self.step = (self.step + 1) % len(steps)
            step = steps[self.step]
            if "play" in step:
                self.passes, self.step_end = step.get("times", 1), self.now + ticks(step["for"]) if "for" in step else None
                self.start_action(step["play"])
                return True
            if "event" in step:
                self.trace.append({"t": self.now / 90, "event": step["event"]})
            elif "tween" in step:
                self.tween(step["tween"], step["to"], step["duration"], step.get("curve", "slide"))
            else:
                self.steer(step["face"] if "face" in step else self.wanted + step["turn"])
        self.activity = None
        return False

    def value(self, name):
        start, end, began, duration, curve = self.tweens[name]
        return start + (end - start) * CURVES[curve](min((self.now - began) / duration, 1))

    def tween(self, name, to, duration, curve="slide"):
        self.tweens[name] = self.value(name), float(to), self.now, ticks(float(duration)), curve

    # Time

    def advance_to(self, end):
        while self.now < end:
            dues = [end, self.may_turn_at, self.activity and self.step_end, self.left and self.now + self.left]
            step = min(due for due in dues if due and due > self.now) - self.now
            self.now += step
            if self.left is not None:
                self.left -= step
                if self.is_smooth():
                    self.move(step / self.duration)
            self.try_turning()
            if self.activity and self.step_end == self.now:
                self.next_step()
            if self.left == 0:
                self.end_frame()

    def print(self):
        direction = self.angles[self.facing] if self.project.get("movesOrtho", True) else self.heading
        self.trace.append(
            {"t": self.now / 90, "action": self.action["name"], "frame": self.index, "facing": self.facing}
            | {"direction": 0 if direction > 360 - SAME_ANGLE else direction}
            | dict(zip("xyz", self.position))
            | {name: self.value(name) for name in self.tweens}
        )


def simulate(project, script):
    actor = Actor(project)
    for words in filter(None, (line.split("#")[0].split() for line in script.splitlines())):
        actor.advance_to(ticks(float(words[0])))
        getattr(actor, words[1])(*words[2:])
    return actor.trace
