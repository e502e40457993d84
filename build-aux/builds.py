"""For the scripts that compare this checkout's hexfront-cli with an earlier one."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLI = "src/cli/hexfront-cli"


def run(*words, **options):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, **options).stdout


def build(source, folder, target):
    if not (folder / "build.ninja").exists():
        run("meson", "setup", folder, source)
    run("ninja", "-C", folder, target)
    return folder / target


def build_checkout(target=CLI):
    return build(ROOT, Path(os.environ.get("HEXFRONT_BUILD", ROOT / "build")), target)


def build_commit(commit, folder):
    folder.mkdir()
    run("tar", "-x", "-C", folder, input=run("git", "-C", ROOT, "archive", commit))
    return build(folder, folder / "build", CLI)
