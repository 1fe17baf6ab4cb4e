import contextlib
import gzip
import io
import json
import os
import resource
import select
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import EXAMPLES, FILES, PATIENCE, Server, example, form, read_reply

MIB = 1 << 20
RECORD = {"text": example("english.txt")}
PATH = "/v1/summarize"


def header(length, more=""):
    return f"POST {PATH} HTTP/1.1\r\nContent-Length: {length}\r\n{more}\r\n".encode()


def padded(size):
    return json.dumps(RECORD).encode().ljust(size)


class SlowReader:
    """Stands in for pdftotext, to keep a request running until it is released."""

    def __init__(self, folder):
        self.gate = folder / "gate"
        os.mkfifo(self.gate)
        program = folder / "pdftotext"
        path = os.environ["PATH"]
        program.write_text(f'#!/bin/sh\ncat "{self.gate}"\nPATH="{path}" exec pdftotext "$@"\n')
        program.chmod(0o755)
        self.environment = os.environ | {"PATH": f"{folder}:{path}"}

    @contextlib.contextmanager
    def occupying(self, server):
        body, headers = form([("a.pdf", (FILES / "english.pdf").read_bytes())])
        client = server.connect(header(len(body), f"Content-Type: {headers['Content-Type']}\r\n"))
        client.sendall(body)
        with self.gate.open("w"):
            yield
        assert read_reply(client).json["language"] == "en"


@pytest.fixture
def reader(tmp_path):
    return SlowReader(tmp_path)


def test_it_listens_on_loopback(server):
    assert server.url.startswith("http://127.0.0.1:")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9", "127.0.0.1:80", "[::1]", "[::1]:9"])
def test_its_own_names_are_served(server, host):
    assert server.post(RECORD, Host=host, Origin=f"http://{host}").status == 200


@pytest.mark.parametrize("host", ["site.test", "localhost.site.test", "127.0.0.1.site.test:80"])
def test_a_foreign_host_is_refused(server, host):
    assert server.get("/", Host=host).refuses(403, "Host")
    assert server.post(RECORD, Host=host, Origin=f"http://{host}").refuses(403, "Host")


