#!/usr/bin/env python3
"""limits.py CLI MODE: files at and past the limits, given to hexfront-cli.

check     each file past a limit is refused with its cause (TAP)
refusals  the same under a cap of 1 GB, with the time and memory of each
growth    time and memory at a large size, and at ten times that
"""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
BATTLE, WORLD, SAVE, PERIOD, MAP = (
    (FIXTURES / name).read_text(encoding="utf-8")
    for name in ("scenario-format-1.xml", "world-format-1.xml", "world-save-format-1.hexsave",
                 "raiders.per", "raid.scn"))
CARD_UNIT = ('<unit id="u{}" side="blue" name="" class="soft" at="0200">'
             '<step anti-armor="1" anti-infantry="1"/></unit>')
MIB = 1 << 20
CAP = 10**9
LONG_NAME = "limit of 255 characters"
LONG_PROSE = "limit of 50000 characters"


class Outcome(NamedTuple):
    status: int
    errors: str
    seconds: float
    megabytes: float


class Excess(NamedTuple):
    what: str
    file: str
    text: Callable[[], str]
    cause: str


def run(*arguments: str) -> Outcome:
    """Runs the CLI from a fresh interpreter, since a child starts with its parent's peak memory."""
    done = subprocess.run([sys.executable, "-S", __file__, CLI, "run", *arguments],
                          capture_output=True, encoding="utf-8", errors="replace", check=True)
    status, seconds, megabytes = done.stdout.split()
    return Outcome(int(status), done.stderr, float(seconds), float(megabytes))


def run_capped(arguments: list[str]) -> bool:
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    status = subprocess.run([CLI, *arguments], stdout=subprocess.DEVNULL, check=False).returncode
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
    return True


