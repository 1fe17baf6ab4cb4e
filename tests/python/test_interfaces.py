"""Every interface is made from the same tables, and gives the same record."""

import ast
import json
import sys
from pathlib import Path

import pytest
import zubda
from helpers import ARABIC, ENGLISH, PROGRAM, ROOT, batch, run, run_json, with_indices
from zubda import _core

sys.path.append(str(ROOT / "tests/server"))
import serving

serving.ZUBDA = PROGRAM
PDF = ROOT / "tests/read/files/english.pdf"
NOTES = "# Sea\n\nIt is approx. Forty metres long. The wall is new.\n\n# Land\n\n" + ENGLISH
MODEL = ROOT / "tests/models/1/muse.json"
ENCODER = ROOT / "tests/meaning/models/unigram"

# For each option: a value that changes the result, the text, and other options that it needs.
CASES = {
    "sentences": (1, ENGLISH, {}),
    "words": (30, ENGLISH, {}),
    "chars": (150, ENGLISH, {}),
    "ratio": (0.6, ENGLISH, {}),
    "query": ("oysters", ENGLISH, {}),
    "meaning": (True, ENGLISH, {"query": "oysters", "meaning_model": ENCODER}),
    "meaning_model": (ENCODER, ENGLISH, {"query": "oysters"}),
    "by": ("section", NOTES, {}),
    "pages": ("2-", PDF, {}),
    "all": (True, ENGLISH, {}),
    "explain": (True, ENGLISH, {}),
    "method": ("lexrank", ENGLISH, {}),
    "settings": ({"clusters": 2}, ARABIC, {"method": "mrmr"}),
    "model": (MODEL, ENGLISH, {}),
    "language": ("de", ENGLISH, {}),
    "roots": (["كتب", "سفر"], ARABIC, {"method": "tfidf", "stemmer": "root"}),
    "stemmer": ("none", ARABIC, {}),
    "abbreviations": (["Blvd", "zq"], "It is zq. Forty metres long. It is new.", {"all": True}),
    "stop_words": (["oyster", "oysters", "the", "farmers"], ENGLISH, {"method": "tfidf"}),
    "translate_to": ("es", ENGLISH, {"translator": "rev"}),
    "translator": ("rev", ENGLISH, {"translate_to": "es"}),
}
# These name a file or a program, so only the command line of `batch` or `serve` may set them.
LOCAL = {"model", "meaning_model", "translate_to", "translator"}
# A server offers this only if it was started with it.
OFFERED = {"meaning"}


@pytest.fixture(scope="module")
def server():
    with serving.Server() as running:
        yield running


def flags_of(options, folder):
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, dict):
            yield from (part for key in value for part in ("--set", f"{key}={value[key]}"))
        elif isinstance(value, list):
            (folder / name).write_text("\n".join(value), "utf-8")
            yield from (flag, folder / name)
        else:
            yield from [flag] if value is True else [flag, value]


def fields_of(options):
    return {name: v if isinstance(v, str) else json.dumps(v) for name, v in options.items()}


def test_each_option_has_a_case_and_a_type_hint():
    assert set(CASES) == set(_core.option_names())
    assert set(zubda.Options.__annotations__) == set(CASES) | {"budget", "length"}


@pytest.mark.parametrize("name", CASES)
def test_an_option_gives_the_same_record_everywhere(name, server, tmp_path):
    value, source, others = CASES[name]
    options = others | {name: value}
    file = tmp_path / ("text.txt" if isinstance(source, str) else source.name)
    file.write_bytes(source.encode() if isinstance(source, str) else source.read_bytes())
    flags = list(flags_of(options, tmp_path))
    expected = run_json(file, *flags)
    assert expected != run_json(
        file, *flags_of({} if name in LOCAL | OFFERED else others, tmp_path)
    )

    document = run_json("extract", file)
    assert batch([document], *flags) == [expected]
    if name not in LOCAL | OFFERED:
        assert batch([document | options]) == [expected]
        assert server.post(document | options).json == expected
        assert server.upload([(file, file.read_bytes())], **fields_of(options)).json == expected

    expected["sentences"] = with_indices(expected["sentences"], [document["text"]])
    assert zubda.summarize(file, **options).to_dict() == expected


def test_a_request_cannot_set_a_local_option(server):
    local = {name: str(CASES[name][0]) for name in LOCAL}
    assert server.post({"text": ENGLISH} | local).json == server.post({"text": ENGLISH}).json


@pytest.mark.parametrize("name", ["text", "markdown", "json"])
@pytest.mark.parametrize("options", [{"by": "section"}, {"all": True}])
def test_a_format_is_the_same_everywhere(name, options, server, tmp_path):
    printed = run("--input-format", "text", "-f", name, *flags_of(options, tmp_path), stdin=NOTES)
    record = {"text": NOTES, "source": "standard input"}
    served = server.post(record | options, f"/v1/summarize?format={name}")
    assert served.body.decode() == printed.stdout
    document = zubda.Document(NOTES, source="standard input")
    assert zubda.summarize(document, **options).render(name) == printed.stdout


@pytest.mark.parametrize("kind", [zubda.Summary, zubda.Sentence, zubda.Group])
def test_the_stub_has_each_field_of_a_result(kind):
    stub = ast.parse(Path(zubda.__file__).with_name("_core.pyi").read_text("utf-8"))
    (stated,) = (node for node in stub.body if getattr(node, "name", "") == kind.__name__)
    public = {name for name in vars(kind) if not name.startswith("__")}
    assert {node.name for node in stated.body} == public
