"""Uses the installed Flatpak as a player would. flatpak/check provides the screen and the bus."""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyatspi
from gi.repository import GLib

APP_ID = "org.hexfront.Hexfront"
RUN = ["flatpak", "run", "--env=GSK_RENDERER=cairo"]
HOME = Path.home()
EXPORTS = Path(os.environ["FLATPAK_USER_DIR"]) / "exports/share"
TITLE = "Stand at Mortain"
CHANGED = "• " + TITLE
PERIOD = """Xconq 0 -+---- Ponds
Period 0
"Pond Life" period-name
"f" "frog" "hops" utype "@" "nest" "breeds" utype
"." "pond" "blue" ttype "+" "mud" "brown" ttype
1 frog speed 0 t* frog moves 4 frog nest make true nest maker 2 frog nest capacity
100 t* nest favored 1 nest in-country nest first-unit 1 nest territory frog first-product
end
"""
MAP = """Xconq 1 --+--+ Two Nests
ponds.per
Map 8 4 100 1 0
........
.++++++.
.++++++.
........
Units 2 1 0
@ * 1,1 0
@ * 6,2 1
"""


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def cli(*arguments: str | Path) -> str:
    return output(*RUN, "--command=hexfront-cli", "--file-forwarding", APP_ID, *arguments)


def wait(condition: Callable[[], object], what: str) -> Any:
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.2)
    return result


def widgets(parent: Any) -> Iterator[Any]:
    for child in filter(None, parent):
        yield child
        yield from widgets(child)


def is_button(widget: Any) -> bool:
    return (
        widget.getRole() == pyatspi.ROLE_PUSH_BUTTON
        and widget.getState().contains(pyatspi.STATE_SENSITIVE)
        and "Action" in widget.get_interfaces()
        and widget.queryAction().nActions > 0
    )


def find(text: str, fits: Callable[[Any], bool] = lambda widget: True) -> Any:
    """A widget whose name, as a screen reader gets it, holds the text; or None."""
    while GLib.MainContext.default().iteration(False):
        pass
    try:
        desktop = pyatspi.Registry.getDesktop(0)
        return next((each for each in widgets(desktop) if text in each.name and fits(each)), None)
    except GLib.Error:
        return None  # The window changed meanwhile.


def press(name: str) -> None:
    wait(lambda: find(name, is_button), name).queryAction().doAction(0)


def enter(title: str, x: int = 300, y: int = 20) -> None:
    """Waits for a window, gives it the keys and points into it."""
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
    window = wait(lambda: subprocess.run(search, stdout=subprocess.PIPE).stdout, title).split()[0]
    time.sleep(1)
    output("xdotool", "windowfocus", window.decode())
    output("xdotool", "mousemove", "--window", window.decode(), str(x), str(y), "sleep", "0.5")


def keys(*names: str) -> None:
    output("xdotool", "key", *names)


def choose(title: str, key: str, path: Path) -> None:
    """Answers the portal's file chooser, in which the key readies the entry for a path."""
    enter(title)
    keys(key)
    output("xdotool", "type", "--delay", "0", path)
    time.sleep(1)
    keys("Return")


def save_as(path: Path) -> None:
    keys("ctrl+shift+s")
    choose("Save As", "ctrl+a", path)
    wait(path.exists, str(path))


def sandboxed(*command: str) -> list[str]:
    # The portal names files under the host's runtime folder. On a desktop the sandbox has that same
    # path, but ours is a private one in /tmp, so it needs a link there.
    start = 'mkdir -p "$0" && ln -sfn "$XDG_RUNTIME_DIR/doc" "$0/doc" && exec "$@"'
    return [*RUN, "--command=bash", APP_ID, "-c", start, os.environ["XDG_RUNTIME_DIR"], *command]


@contextmanager
def hexfront(*arguments: str) -> Iterator[None]:
    with subprocess.Popen(sandboxed("hexfront", *arguments)) as process:
        try:
            yield
            output("gapplication", "action", APP_ID, "quit")
            assert process.wait(60) == 0
        finally:
            if process.poll() is None:
                output("flatpak", "kill", APP_ID)