@pytest.mark.parametrize("origin", ["https://site.test", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(server, origin):
    assert server.post(RECORD, Origin=origin).refuses(403, "Origin")


def test_a_proxy_can_be_admitted():
    with Server("--allow-host", "Gist.test") as server:
        assert server.post(RECORD, Host="gist.test", Origin="https://gist.test").status == 200
        assert server.post(RECORD, Origin="https://gist.test").status == 200
        assert server.post(RECORD, Host="other.test").status == 403


@pytest.mark.parametrize(("size", "status"), [(16 * MIB, 200), (16 * MIB + 1, 413)])
def test_a_body_holds_16_mib_however_it_is_sent(server, size, status):
    body = padded(size)
    chunks = (body[at : at + 50_000] for at in range(0, size, 50_000))
    assert server.request("POST", PATH, body).status == status
    assert server.request("POST", PATH, chunks).status == status
    zipped = gzip.compress(body)
    assert server.request("POST", PATH, zipped, {"Content-Encoding": "gzip"}).status == status


def test_a_long_body_is_refused_before_it_is_sent(server):
    assert read_reply(server.connect(header(1 << 40))).refuses(413, "16 MiB")


def test_a_long_header_is_refused(server):
    assert server.get("/", Cookie="x" * 100_000).refuses(431, "header")


def docx(paragraph, times):
    with zipfile.ZipFile(FILES / "english.docx") as source:
        parts = {name: source.read(name) for name in source.namelist()}
    main = "word/document.xml"
    parts[main] = parts[main].replace(b"<w:body>", b"<w:body>" + paragraph * times)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_files_cannot_unpack_past_the_limits(server):
    assert server.upload([("a.docx", docx(b" ", 129 * MIB))]).refuses(413, "unzips")
    paragraph = b"<w:p><w:r><w:t>" + b"word " * 200 + b"</w:t></w:r></w:p>"
    assert server.upload([("a.docx", docx(paragraph, 9000))] * 2).refuses(413, "16 MiB")
    assert server.upload([("a.txt", b"Hello.")] * 1001).refuses(413, "1000 files")


def test_the_number_of_sentences_is_limited(server):
    assert server.post({"text": "Go. " * 500_001, "all": True}).refuses(413, "500000")
    assert server.post({"posts": ["Go"] * 500_001}).refuses(413, "500000")
    assert server.post({"text": "Go. " * 20_001, "explain": True}).refuses(413, "20000")


def test_no_setting_takes_a_huge_number_or_a_path(server):
    for method in server.get("/v1/methods").json:
        # Only training reads the measure that is its fitness, and refuses a bad one.
        for setting in (each for each in method["settings"] if each["name"] != "fitness"):
            for value in (1e18, str(EXAMPLES / "english.txt")):
                options = {"method": method["name"], "settings": {setting["name"]: value}}
                assert server.post(RECORD | options).status == 400, options


def test_a_request_can_name_no_file_model_or_url(server, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("This stays on the disk.")
    expected = server.post(RECORD).json
    for key in ("file", "files", "path", "model", "meaning_model", "output", "translate_to", "url"):
        assert server.post(RECORD | {key: str(private)}).json == expected
        assert server.post({key: f"{server.url}examples/english.txt"}).refuses(400, "there is no")
    assert server.post(RECORD | {"roots": str(private)}).refuses(400, "roots")
    assert server.upload([(private, b"This was sent.")]).json["summary"] == "This was sent."
    assert server.get("/examples/../README.md").status == 404
    assert server.get(f"/{private}").status == 404


def test_texts_are_neither_logged_nor_saved(tmp_path):
    # Leaving the block checks that the log is empty.
    places = {name: str(tmp_path) for name in ("HOME", "TMPDIR", "XDG_CACHE_HOME")}
    with Server(cwd=tmp_path, env=os.environ | places) as server:
        assert server.post(RECORD).headers["Cache-Control"] == "no-store"
        assert server.post(RECORD | {"method": "best"}).status == 400
        assert server.upload([("a.pdf", (FILES / "english.pdf").read_bytes())]).status == 200
    assert list(tmp_path.iterdir()) == []


def few_descriptors():
    resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))


@pytest.mark.parametrize(
    ("flags", "prepare"), [([], None), (["--connections", "20"], None), ([], few_descriptors)]
)
def test_slow_and_idle_clients_starve_nobody(flags, prepare):
    with Server("--threads", "1", "--timeout", "600", *flags, preexec_fn=prepare) as server:
        openings = [b"", b"POST /v1/sum", header(16 * MIB) + b"{"]
        clients = [server.connect(opening) for opening in openings * 60]
        assert server.post(RECORD).status == 200
        for client in clients:
            client.close()


def test_slow_and_idle_clients_are_timed_out():
    with Server("--timeout", "1") as server:
        idle = server.connect()
        stalled = server.connect(header(99) + b"{")
        for opening in (b"GET / HTTP/1.1\r\nCookie: ", header(9999)):
            dripping = server.connect(opening)
            for _ in range(PATIENCE * 5):
                if select.select([dripping], [], [], 0.2)[0]:
                    break
                dripping.sendall(b"x")
            assert select.select([dripping], [], [], 0)[0]
            assert read_reply(dripping).refuses(408, "slowly")
            dripping.close()
        assert read_reply(stalled).refuses(408, "slowly")
        assert idle.recv(1) == b""


def test_unfinished_bodies_cannot_fill_memory_or_block_small_requests():
    with Server("--timeout", "600") as server:
        clients = [server.connect(header(16 * MIB) + padded(16 * MIB - 1)) for _ in range(17)]
        [refused, *_], _, _ = select.select(clients, [], [], PATIENCE)
        assert read_reply(refused).refuses(503, "busy")
        assert server.post(RECORD).status == 200
        for client in clients:
            client.close()


def test_overload_gets_503_while_health_is_still_answered(reader):
    with Server("--threads", "1", "--queue", "0", env=reader.environment) as server:
        with reader.occupying(server):
            reply = server.post(RECORD)
            assert reply.refuses(503, "busy")
            assert reply.headers["Retry-After"] == "1"
            assert server.get("/healthz").json["status"] == "ok"
        assert server.post(RECORD).status == 200


def test_a_request_that_waited_too_long_gets_503(reader):
    with Server("--threads", "1", "--timeout", "1", env=reader.environment) as server:
        with reader.occupying(server):
            waiting = server.connect(header(9999) + padded(9999))
            # Two timeouts pass.
            assert server.connect().recv(1) == server.connect().recv(1) == b""
        assert read_reply(waiting).refuses(503, "busy")


def test_sigterm_lets_running_requests_finish(reader):
    with Server("--timeout", "600", env=reader.environment) as server:
        idle = server.connect()
        body = padded(9999)
        uploading = server.connect(header(len(body)) + body[:99])
        with reader.occupying(server):
            server.process.terminate()
            assert idle.recv(1) == b""
            uploading.sendall(body[99:])
        reply = read_reply(uploading)
        assert (reply.status, reply.headers["Connection"]) == (200, "close")
        server.wait()


def test_concurrent_requests_get_their_own_answers(server):
    texts = [f"Request number {number} has arrived." for number in range(200)]
    with ThreadPoolExecutor(32) as pool:
        replies = pool.map(lambda text: server.post({"text": text}), texts)
        assert [reply.json["summary"] for reply in replies] == texts


def test_the_page_may_load_nothing_from_elsewhere(server):
    headers = server.get("/").headers
    rules = [rule.split() for rule in headers["Content-Security-Policy"].split(";")]
    assert ["default-src", "'none'"] in rules
    assert {source for rule in rules for source in rule[1:]} == {"'none'", "'self'"}
    assert headers["X-Content-Type-Options"] == "nosniff"
