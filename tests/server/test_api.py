import gzip
import json
import subprocess
import sys
import zlib

import pytest
from serving import EXAMPLES, FILES, ZUBDA, Server, example, form, read_reply, run_zubda

TEXT = example("english.txt")
TABLE = (
    b"text,retweets\nThe bridge is closed to all traffic.,90\n"
    b"The bridge is closed to all traffic!,2\nA shelter has opened at the school.,40\n"
)


@pytest.mark.parametrize(
    "record",
    [
        {"id": "a", "text": TEXT, "sentences": 3},
        {"id": 7, "text": example("arabic.txt"), "words": 60, "method": "textrank", "all": True},
        {"documents": [{"title": "Marsh", "text": TEXT}, example("english-2.txt")], "ratio": 0.1},
        {"posts": [{"text": "The bridge is closed.", "retweets": 4}, "Nice day"], "sentences": 1},
        {"text": TEXT, "method": "mrmr", "settings": {"clusters": 3}, "query": "oysters"},
    ],
)
def test_a_record_gets_the_answer_that_batch_gives(server, record):
    assert server.post(record).body.decode() == run_zubda("batch", input=json.dumps(record))


@pytest.mark.parametrize("kind", ["json", "text", "markdown", "html"])
def test_files_get_the_answer_that_the_command_gives(server, kind):
    names = ["english.docx", "arabic.pdf"]
    files = [(name, (FILES / name).read_bytes()) for name in names]
    reply = server.upload(files, f"/v1/summarize?format={kind}", sentences=4)
    assert reply.body.decode() == run_zubda(*names, "-n", "4", "--format", kind, cwd=FILES)


@pytest.mark.parametrize("name", ["english.docx", "hebrew.pdf", "posts.csv"])
def test_an_extracted_file_is_summarized_as_the_file_is(server, name):
    files = [(name, TABLE if name == "posts.csv" else (FILES / name).read_bytes())]
    record = server.upload(files, "/v1/extract").json
    assert server.post(record | {"all": True}).json == server.upload(files, all="true").json


def test_a_table_is_read_as_posts(server):
    for reply in (
        server.upload([("feed.CSV", TABLE)]),
        server.upload([("feed", TABLE)], field="posts"),
    ):
        assert sorted(post["copies"] for post in reply.json["sentences"]) == [0, 1]
    assert server.upload([("a.csv", TABLE), ("b.txt", b"Hello.")]).refuses(400, "together")


def test_a_form_names_the_encoding(server):
    files = [("خبر %22جديد%22; 1.txt", "أغلقت البلدية الطريق.".encode("cp1256"))]
    assert server.upload(files).refuses(400, "UTF-8")
    [sentence] = server.upload(files, encoding="windows-1256").json["sentences"]
    assert sentence["text"] == "أغلقت البلدية الطريق."
    assert sentence["source"] == 'خبر "جديد"; 1.txt'


def test_keywords_and_methods_are_those_of_the_commands(server):
    listed = run_zubda("keywords", EXAMPLES / "english.txt", "-n", "4", "-f", "json")
    assert server.post({"text": TEXT, "count": 4}, "/v1/keywords").json == json.loads(listed)
    assert server.get("/v1/methods").json == json.loads(run_zubda("methods", "-f", "json"))


def test_score(server):
    pair = {"candidate": "the road closed", "references": ["the old road closed today"]}
    expected = {"precision": 1, "recall": 0.6, "f": 0.75}
    assert server.post(pair, "/v1/score").json["rouge-1"] == pytest.approx(expected)


def test_flags_are_defaults_that_a_request_overrides():
    with Server("--sentences", "2") as server:
        assert len(server.post({"text": TEXT}).json["sentences"]) == 2
        assert len(server.post({"text": TEXT, "sentences": 3}).json["sentences"]) == 3


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({}, '"text"'),
        ({"text": " "}, "white space"),
        ({"text": 3}, '"text"'),
        ({"text": TEXT, "sentences": -1}, '"sentences"'),
        ({"text": TEXT, "method": "best"}, '"best"'),
        ({"text": TEXT, "query": "x" * 5000}, "query"),
        ({"documents": [{"text": "é", "source": "x" * 300}]}, "name"),
        ({"documents": [{"text": "é", "page_starts": [2, 0]}]}, "order"),
        (
            {"documents": [{"text": "é", "blocks": [{"kind": "title", "start": 1, "end": 9}]}]},
            "slices",
        ),
    ],
)
def test_a_bad_record_gets_its_cause_and_its_id(server, record, cause):
    reply = server.post(record | {"id": "x"})
    assert reply.refuses(400, cause)
    assert reply.json["id"] == "x"