def is_confined() -> None:
    permissions = output("flatpak", "info", "--show-permissions", APP_ID).split()
    expected = ["shared=network;ipc;", "sockets=x11;wayland;pulseaudio;fallback-x11;", "devices=dri;"]
    assert permissions == ["[Context]", *expected], permissions
    (HOME / "private").touch()
    assert "private" not in output(*RUN, "--command=ls", APP_ID, HOME)


def joins_the_desktop() -> None:
    assert "--edit" in (EXPORTS / f"applications/{APP_ID}.desktop").read_text()
    assert (EXPORTS / f"icons/hicolor/scalable/apps/{APP_ID}.svg").exists()
    file = HOME / "battle.hexscenario"
    file.write_text(cli("format", "mortain"))
    found = output("env", f"XDG_DATA_DIRS={EXPORTS}:/usr/share", "gio", "info", file)
    assert "application/x-hexfront-scenario+xml" in found
    assert "Szenario-Editor" in output(*RUN, "--env=LANGUAGE=de", APP_ID, "--help")


def opens_a_scenario_by_double_click() -> None:
    file = HOME / "Été 1944.hexscenario"
    file.write_text(cli("format", "mortain").replace(TITLE, "A Clicked Battle"))
    # Sandboxes of one application share their /tmp, so this one keeps the link for the launcher's.
    pipe = subprocess.PIPE
    with subprocess.Popen(sandboxed("sh", "-c", "echo; cat"), stdin=pipe, stdout=pipe) as keeper:
        assert keeper.stdout and keeper.stdout.readline()
        # As a file manager does, this starts the default application for the file's type.
        subprocess.check_call(["env", f"XDG_DATA_DIRS={EXPORTS}:/usr/share", "gio", "open", file])
        try:
            wait(lambda: find("A Clicked Battle") and find("Start Game", is_button), "the battle")
        finally:
            output("gapplication", "action", APP_ID, "quit")
    wait(lambda: APP_ID not in output("flatpak", "ps"), "the application to end")


def plays() -> None:
    with hexfront("mortain"):
        press("Start Game")
        set_up_and_pass()
    [autosave] = HOME.glob(f".var/app/{APP_ID}/.local/state/hexfront/games/*.hexsave")
    assert '"move"' in cli("replay", "--json", "@@", autosave, "@@")


def rows(scenario: str) -> list[str]:
    return re.findall("<row>.*", scenario)


def paint(x: int) -> None:
    enter(TITLE, x, 300)
    output("xdotool", "click", "1")
    enter(CHANGED)


def saves_through_the_portal_and_reopens() -> None:
    folder = HOME / "Battles"
    file = folder / "mine.xml"
    folder.mkdir()

    with hexfront("--edit", "mortain"):
        paint(400)
        save_as(file)
        enter(TITLE)
        first = file.read_text()
        assert TITLE in first and rows(first) != rows(cli("format", "mortain"))

        paint(700)
        folder.rename(HOME / "Away")
        keys("ctrl+s")
        wait(lambda: find("Could Not Save the Scenario"), "the failure")
        output("xdotool", "mousemove", "100", "60", "sleep", "1", "key", "Escape")
        wait(lambda: not find("Could Not Save the Scenario"), "the message to close")
        (HOME / "Away").rename(folder)
        enter(CHANGED)
        keys("ctrl+s")
        enter(TITLE)
        assert file.read_text() != first

    with hexfront("--edit"):
        enter("Untitled Battle")
        press("Recent and Bundled Scenarios")
        wait(lambda: find(file.name), "the recent list")
        keys("Return")
        enter(TITLE)
        save_as(folder / "copy.xml")
        wait(lambda: (folder / "copy.xml").read_text() == file.read_text(), "the same scenario")


