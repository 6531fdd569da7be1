"""Saves a stack's databases as SQL, and loads them again."""

import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg

from parlour_cli.databases import SERVICES
from parlour_common.database.opening import postgres_schema, sqlite_path

_SCHEMA = "released_schema"


def save(settings, folder):
    folder.mkdir(exist_ok=True)
    for service in SERVICES:
        if settings.database_url:
            schema = postgres_schema(settings, service)
            flags = ["--inserts", "--no-owner", "--no-privileges", "--schema", schema]
            dump = subprocess.check_output(["pg_dump", *flags, settings.database_url], text=True)
            noise = r"^(--|\\|SET |SELECT pg_catalog|$).*\n"
            script = re.sub(noise, "", dump, flags=re.MULTILINE).replace(schema, _SCHEMA)
        else:
            with closing(sqlite3.connect(sqlite_path(settings, service))) as database:
                script = "\n".join(database.iterdump()) + "\n"
        (folder / f"{service}.sql").write_text(script)


def load(settings, folder):
    for service in SERVICES:
        script = (folder / f"{service}.sql").read_text()
        if settings.database_url:
            with psycopg.connect(settings.database_url) as database:
                database.execute(script.replace(_SCHEMA, postgres_schema(settings, service)))
        else:
            Path(settings.data).mkdir(exist_ok=True)
            with closing(sqlite3.connect(sqlite_path(settings, service))) as database:
                database.executescript(script)
