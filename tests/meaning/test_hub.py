"""Getting a model, from a mock hub on loopback that answers as the real one does."""

import hashlib
import os
import resource
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest

FILES = {
    path.name: path.read_bytes() for path in (Path(__file__).parent / "models/unigram").iterdir()
}
WEIGHTS = "model.safetensors"
NAME = "owner/tiny"
COMMIT = "c0" * 20
TEXT = "The secret ferry sails at noon. Tickets are sold on board."


def digest(name, content):
    if name == WEIGHTS:
        return hashlib.sha256(content).hexdigest()
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, headers=(), body=b"", length=None):
        self.send_response(status)
        for name, value in [*headers, ("Content-Length", len(body) if length is None else length)]:
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_GET(self):
        hub = self.server
        hub.requests.append((self.command, self.path, dict(self.headers)))
        folder, name = urlsplit(self.path).path.rsplit("/", 1)
        if hub.is_busy:
            return self.reply(503)
        if folder == "/store":
            return self.send_weights(
                hub.faults.pop(0) if self.command == "GET" and hub.faults else ""
            )
        if folder not in (f"/{NAME}/resolve/main", f"/{NAME}/resolve/{COMMIT}"):
            return self.reply(401)
        content = hub.files[name]
        tag, commit = f'"{digest(name, content)}"', ("X-Repo-Commit", COMMIT)
        if name != WEIGHTS:
            return self.reply(200, [commit, ("ETag", tag)], content)
        linked = [("X-Linked-ETag", tag), ("X-Linked-Size", len(content))]
        return self.reply(302, [commit, *linked, ("Location", f"{hub.store}/store/{name}")])

    do_HEAD = do_GET

    def send_weights(self, fault):
        start = 0 if fault == "no ranges" else int(self.headers.get("Range", "bytes=0-")[6:-1])
        whole = FILES[WEIGHTS]
        body = whole[start:]
        headers = [("ETag", '"of-the-store"')]
        if start:
            headers.append(("Content-Range", f"bytes {start}-{len(whole) - 1}/{len(whole)}"))
        if fault == "busy":
            return self.reply(503)
        if fault == "flipped":
            body = body[:-1] + bytes([body[-1] ^ 1])
        if fault == "endless":
            body *= 2
        sent = body[: len(body) // 2] if fault in ("cut", "stall") else body
        self.reply(206 if start else 200, headers, sent, len(body))
        if fault == "stall":
            self.server.stalled.set()
            self.server.go_on.wait(30)
        return None


class Hub(ThreadingHTTPServer):
    is_busy = False

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = self.store = f"http://127.0.0.1:{self.server_port}"
        self.folder, self.files, self.requests, self.faults = folder, dict(FILES), [], []
        self.stalled, self.go_on = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def start(self, name=NAME, preexec_fn=None, **variables):
        inherited = {key: value for key, value in os.environ.items() if key.endswith("SAN_OPTIONS")}
        return subprocess.Popen(
            [os.environ["ZUBDA"], "--meaning-model", name, "-n", "1"],
            env={**inherited, "HOME": str(self.folder), "HF_ENDPOINT": self.url, **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=preexec_fn,
        )

    def run(self, status=0, **arguments):
        """What it says on standard error."""
        process = self.start(**arguments)
        out, err = process.communicate(TEXT, timeout=60)
        assert process.returncode == status, err
        assert (out.strip() in TEXT and out != "") == (status == 0)
        return err

    def downloads(self):
        """The Range header of each request for the weights."""
        asked = [each for each in self.requests if each[0] == "GET" and "/store/" in each[1]]
        return [headers.get("Range") for _, _, headers in asked]

    def cached(self):
        paths = (self.folder / ".cache/zubda/meaning").glob("*")
        return sorted(path.suffix for path in paths if path.suffix != ".lock")


@pytest.fixture
def hub(tmp_path):
    with Hub(tmp_path) as server:
        yield server
        server.go_on.set()
        server.shutdown()


def fill_hub_cache(folder):
    model = folder / "models--owner--tiny"
    for part in ["blobs", "refs", f"snapshots/{COMMIT}"]:
        (model / part).mkdir(parents=True)
    (model / "refs/main").write_text(COMMIT)
    for name, content in FILES.items():
        (model / "blobs" / digest(name, content)).write_bytes(content)
        (model / "snapshots" / COMMIT / name).symlink_to(f"../../blobs/{digest(name, content)}")
    return model / "snapshots" / COMMIT


def test_downloads_once_says_so_and_sends_no_text(hub):
    assert f"downloading {NAME} (1 MB) from {hub.url}" in hub.run()
    assert hub.cached() == [".v1"]
    assert "secret" not in repr(hub.requests)
    hub.requests.clear()
    assert "download" not in hub.run()
    assert hub.requests == []


@pytest.mark.parametrize(
    ("faults", "resumed"),
    [
        (["cut"], [False, True]),
        (["busy", "busy"], [False] * 3),
        (["flipped"], [False] * 2),
        (["cut", "no ranges"], [False, True, False]),
    ],
)
def test_tries_again(hub, faults, resumed):
    hub.faults = list(faults)
    hub.run()
    assert [start is not None for start in hub.downloads()] == resumed


@pytest.mark.parametrize(
    ("fault", "message"),
    [("flipped", "does not match its checksum"), ("busy", "503"), ("endless", "sent more than")],
)
def test_gives_up_clearly_and_recovers_later(hub, fault, message):
    hub.faults = [fault] * 9
    assert message in hub.run(status=1)
    assert ".v1" not in hub.cached()
    hub.faults = []
    hub.run()
    assert hub.cached() == [".v1"]


def test_a_silent_server_is_left_after_the_timeout(hub):
    hub.faults = ["stall"]
    hub.run(HF_HUB_DOWNLOAD_TIMEOUT="1")
    assert len(hub.downloads()) == 2


def test_a_second_process_waits_and_takes_over_from_one_that_is_killed(hub):
    hub.faults = ["stall"]
    with hub.start() as first:
        assert hub.stalled.wait(30)
        second = hub.start()
        assert "waiting for another process" in second.stderr.readline()
        first.kill()
    second.communicate(TEXT, timeout=60)
    assert second.returncode == 0
    assert hub.downloads() == [None, f"bytes={len(FILES[WEIGHTS]) // 2}-"]


def test_processes_that_start_together_download_once(hub):
    for process in [hub.start() for _ in range(4)]:
        process.communicate(TEXT, timeout=60)
        assert process.returncode == 0
    assert hub.downloads() == [None]


@pytest.mark.parametrize("name", [NAME, str(Path(__file__).parent / "models/unigram")])
def test_a_failed_write_leaves_no_bad_cache(hub, name):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    assert "File too large" in hub.run(status=1, name=name, preexec_fn=limit_files)
    assert set(hub.cached()) <= {".download"}
    hub.run(name=name)


def test_no_network(hub):
    hub.shutdown()
    hub.socket.close()
    assert f"cannot download its config.json from {hub.url}" in hub.run(status=1)


def test_a_batch_whose_records_ask_for_it_does_not_try_for_each(hub):
    record = '{"text": "A ferry sails.", "query": "When?", "meaning": true}\n'
    variables = {"HOME": str(hub.folder), "HF_ENDPOINT": hub.url}
    hub.is_busy = True
    command = [os.environ["ZUBDA"], "batch"]
    done = subprocess.run(
        command, input=record * 20, env=variables, capture_output=True, text=True, check=False
    )
    assert done.stdout.count("cannot download") == 20
    assert len(hub.requests) == 4


def test_offline_asks_nothing(hub):
    assert "HF_HUB_OFFLINE" in hub.run(status=1, HF_HUB_OFFLINE="1")
    assert hub.requests == []


def test_an_unknown_name(hub):
    assert "check the name" in hub.run(status=1, name="owner/absent")
    assert len(hub.requests) == 1


def test_another_family_is_refused_before_its_weights_are_fetched(hub):
    hub.files["config.json"] = b'{"model_type": "gpt2"}'
    assert "its type is gpt2" in hub.run(status=1)
    assert hub.downloads() == []


@pytest.mark.parametrize(
    ("variable", "below"),
    [("HOME", ".cache/huggingface/hub"), ("HF_HOME", "hub"), ("HF_HUB_CACHE", "")],
)
def test_uses_the_hub_cache(hub, tmp_path, variable, below):
    fill_hub_cache(tmp_path / "elsewhere" / below)
    hub.run(**{variable: str(tmp_path / "elsewhere")})
    assert hub.requests == []


def test_passes_over_a_damaged_hub_cache(hub, tmp_path):
    snapshot = fill_hub_cache(tmp_path / ".cache/huggingface/hub")
    (snapshot / WEIGHTS).write_bytes(FILES[WEIGHTS][:-4] + bytes(4))
    hub.run()
    assert hub.downloads() == [None]


def test_goes_through_a_proxy(hub, tmp_path):
    with Hub(tmp_path) as proxy:
        proxy.store = hub.url
        hub.run(http_proxy=proxy.url)
        proxy.shutdown()
    assert hub.requests == []
    assert all(path.startswith(hub.url) for _, path, _ in proxy.requests)


def test_a_token_goes_to_the_hub_and_not_to_its_store(hub, tmp_path):
    with Hub(tmp_path) as store:
        hub.store = store.url
        hub.run(HF_TOKEN="made-up")
        store.shutdown()
    assert {headers.get("Authorization") for *_, headers in hub.requests} == {"Bearer made-up"}
    assert {headers.get("Authorization") for *_, headers in store.requests} == {None}
