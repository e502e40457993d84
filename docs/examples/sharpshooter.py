#!/usr/bin/env python3
"""An outside player for Hexfront: takes its best shot, or else walks to an objective.

    hexfront-cli match mortain --players "exec:python3 sharpshooter.py,random" --swap
"""
import json
import sys


def distances(goals, neighbours):
    """How many hexes each hex is from the nearest goal."""
    found = dict.fromkeys(goals, 0)
    queue = list(goals)
    for here in queue:
        for there in neighbours[here]:
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def value(choice, hexes, distance):
    if choice["action"] == "fire":
        return 100 * choice["hits"] / choice["cards"]
    if choice["action"] in ("place", "move"):
        before = distance.get(hexes[choice["unit"]], 99)
        after = distance.get(choice["to"], 99)
        return 10 / (1 + after) if after < before else -1
    return 0 if choice["action"] == "pass" else -1


for line in sys.stdin:
    request = json.loads(line)
    if "scenario" in request:
        neighbours = {h["name"]: h["neighbours"] for h in request["scenario"]["hexes"]}
    view = request["view"]
    wanted = [o["hex"] for o in view["objectives"] if o["holder"] != view["side"]]
    distance = distances(wanted or [o["hex"] for o in view["objectives"]], neighbours)
    hexes = {unit["id"]: unit["hex"] for unit in view["units"]}
    values = [value(choice, hexes, distance) for choice in request["choices"]]
    print(values.index(max(values)), flush=True)
