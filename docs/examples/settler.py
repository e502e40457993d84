#!/usr/bin/env python3
"""An outside player for conquest: builds troops, explores, and takes every town it can walk to.

    hexfront-cli generate -o world.xml
    hexfront-cli play world.xml --players "exec:python3 settler.py,recruit"
"""
import functools
import json
import sys

units, foreign, terrain = {}, {}, {}


def update(known, changes):
    for key, value in changes.items():
        if value is None:
            del known[key]
        else:
            known[key] = value


@functools.cache
def neighbours(name):
    digits, width = board["digits"], board["width"]
    x, y = int(name[:digits]), int(name[digits:])
    steps = board["odd_rows" if y % 2 else "even_rows"].values()
    return [f"{(x + dx) % width:0{digits}}{y + dy:0{digits}}"
            for dx, dy in steps if 0 < y + dy < board["height"] - 1]


@functools.cache
def distances(kind):
    """How far each hex is, for this type of unit, from something to take or, failing that, to see."""
    figures = types[kind]
    prizes = [name for name, other in foreign.items() if figures["capture"][other["type"]]]
    ground = {name for name, there in terrain.items() if figures["moves"][there] >= 0}
    unknown = [name for here in sorted(ground) for name in neighbours(here) if name not in terrain]
    found = {}
    for goals in prizes, unknown:
        found.update(dict.fromkeys(goals, 0))
        queue = list(goals)
        for here in queue:
            for there in neighbours(here):
                if there in ground and there not in found:
                    found[there] = found[here] + 1
                    queue.append(there)
    return found


def value(choice):
    if choice["action"] == "end-turn":
        return -2
    unit = units[choice["unit"]]
    if choice["action"] == "build" and choice["type"] and types[unit["type"]]["maker"]:
        return sum(types[choice["type"]]["capture"].values()) / choice["time"]
    if choice.get("effect") == "attack":
        odds = choice["odds"]
        return 2 * odds["capture"] + odds["hit"] - odds["counter"] / 2
    if choice.get("effect") in ("move", "board"):
        distance = distances(unit["type"])
        return 1 if distance.get(choice["hex"], 999) < distance.get(unit["hex"], 999) else -1
    return 0 if choice["action"] == "order" else -1


for line in sys.stdin:
    request = json.loads(line)
    if "scenario" in request:
        board, types = request["scenario"]["map"], request["scenario"]["period"]["units"]
    view = request["view"]
    update(units, view["units"])
    update(foreign, view["foreign"])
    update(terrain, view["terrain"])
    best = max(request["choices"], key=value)
    if best["action"] == "end-turn":
        distances.cache_clear()
    print(json.dumps(best), flush=True)
