"""MariaDB and Trino on loopback. Run as a module, it serves both until interrupted."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from tests.servers import free_port

INSTALL = "run scripts/install-engines"
ENGINES = Path(__file__).parents[2] / ".engines"
TRINO_PLUGINS = ("memory", "tpch")
JVM = ["-Xmx1500m", "-Xss8m", "-XX:+UseG1GC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]


def mariadb_program():
    return shutil.which("mariadbd", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def trino_prefix():
    """The conda environment that holds Trino and its Java, or None."""
    found = shutil.which("trino-server", path=f"{ENGINES}/bin{os.pathsep}{os.environ['PATH']}")
    return found and Path(found).parents[1]


@contextmanager
def _running(command, folder):
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def _wait(url, question, folder, processes):
    engine, deadline = sa.create_engine(url, poolclass=sa.NullPool), time.monotonic() + 240
    while time.monotonic() < deadline and all(process.poll() is None for process in processes):
        with suppress(sa.exc.DBAPIError), engine.connect() as db:
            if db.exec_driver_sql(question).scalar():
                return
        time.sleep(0.3)
    logs = "\n".join(log.read_text()[-3000:] for log in folder.glob("**/log"))
    raise RuntimeError(f"{engine.name} did not start:\n{logs}")


@contextmanager
def mariadb_server():
    """Yields the URL of a new server's empty database, with Debian's usual text comparison."""
    with tempfile.TemporaryDirectory(prefix="mariadb-") as name:
        folder, port = Path(name), free_port()
        options = ["--no-defaults", f"--datadir={folder}/data", "--innodb-log-file-size=16M"]
        options += ["--user=root"] if os.geteuid() == 0 else []
        install = ["mariadb-install-db", *options, "--auth-root-authentication-method=normal"]
        subprocess.run(install, check=True, capture_output=True)
        options += [f"--port={port}", "--bind-address=127.0.0.1", f"--socket={folder}/socket"]
        options += ["--character-set-server=utf8mb4", "--innodb-flush-log-at-trx-commit=0"]
        with _running([mariadb_program(), *options], folder) as process:
            server = f"mariadb+pymysql://root@127.0.0.1:{port}"
            _wait(server, "SELECT 1", folder, [process])
            with sa.create_engine(server, poolclass=sa.NullPool).begin() as db:
                db.exec_driver_sql("CREATE DATABASE risk")
            yield f"{server}/risk"


def _trino_node(folder, port, coordinator):
    """Java is started directly: Trino's launcher wants a `python`, and loads every plugin."""
    prefix = trino_prefix()
    home = prefix / "opt/trino-server"
    for part in ("etc/catalog", "plugin"):
        (folder / part).mkdir(parents=True)
    for plugin in TRINO_PLUGINS:
        (folder / "plugin" / plugin).symlink_to(home / "plugin" / plugin)
        (folder / f"etc/catalog/{plugin}.properties").write_text(f"connector.name={plugin}\n")
    settings = {
        "coordinator": str(port == coordinator).lower(),
        "discovery.uri": f"http://127.0.0.1:{coordinator}",
        "http-server.http.port": port,
        "http-server.log.enabled": "false",
        "node.bind-ip": "127.0.0.1",
        "node.internal-address": "127.0.0.1",
        "node.environment": "monitoring",
        "node.id": folder.name,
    }
    if port == coordinator:
        settings["node-scheduler.include-coordinator"] = "false"
        settings["failure-detector.enabled"] = "false"  # it keeps a new worker waiting
    (folder / "etc/config").write_text("".join(f"{k}={v}\n" for k, v in settings.items()))
    java = [prefix / "bin/java", *JVM, "-Dconfig=etc/config", "-cp", f"{home}/lib/*"]
    return _running([*java, "io.trino.server.TrinoServer"], folder)


@contextmanager
def trino_cluster():
    """Yields the URL of a coordinator that leaves all scans to one separate worker."""
    with tempfile.TemporaryDirectory(prefix="trino-") as name, ExitStack() as stack:
        folder, port = Path(name), free_port()
        nodes = [
            stack.enter_context(_trino_node(folder / node, own, port))
            for node, own in {"coordinator": port, "worker": free_port()}.items()
        ]
        url = f"trino://monitoring@127.0.0.1:{port}/memory/default"
        _wait(url, "SELECT count(name) FROM tpch.tiny.region", folder, nodes)
        yield url


def main():
    if not (mariadb_program() and trino_prefix()):
        sys.exit(f"MariaDB or Trino is missing: {INSTALL}.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), mariadb_server() as mariadb, trino_cluster() as trino:
        print(f"MariaDB  {mariadb}\nTrino    {trino}\nCtrl-C stops both.", flush=True)
        signal.pause()


if __name__ == "__main__":
    main()