def asks_for_the_folder_of_an_included_period() -> None:
    folder = HOME / "Xconq"
    folder.mkdir()
    (folder / "ponds.per").write_text(PERIOD)
    (folder / "nests.map").write_text(MAP)

    with hexfront():
        enter("Hexfront")
        keys("ctrl+o")
        choose("Open", "ctrl+l", folder / "nests.map")
        # The portal grants the map alone, though the period lies beside it.
        wait(lambda: find("This file includes “ponds.per”"), "the question")
        press("Folder…")
        enter("Choose a Folder")
        keys("alt+Home")  # While it lists recent files, the chooser accepts no typed folder.
        choose("Choose a Folder", "ctrl+l", folder)
        wait(lambda: find("Two Nests"), "the world")
        press("Start Game")
        press("End Turn")
        wait(lambda: find("Turn 2"), "the second turn")
    saves = HOME.glob(f".var/app/{APP_ID}/.local/state/hexfront/games/*.hexsave")
    assert any("Pond Life" in save.read_text() for save in saves)


def choose_last(title: str, row: str) -> None:
    """Picks the last choice of a combo row in the window of that title."""
    box = wait(lambda: find(row), row).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    enter(title, box.x + 20, box.y + box.height // 2)
    output("xdotool", "click", "1", "sleep", "1", "key", "End", "Return", "sleep", "1")


def set_up_and_pass() -> None:
    """Sets up the US side, and passes until the other has moved."""

    def pass_until_moved() -> bool:
        if button := find("End Round", is_button):
            button.queryAction().doAction(0)
        return find(" entered at ") is not None

    press("Suggest a Set-Up")
    press("Start Battle")
    wait(pass_until_moved, "the other side to move")


def resign() -> None:
    enter("Hexfront")
    output("xdotool", "key", "F10", "sleep", "1", "key", "Up", "Up", "Up", "Up", "Return")
    press("Resign")
    wait(lambda: find("German victory"), "the end")


def hosts() -> None:
    with hexfront("mortain"):
        choose_last("Hexfront", "German side")
        press("Start Game")
        choose_last("Invitations", "Listen on")
        assert find("Only from this machine")
        press("Create Invitations")
        press("Copy Invitation")
        wait(lambda: find("Copied."), "the invitation")
        link = output("xclip", "-o", "-selection", "clipboard")
        assert link.startswith("hexfront://127.0.0.1:"), link
        keys("Escape", "Escape")
        join = [*RUN, "--command=hexfront-cli", APP_ID, "join", link, "--player", "recruit"]
        with subprocess.Popen(join, stdout=subprocess.PIPE, text=True) as guest:
            try:
                set_up_and_pass()
                resign()
                assert "german wins" in guest.communicate(timeout=60)[0] and guest.returncode == 0
            finally:
                guest.kill()


def joins_by_a_click_on_an_invitation() -> None:
    serve = [*RUN, "--die-with-parent", "--command=hexfront-cli", APP_ID, "serve", "mortain"]
    arguments = ["--players", "recruit,remote", "--json"]
    with subprocess.Popen([*serve, *arguments], stdout=subprocess.PIPE, text=True) as host:
        try:
            assert host.stdout
            link = json.loads(host.stdout.readline())["link"]
            subprocess.check_call(["env", f"XDG_DATA_DIRS={EXPORTS}:/usr/share", "gio", "open", link])
            wait(lambda: find("It leads to 127.0.0.1:"), "the question")
            press("Join")
            set_up_and_pass()
            resign()
            assert '"resigned"' in host.communicate(timeout=60)[0] and host.returncode == 0
        finally:
            host.kill()
            output("gapplication", "action", APP_ID, "quit")
    wait(lambda: APP_ID not in output("flatpak", "ps"), "the application to end")


for step in (
    is_confined,
    joins_the_desktop,
    opens_a_scenario_by_double_click,
    plays,
    saves_through_the_portal_and_reopens,
    asks_for_the_folder_of_an_included_period,
    hosts,
    joins_by_a_click_on_an_invitation,
):
    step()
    print("ok", step.__name__.replace("_", " "), flush=True)
