"""Commands that show the store: as one file, or as pages."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from monitoring.cli import options
from monitoring.cli.options import ConfigPath, From, Name, To
from monitoring.model.errors import InputError


def report(
    output: Annotated[Path, typer.Option("--output", metavar="FILE.html", help="Where to write.")],
    name: Name = None,
    first: From = None,
    last: To = None,
    config: ConfigPath = None,
) -> None:
    """Write one self-contained HTML report: on every stored period, or a range."""
    from monitoring.store.database import Store
    from monitoring.web.report import write_report

    if output.is_file() and output.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{output} exists and is not a report. Give a name that ends in .html.")
    loaded = options.load_config(config)
    names = loaded.names(name)
    with Store.of(loaded, read_only=True) as store:
        write_report(store, loaded, names, output, first, last)
    print(f"Wrote {output}", file=sys.stderr)


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    config: ConfigPath = None,
) -> None:
    """Serve the dashboard, read-only, to this machine alone."""
    from monitoring.web.server import open_server

    with open_server(options.load_config(config).path, port) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"The dashboard is at {address} (Ctrl+C stops it).", file=sys.stderr)
        gc.freeze()  # or each page would pay for sweeping all that was imported
        server.serve_forever()