def write(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def reading(file: str) -> list[str]:
    return ["import", file, "-o", "out.xml"] if file.endswith((".per", ".scn")) else ["validate", file]


def before(text: str, anchor: str, addition: str) -> str:
    assert anchor in text
    return text.replace(anchor, addition + anchor, 1)


def after(text: str, anchor: str, addition: str) -> str:
    assert anchor in text
    return text.replace(anchor, anchor + addition, 1)


def long_names(file: str, text: str, *anchors: str) -> Iterator[Excess]:
    """One for each anchor in each kind of line that has it."""
    for anchor in anchors:
        lines = {line.split()[0].split(">")[0].lstrip("<"): line for line in text.splitlines() if anchor in line}
        assert lines
        for kind, line in lines.items():
            longer = text.replace(line, after(line, anchor, "é" * 256), 1)
            yield Excess(f"a long text at {kind} {anchor.strip()}", file, partial(str, longer), LONG_NAME)


def numbered(pattern: str, count: int) -> str:
    return "".join(map(pattern.format, range(count)))


def including(name: str) -> str:
    return f"Xconq 1 ------\n{name}\n"


def entities() -> str:
    nested = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
    return before(BATTLE, "<scenario ", f'<!DOCTYPE scenario [<!ENTITY e0 "ha">{nested}]>').replace(
        "<title>", "<title>&e12;")


def chain(length: int, padding: int) -> str:
    for i in range(length):
        write(f"link{i}.per", including(f"link{i + 1}.per") + " " * padding)
    return including("link0.per")


def cycle() -> str:
    write("other.scn", including("a.scn"))
    return including("other.scn")


def link_to_elsewhere() -> str:
    os.symlink(FIXTURES / "raiders.per", "link.per")
    return including("link.per")


EXCESSES = [
    Excess("entity expansion", "a.xml", entities, "DOCTYPE is not allowed"),
    Excess("a million nested elements", "a.xml",
           lambda: before(BATTLE, "<title>", "<a>" * 10**6), "nested too deeply"),
    Excess("a file of 25 MiB", "a.xml", lambda: BATTLE + " " * 25 * MIB, "limit of 24 MiB"),
    Excess("five million tags", "a.xml",
           lambda: before(BATTLE, "<title>", "<a/>" * 5 * 10**6), "tags and attributes"),
    Excess("a million different names", "a.xml",
           lambda: before(BATTLE, "<title>", numbered("<a{}/>", 10**6)), "different names"),
    Excess("100,000 attributes", "a.xml",
           lambda: before(BATTLE, " rules=", numbered(' a{}=""', 10**5)), "too many attributes"),
    Excess("300 attributes", "a.xml",
           lambda: before(BATTLE, " rules=", numbered(' a{}=""', 300)), "too many attributes"),
    Excess("90,000 namespaces", "a.xml",
           lambda: before(BATTLE, " rules=", numbered(' xmlns:a{}="a:b"', 90000)), "too many attributes"),
    Excess("three million comments", "a.xml",
           lambda: before(BATTLE, "<title>", "<!---->" * 3 * 10**6), "tags and attributes"),
    Excess("20 MiB of bad syntax", "a.xml",
           lambda: before(BATTLE, "<title>", "&" * 20 * MIB), "cannot stand alone"),
    Excess("a road of 8 MiB", "a.xml",
           lambda: before(BATTLE, "</road>", " 1" * 4 * MIB), "limit of 4 MiB"),
    Excess("9,000 card units", "a.xml",
           lambda: before(BATTLE, "</units>", numbered(CARD_UNIT, 9000)), "limit of 128"),
    Excess("100,000 card units", "a.xml",
           lambda: before(BATTLE, "</units>", numbered(CARD_UNIT, 10**5)), "far more <step>"),
    Excess("a million rows", "a.xml",
           lambda: before(BATTLE, "<row>", "<row>.....</row>" * 10**6), "far more <row>"),
    Excess("300,000 terrain types", "a.xml", lambda: before(WORLD, "<domain", numbered(
        '<terrain-type id="t{}" name="" letter="t"/>', 300000)), "far more <terrain-type>"),
    Excess("a million paragraphs", "a.xml",
           lambda: before(BATTLE, "<p>", "<p>Advance.</p>" * 10**6), "far more <p>"),
    Excess("a long briefing", "a.xml",
           lambda: before(BATTLE, "<p>", "<p>Advance.</p>" * 12000), LONG_PROSE),
    Excess("long notes", "a.xml", lambda: after(WORLD, "<note>", "x" * 10**5), LONG_PROSE),
    Excess("a long list of names", "a.xml",
           lambda: before(WORLD, "<note>", "<unit-name>Brenne</unit-name>" * 15000), LONG_PROSE),
    Excess("a stance given twice", "a.xml", lambda: before(
        WORLD, "<turns", '<stance side="blue" towards="green" is="war"/>'), "An earlier <stance>"),
    Excess("a standing order given twice", "a.hexsave", lambda: before(
        SAVE, "<standing", '<standing in="0" type="boat" order="explore" turns="9"/>'), "contradicts"),
    Excess("a map 1,025 wide", "a.xml",
           lambda: WORLD.replace('columns="12"', 'columns="1025"'), "1024 hexes a side"),
    Excess("a map of 501,000 hexes", "a.xml",
           lambda: WORLD.replace('columns="12" rows="7"', 'columns="1000" rows="501"'), "500000 in all"),
    Excess("50,001 units", "a.xml",
           lambda: before(WORLD, "</units>", '<unit type="boat" hex="0101"/>' * 49991), "limit of 50000"),
    Excess("500,000 units", "a.xml",
           lambda: before(WORLD, "</units>", '<unit type="boat" hex="0101"/>' * 500000), "at most 50000"),
    Excess("65 unit types", "a.xml", lambda: before(WORLD, "<resource-type", numbered(
        '<unit-type id="u{}" name="" letter="u"/>', 60)), "limit of 64"),
    Excess("a saved unit numbered a billion", "a.hexsave",
           lambda: SAVE.replace('<unit id="96"', '<unit id="1000000000"'), "from 0 to 800000"),
    Excess("a saved map of a billion hexes", "a.hexsave",
           lambda: SAVE.replace("16:.", "1000000000:."), "contradicts"),
    Excess("an include cycle", "a.scn", cycle, "include itself"),
    Excess("an include in the parent folder", "a.scn", lambda: including("../a.per"), "another folder"),
    Excess("an include by its full path", "a.scn",
           lambda: including(str(FIXTURES / "raiders.per")), "another folder"),
    Excess("an include through a link", "a.scn", link_to_elsewhere, "another folder"),
    Excess("includes 40 deep", "a.scn", lambda: chain(40, 0), "limit of 32"),
    Excess("includes of 26 MiB in all", "a.scn", lambda: chain(2, 13 * MIB), "limit of 24 MiB"),
    Excess("an Xconq map 100,000 wide", "a.scn",
           lambda: MAP.replace("Map 12", "Map 100000"), "1024 hexes a side"),
    Excess("a million Xconq units", "a.scn",
           lambda: MAP.replace("Units 10", "Units 1000000"), "at most 50000 units"),
    Excess("65 terrain types", "a.per",
           lambda: before(PERIOD, "; The world", '"x" "x" "" ttype\n' * 62), "limit of 64"),
    Excess("a million open vectors", "a.per",
           lambda: before(PERIOD, "; The world", "[ " * 10**6), "too large to read"),
    Excess("a period of 20 MiB", "a.per",
           lambda: before(PERIOD, "; The world", "1 s multi-part\n" * (20 * MIB // 15)), "too large to read"),
    Excess("a period that places 100,000 units", "a.per",
           lambda: before(PERIOD, "; Mishaps", "25000 [ s b ] in-country\n"), "at most 50000 units"),
    Excess("a period's long notes", "a.per", lambda: after(PERIOD, "begin{notes}\n", "x " * 10**5), LONG_PROSE),
    Excess("a period's long list of names", "a.per",
           lambda: before(PERIOD, "; The world", '"Brenne" uname\n' * 15000), LONG_PROSE),
    Excess("an Xconq map's long notes", "a.scn",
           lambda: "Xconq 0 ------ A;\n" + "x " * 10**5 + "\n.\n", LONG_PROSE),
    *long_names("a.xml", BATTLE, "<title>", "<summary>", "<author>", "<turn>", ' name="', ' label="'),
    *long_names("a.xml", WORLD, "<side-name>", "<unit-name>", '"period-name">', ' name="', ' help="'),
    *long_names("a.per", PERIOD, '"s" "'),
    *long_names("a.scn", MAP, "A raid", "Red*", "@ Bren"),
]


def check() -> bool:
    passed = True
    print(f"1..{len(EXCESSES)}")
    for number, excess in enumerate(EXCESSES, 1):
        done = subprocess.run([CLI, *reading(write(excess.file, excess.text()))], capture_output=True,
                              encoding="utf-8", errors="replace", check=False)
        refused = done.returncode == 1 and excess.cause in done.stderr
        print(f"{'ok' if refused else 'not ok'} {number} {excess.what} is refused")
        if not refused:
            print(f"# status {done.returncode}: {done.stderr[:300]!r}")
        passed &= refused
    return passed


def measure_refusals() -> bool:
    met = True
    for excess in EXCESSES:
        outcome = run(*reading(write(excess.file, excess.text())))
        refused = outcome.status == 1 and excess.cause in outcome.errors
        print(f"{excess.what:36} {outcome.seconds:5.2f} s {outcome.megabytes:5.0f} MB"
              + ("" if refused else f" NOT REFUSED: {outcome.errors[:200]}"), flush=True)
        met &= refused and outcome.seconds < 1
    return met


def xconq_map(width: int, height: int, units: int) -> str:
    """Seven sides in strips, with their soldiers evenly spread."""
    places = (divmod(i * width * (height - 2) // units, height - 2) for i in range(units))
    return (f"Xconq 0 --+--+\nMap {width} {height} 100 0 0\n" + ("+++%" * (width // 4) + "\n") * height
            + f"Units {units} 1 0\n" + "".join(f"i * {x},{y + 1} {x * 7 // width}\n" for x, y in places))


def battle(columns: int, rows: int) -> str:
    start, end = BATTLE.index("<row>"), BATTLE.index("</map>")
    text = BATTLE[:start] + f"<row>{'.' * columns}</row>" * rows + BATTLE[end:]
    return text.replace('columns="5" rows="3"', f'columns="{columns}" rows="{rows}"')


def work_at(scale: int) -> Iterator[tuple[str, Outcome]]:
    width, height, columns, rows = (360, 122, 20, 20) if scale == 1 else (1000, 440, 64, 63)
    yield "check a card scenario", run("validate", write("a.xml", battle(columns, rows)))
    yield "read a period", run("period", write(
        "a.per", before(PERIOD, "; Mishaps", numbered('50 "w{0}" define w{0} s b hit\n', 5000 * scale))))
    yield "generate a world", run("generate", "--size", f"{width}x{height}", "--sides", "7", "-o", "a.xml")
    yield "import a map", run(*reading(write("a.scn", xconq_map(width, height, 5000 * scale))))
    yield "check a world", run("validate", "out.xml")
    yield "play a turn and save", run("play", "out.xml", "--players", "veteran", "--turns", "1",
                                      "--save", "a.hexsave")
    yield "load that save", run("validate", "a.hexsave")


def measure_growth() -> bool:
    """Sorting and the processor's caches are allowed to make ten times the work cost twenty."""
    met = True
    for (what, small), (_, large) in zip(list(work_at(1)), work_at(10)):
        print(f"{what:22} {small.seconds:5.2f} s {small.megabytes:4.0f} MB, then "
              f"{large.seconds:5.2f} s {large.megabytes:4.0f} MB", flush=True)
        if small.status != 0 or large.status != 0:
            print(f"FAILED: {(small.errors + large.errors)[-300:]}")
        met &= (small.status == large.status == 0 and large.seconds < 20 * small.seconds
                and large.megabytes < 10 * small.megabytes)
    return met


CLI = os.path.abspath(sys.argv[1])
if sys.argv[2] == "run":
    sys.exit(not run_capped(sys.argv[3:]))
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    write("raiders.per", PERIOD)
    sys.exit(not {"check": check, "refusals": measure_refusals, "growth": measure_growth}[sys.argv[2]]())
