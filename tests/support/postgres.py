"""A temporary PostgreSQL server on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from urllib.parse import quote

PASSWORD = "s3cret word"


def find_programs():
    """Return the directory of initdb, which Debian does not put on the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


class Postgres:
    def __init__(self, settings="-c fsync=off"):
        self.programs = find_programs()
        self.directory = Path(tempfile.mkdtemp(prefix="sitesort-postgres-"))
        self.user = "nobody" if os.geteuid() == 0 else None  # the server refuses to run as root
        self.database_numbers = count()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.settings = f"-p {self.port} -h 127.0.0.1 -k {self.directory} {settings}"
        (self.directory / "password").write_text(PASSWORD)
        if self.user:
            shutil.chown(self.directory, self.user)
        self.run("initdb", "-D", "data", "-U", "sitesort", "-E", "UTF8", "-A", "password", "--pwfile=password", "-N")
        self.start()

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.directory, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self.run("pg_ctl", "-D", "data", "-o", self.settings, "-l", "log", "-w", "start")

    def stop(self):
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def close(self):
        self.stop()
        shutil.rmtree(self.directory)

    def url(self, name):
        return f"postgresql://sitesort:{quote(PASSWORD)}@127.0.0.1:{self.port}/{name}"

    def create_database(self):
        import psycopg

        name = f"directory_{next(self.database_numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)
