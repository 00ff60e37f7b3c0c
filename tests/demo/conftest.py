import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The package, installed outside the checkout with no extras, and the demo as it ran there.

    The demo is the longest job of all the tests, so they share this one.
    """
    folder = tmp_path_factory.mktemp("installed")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, within=".", **variables):
        options = {"cwd": folder / within, "env": environment | variables}
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert not done.returncode, done.stderr
        return done.stdout

    def pip(*arguments):
        return run(sys.executable, "-m", "pip", "--python", folder / "env/bin/python", *arguments)

    def install(package):
        """Returns the package's files, as installed."""
        pip("install", "--constraint", ROOT / "constraints.txt", package)
        shown = pip("show", "--files", "portfolio-monitoring")
        return {line.strip() for line in shown.splitlines() if line.startswith("  monitoring")}

    def monitoring(*arguments, within="."):
        return run(folder / "env/bin/monitoring", *arguments, within=within, PYTHONWARNINGS="error")

    run(sys.executable, "-m", "venv", "--without-pip", "env")
    from_git = install(f"git+{ROOT.as_uri()}")
    pip("uninstall", "--yes", "portfolio-monitoring")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    return SimpleNamespace(
        from_git=from_git,
        from_wheel=install(wheel),
        printed=monitoring("demo"),
        demo=folder / "demo",
        monitoring=monitoring,
    )
