"""Installed outside the checkout, with no extras, the demo works."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", "env", folder=folder)
    return folder / "env/bin"


def install(package, environment, folder):
    """Returns the package's files, as installed."""
    pip = [environment / "python", "-m", "pip"]
    run(*pip, "uninstall", "--yes", "portfolio-monitoring", folder=folder)
    run(*pip, "install", "--constraint", ROOT / "constraints.txt", package, folder=folder)
    shown = run(*pip, "show", "--files", "portfolio-monitoring", folder=folder)
    return {line.strip() for line in shown.splitlines() if line.startswith("  monitoring")}


def test_the_demo_works_once_installed(environment, tmp_path):
    from_git = install(f"git+{ROOT.as_uri()}", environment, tmp_path)
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT, folder=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    assert install(wheel, environment, tmp_path) == from_git != set()

    assert "drift in purpose" in run(environment / "monitoring", "demo", folder=tmp_path)
    assert "crypto" in (tmp_path / "demo/report.html").read_text(encoding="utf-8")
    assert "purpose" in run(environment / "monitoring", "results", folder=tmp_path / "demo")