def test_a_bad_request_gets_its_cause(server):
    assert server.request("POST", "/v1/summarize", b"{oops").refuses(400, "JSON")
    assert server.post([TEXT]).refuses(400, "JSON object")
    assert server.post({"text": TEXT}, "/v1/summarize?format=pdf").refuses(400, '"pdf"')
    assert server.post({"text": TEXT}, "/v1/summarize?sentences=3").refuses(400, "in the body")
    assert server.upload([("a.docx", b"PK\3\4")]).refuses(400, "a.docx")
    assert server.upload([], text=TEXT, words='1, "all": true').refuses(400, '"words"')
    assert server.get("/v2").refuses(404, "no such path")
    assert server.get("/v1/summarize").headers["Allow"] == "POST"
    assert server.post({}, "/healthz").refuses(405, "GET")
    assert read_reply(server.connect(b"hello\r\n\r\n")).refuses(400, "not an HTTP request")


def test_every_cut_of_a_form_is_refused(server):
    body, headers = form([("a.txt", b"Hello there.")], words=5)
    for length in range(len(body) - len("\r\n")):
        assert server.request("POST", "/v1/summarize", body[:length], headers).status == 400


def test_a_body_may_be_compressed_or_in_chunks(server):
    body = json.dumps({"text": TEXT}).encode()
    expected = server.post({"text": TEXT}).json
    for sent, coding in [
        (gzip.compress(body), "gzip"),
        (gzip.compress(body[:99]) + gzip.compress(body[99:]), "gzip"),
        (zlib.compress(body), "deflate"),
        (iter([body[:99], body[99:]]), "identity"),
    ]:
        reply = server.request("POST", "/v1/summarize", sent, {"Content-Encoding": coding})
        assert reply.json == expected
    assert server.post({}, **{"Content-Encoding": "br"}).refuses(415, '"br"')
    assert server.post({}, **{"Content-Encoding": "gzip"}).refuses(400, "not gzip")


def test_a_connection_serves_many_requests(server):
    body = b'{"text": "Hello there."}'
    header = b"POST /v1/summarize HTTP/1.1\r\nContent-Length: %d\r\n" % len(body)
    client = server.connect(header + b"Expect: 100-continue\r\n\r\n")
    assert client.recv(99) == b"HTTP/1.1 100 Continue\r\n\r\n"
    client.sendall(body)
    assert read_reply(client).json["summary"] == "Hello there."
    client.sendall(header + b"\r\n" + body + b"HEAD / HTTP/1.1\r\nConnection: close\r\n\r\n")
    rest = client.makefile("rb").read()
    assert rest.count(b"200 OK") == 2
    assert rest.endswith(b"\r\n\r\n")


def test_a_port_in_use_is_one_line(server):
    command = [ZUBDA, "serve", "--port", str(server.port)]
    failed = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
    assert "in use" in failed.stderr


def test_schemathesis_finds_no_fault(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}openapi.json"]
    command += ["--checks", f"{checks},response_schema_conformance", "--seed", "1"]
    command += ["--max-examples", "50", "--suppress-health-check", "all"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert report.returncode == 0, report.stdout + report.stderr
    assert "Tested: 9" in report.stdout


def test_a_held_text_answers_as_it_does_when_sent(server):
    for content in ({"text": example("english.txt")}, {"posts": ["Road shut", "Ferry sails"]}):
        held = server.post(content, "/v1/hold").json
        for options in ({"sentences": 1}, {"query": "ferry oysters"}):
            assert server.post(held | options).json == server.post(content | options).json
        assert server.post(held, "/v1/keywords").json == server.post(content, "/v1/keywords").json
        assert server.post(held, "/v1/release").status == 200
        assert server.post(held).refuses(410, "send it again")


def test_only_so_many_texts_are_held(server):
    first, *_, last = (server.post({"text": f"Note {i}."}, "/v1/hold").json for i in range(65))
    assert server.post(first).status == 410
    assert server.post(last).json["summary"] == "Note 64."


def test_an_extended_file_name_gives_the_type(server):
    body, headers = form([("NAME", "# Café\n\nIt is **shut**.".encode())])
    for names in (
        b"filename*=UTF-8''caf%C3%A9.md",
        b"filename=cafe; filename*=iso-8859-1'fr'caf%E9.md",
    ):
        reply = server.request(
            "POST", "/v1/summarize", body.replace(b'filename="NAME"', names), headers
        )
        assert (reply.json["summary"], reply.json["sentences"][0]["source"]) == (
            "It is shut.",
            "café.md",
        )
