"""Runs `zubda serve` on a free port of loopback, and talks to it."""

import http.client
import json
import os
import re
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ZUBDA = os.environ.get("ZUBDA", str(ROOT / "build" / "zubda"))
EXAMPLES = ROOT / "examples"
FILES = ROOT / "tests" / "read" / "files"
# Reached only when a test fails.
PATIENCE = 60


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def run_zubda(*arguments, **options):
    return subprocess.check_output([ZUBDA, *arguments], encoding="utf-8", **options)


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        assert self.headers["Content-Type"] == "application/json"
        return json.loads(self.body)

    def refuses(self, status, cause):
        return self.status == status and cause in self.json["error"]


def read_reply(client):
    response = http.client.HTTPResponse(client)
    response.begin()
    return Reply(response.status, response.headers, response.read())


def form(files, field="file", **fields):
    """A multipart body and its headers, from pairs of a file's name and bytes."""
    parts = [(f'name="{field}"; filename="{name}"', content) for name, content in files]
    parts += [(f'name="{name}"', str(value).encode()) for name, value in fields.items()]
    body = b"".join(
        f"--edge\r\nContent-Disposition: form-data; {names}\r\n\r\n".encode() + content + b"\r\n"
        for names, content in parts
    )
    return body + b"--edge--\r\n", {"Content-Type": "multipart/form-data; boundary=edge"}


class Server:
    def __init__(self, *flags, **options):
        self.process = subprocess.Popen(
            [ZUBDA, "serve", "--port", "0", *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.port = int(re.search(r":(\d+)/", self.url)[1])

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        try:
            if self.process.returncode is None:
                self.process.terminate()
                self.wait()
        finally:
            self.process.kill()

    def wait(self):
        """Expects a clean exit, with nothing logged since the address."""
        log, _ = self.process.communicate(timeout=PATIENCE)
        assert (self.process.returncode, log) == (0, "")

    def connect(self, opening=b""):
        client = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        client.sendall(opening)
        return client

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        reply = Reply(response.status, response.headers, response.read())
        connection.close()
        return reply

    def get(self, path, **headers):
        return self.request("GET", path, headers=headers)

    def post(self, record, path="/v1/summarize", **headers):
        return self.request("POST", path, json.dumps(record), headers)

    def upload(self, files, path="/v1/summarize", **fields):
        return self.request("POST", path, *form(files, **fields))
