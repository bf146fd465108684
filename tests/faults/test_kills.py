"""The server is killed at random moments while clients save, edit, import and reorganize."""

import json
import os
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count

import pytest

from inkgrove.library import folders, reading
from inkgrove.library.organizer import organize_now
from inkgrove.library.search.results import search
from tests.support import LONG, Api, free_port, start_server

KILLS = 200 if LONG else 12
TOPICS = ["otter river fur", "comet orbit ice", "violin bow rosin", "yeast flour oven"]


def until_acknowledged(api, method, path, body, stop):
    """Sends the same request again after each failure, as the extension's outbox does."""
    while True:
        try:
            status, data = api.send(method, path, body)
        except (OSError, HTTPException):
            if stop.wait(0.02):
                return None
        else:
            assert status == 200, data
            return json.loads(data)


def save(api, stop):
    """Returns the acknowledged highlights."""
    quotes = []
    while True:
        n = len(quotes)
        record = {"url": f"https://saved.test/{n % 40}", "highlights": [f"{TOPICS[n % 4]} s{n}"]}
        if not until_acknowledged(api, "POST", "/bookmarks", record, stop):
            return quotes
        quotes += record["highlights"]
        time.sleep(0.01)


def edit(api, stop):
    """Returns how many batches were acknowledged. A folder made twice would be refused."""
    for n in count():
        page = f"https://edited.test/{n}"
        sent = [
            {"id": f"s{n}", "op": "save", "bookmark": {"url": page}},
            {"id": f"e{n}", "op": "edit_bookmark", "page": page, "note": f"n{n}"},
            {"id": f"f{n}", "op": "create_folder", "name": f"Mine {n}"},
        ]
        answer = until_acknowledged(api, "POST", "/changes", {"changes": sent}, stop)
        if not answer:
            break
        assert all(result["ok"] for result in answer["results"]), answer
        time.sleep(0.1)
    return n


def import_files(api, stop):
    quotes = []
    while True:
        rows = [
            {"url": f"https://imported.test/{n}", "highlights": [f"{TOPICS[n % 4]} i{n}"]}
            for n in range(len(quotes), len(quotes) + 20)
        ]
        body = "\n".join(map(json.dumps, rows)).encode()
        if not until_acknowledged(api, "POST", "/import?name=rows.jsonl", body, stop):
            return quotes
        quotes += [row["highlights"][0] for row in rows]
        time.sleep(0.15)


def reorganize(api, stop):
    while answer := until_acknowledged(api, "GET", "/reorganize", None, stop):
        try:
            if answer["state"] in ("none", "applied", "ready"):
                api.send(
                    "POST", "/reorganize/apply" if answer["state"] == "ready" else "/reorganize"
                )
        except (OSError, HTTPException):
            continue
        time.sleep(0.05)


@pytest.mark.timeout(3_600)
def test_every_acknowledged_write_survives_once(home, db):
    dice, port, stop = random.Random(8), free_port(), threading.Event()
    with ThreadPoolExecutor() as pool:
        jobs = [
            pool.submit(job, Api(home, port), stop)
            for job in (save, edit, import_files, reorganize)
        ]
        try:
            for _ in range(KILLS):
                server = start_server(home, port, start_new_session=True)
                time.sleep(dice.uniform(0, 2.5 if dice.random() < 0.3 else 0.5))
                # Half of the time the organizer dies too; otherwise it outlives its server.
                (os.killpg if dice.random() < 0.5 else os.kill)(server.pid, signal.SIGKILL)
                server.wait()
        finally:
            stop.set()
        saved, edited, imported, _ = [job.result() for job in jobs]

    organize_now(home)
    assert db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    db.execute("INSERT INTO search (search) VALUES ('integrity-check')")
    pages = {page.url: page for page in reading.records(db)}
    quotes = Counter(mark.exact for page in pages.values() for mark in page.highlights)
    assert saved and imported and edited
    assert set(quotes) >= {*saved, *imported}
    assert set(quotes.values()) == {1}
    tree = folders.Tree(db)
    assert tree.count(None) == len(pages)
    for n in range(edited):
        assert pages[f"https://edited.test/{n}"].note == f"n{n}"
        assert f"Mine {n}" in tree.names.values()
    assert search(db, saved[-1] + " ")["total"] == 1
