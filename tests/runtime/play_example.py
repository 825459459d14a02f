"""play_example.py STEPS GAME CHARACTER: presses an example's keys, and waits for each line that it should print."""

import json
import re
import signal
import subprocess
import sys

steps, *command = sys.argv[1:]
signal.alarm(120)
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
    while "Pantin" not in subprocess.run(["xdotool", "sleep", "0.1", "getactivewindow", "getwindowname"], capture_output=True, text=True).stdout:
        assert game.poll() is None
    for keys, expected in json.loads(steps):
        subprocess.run(["xdotool", *keys.split()], check=True)
        print(next(line for line in game.stdout if re.match(expected, line)), end="", flush=True)
    subprocess.run(["xdotool", "key", "Escape"], check=True)
    game.communicate()
sys.exit(game.returncode)
