import io
import itertools
import math
import pickle
import random
import signal
import subprocess
import sys
import threading

import pandas
import pytest
import zubda
from helpers import (
    ARABIC,
    ENGLISH,
    EXAMPLES,
    METHODS,
    ROOT,
    batch,
    paragraphs,
    python,
    run,
    run_json,
    with_indices,
)


@pytest.mark.parametrize("method", METHODS)
def test_the_command_line_gives_the_same_sentences(method):
    texts = [file.read_text("utf-8") for file in EXAMPLES]
    sources = [*([text] for text in texts), texts]
    records = batch([{"documents": each} for each in sources], "--method", method, "--words", 80)
    for source, record in zip(sources, records, strict=True):
        record["sentences"] = with_indices(record["sentences"], source)
        assert zubda.summarize(source, method=method, words=80).to_dict() == record


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"ratio": "30%", "query": "farmers"}, "--ratio 0.3 --query farmers"),
        ({"chars": 40}, "--chars 40"),
        ({"all": True, "explain": True, "sentences": None}, "--all --explain"),
        (
            {"method": "mrmr", "settings": {"clusters": 2, "extraction": "slow"}},
            "-m mrmr --set clusters=2 --set extraction=slow",
        ),
        ({"stemmer": "none", "language": "French"}, "--stemmer none -l fr"),
    ],
)
def test_options_mean_what_the_flags_do(options, flags):
    expected = run_json(*flags.split(), EXAMPLES[0].with_name("english.txt"))
    expected["sentences"] = with_indices(expected["sentences"], [ENGLISH])
    summary = zubda.summarize(ROOT / "examples/english.txt", **options)
    assert summary.to_dict() == expected
    assert summary != zubda.summarize(ROOT / "examples/english.txt")
    for sentence, record in zip(summary.sentences, expected["sentences"], strict=True):
        assert {key: getattr(sentence, key) for key in record} == record


def test_offsets_slice_strings_of_every_width():
    rng = random.Random(1)
    words = ["rain", "café", "مطر", "गंगा", "大雨", "🌧️", "𐌰𐌱", "\ufeff", "a\r\nb"]
    for _ in range(200):
        texts = [
            " ".join(rng.choice(words) + rng.choice(["", "", "."]) for _ in range(40))
            for _ in range(rng.randint(1, 3))
        ]
        summary = zubda.summarize(texts, chars=rng.randint(5, 200), all=rng.random() < 0.5)
        for found in [*summary.sentences, *zubda.keywords(texts, max_words=1)]:
            assert texts[found.document][found.start : found.end] == found.text


@pytest.mark.parametrize("name", ["arabic.docx", "arabic.pdf"])
def test_files_are_read_from_paths_and_bytes(name):
    path = ROOT / "tests/read/files" / name
    document = zubda.read(path)
    summary = zubda.summarize(path, sentences=2)
    assert summary.text == run_json(path, "-n", 2)["summary"]
    assert summary == zubda.summarize(pickle.loads(pickle.dumps(document)), sentences=2)
    assert zubda.read(path.read_bytes()).text == document.text
    for sentence in summary.sentences:
        assert document.text[sentence.start : sentence.end] == sentence.text


def test_a_folder_is_its_files_even_if_their_names_are_not_utf8(tmp_path):
    (tmp_path / "a.txt").write_text("Rain fell all night.")
    (tmp_path / "b\udcff.txt").write_text("Crews cleared the road.")
    sources = [s.source for s in zubda.summarize(tmp_path, sentences=2).sentences]
    assert sources == [f"{tmp_path}/a.txt", f"{tmp_path}/b\ufffd.txt"]


def test_titles_and_empty_cells():
    assert zubda.summarize({"text": "Rain fell.", "title": "Storm"}).title == "Storm"
    assert zubda.summarize(zubda.Document("Rain fell.", title="Storm")).title == "Storm"
    assert zubda.summarize([None, math.nan, "Rain fell."]).sentences[0].document == 2


def test_the_full_language_tables_are_in_use():
    yoruba = "Òjò rọ̀ ní gbogbo òru, àwọn ènìyàn sì kúrò ní ilé wọn nítorí pé omi ti kún ojú ọ̀nà."
    assert zubda.summarize(yoruba).language == "yo"


@pytest.mark.parametrize("method", METHODS)
def test_a_budget_in_the_callers_unit_holds_for_the_joined_text(method):
    def length(text):  # Joining costs extra, as with a tokenizer that merges across sentences.
        return len(text.encode()) // 4 + 3 * text.count(". ") + 2

    for budget in (4, 30, 100, 300):
        summary = zubda.summarize(ENGLISH, method=method, budget=budget, length=length)
        assert 0 < length(summary.text) <= budget
    many = zubda.summarize_many([ENGLISH] * 300, method=method, budget=300, length=length)
    assert all(each == summary for each in many)


def test_an_error_in_the_length_function_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        zubda.summarize(ENGLISH, budget=5, length=lambda text: 1 // 0)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, r"the text is missing \(None\)"),
        (math.nan, r"the text is missing \(nan\)"),
        (pandas.NA, "the text is missing"),
        (7, "the text must be a string, not 7"),
        ("مطر \ud83c.", "a lone surrogate at index 4"),
        (b"caf\xe9", "invalid UTF-8 at offset 3"),
        ([], "empty"),
        ([["Rain fell."]], "must be a string, not a value of type list"),
        ({"body": "Rain fell."}, "the text is missing"),
        (io.StringIO("Rain fell."), "not a stream"),
        (pandas.DataFrame({"text": ["Rain fell."]}), "one column"),
    ],
)
def test_bad_text_raises_a_value_error(source, message):
    with pytest.raises(ValueError, match=message) as raised:
        zubda.summarize(source)
    assert raised.type is zubda.Error


def test_messages_are_the_command_lines(tmp_path):
    def message(source, **options):
        with pytest.raises(zubda.Error) as raised:
            zubda.summarize(source, **options)
        return str(pickle.loads(pickle.dumps(raised.value)))

    for text in (" \n", "a\0b"):
        assert message(text) == batch([{"text": text}])[0]["error"]
    (tmp_path / "blank.txt").write_text(" ")
    for path in (tmp_path / "absent.txt", tmp_path / "blank.txt"):
        assert f"zubda: {message(path)}\n" == run(path).stderr
    assert f"zubda: {message('a', method='best')}\n" == run("-m", "best").stderr


@pytest.mark.parametrize(
    "options",
    [
        {"sentences": 0},
        {"sentences": -1},
        {"sentences": 2.5},
        {"sentences": True},
        {"words": "3"},
        {"ratio": 30},
        {"ratio": math.nan},
        {"language": 3},
        {"budget": 10},
        {"budget": 10, "length": str.split},
        {"settings": {"colour": "red"}},
        {"roots": "كتب"},
        {"translator": "cat"},
    ],
)
def test_bad_options_raise_a_usage_error(options):
    with pytest.raises(zubda.UsageError):
        zubda.summarize(ENGLISH, **options)


def test_options_are_keywords_with_known_names():
    with pytest.raises(TypeError):
        zubda.summarize(ENGLISH, 3)
    with pytest.raises(TypeError, match="'sentence'"):
        zubda.summarize(ENGLISH, sentence=3)


def test_results_are_picklable():
    summary = zubda.summarize(ARABIC, all=True, explain=True)
    copy = pickle.loads(pickle.dumps(summary))
    assert copy == summary
    assert copy.to_dict() == summary.to_dict()
    assert str(copy) == summary.text
    assert copy._repr_html_() is None


def test_the_notebook_view_marks_the_summary_and_escapes_the_text():
    summary = zubda.summarize("مطر <script> غزير اليوم. ثم توقف.", method="lead", sentences=1)
    for view in (summary._repr_html_(), summary.to_html()):
        assert "<mark" in view
        assert "مطر &lt;script&gt; غزير اليوم." in view
        assert "ثم توقف." in view
        assert "<script>" not in view


def test_posts_from_dicts_frames_and_files_match_the_command_line(tmp_path):
    posts = [{"text": text, "retweets": i % 7 or None} for i, text in enumerate(paragraphs())]
    frame = pandas.DataFrame(posts).assign(seen=pandas.Timestamp(0))
    frame.to_csv(tmp_path / "posts.csv")
    expected = batch([{"posts": posts}], "-n", 5)[0]
    expected["sentences"] = with_indices(expected["sentences"], paragraphs())
    for source in (posts, iter(posts), frame, tmp_path / "posts.csv"):
        assert zubda.summarize_posts(source, sentences=5).to_dict() == expected
    renamed = frame.rename(columns={"text": "said"})
    assert zubda.summarize_posts(renamed, column="said", sentences=5).to_dict() == expected
    for bad in ({"text": "Wind rose.", "retweets": -1}, "Wind rose \ud83c"):
        with pytest.raises(zubda.Error, match=r"posts\[1\]"):
            zubda.summarize_posts(["Rain fell.", bad])


@pytest.mark.parametrize("threads", [1, 3, None])
def test_many_come_in_order(threads):
    sources = [*paragraphs() * 12, EXAMPLES[0], [ENGLISH, ARABIC]]
    expected = [zubda.summarize(source, sentences=1) for source in sources]
    assert list(zubda.summarize_many(sources, sentences=1, threads=threads)) == expected


def test_many_are_lazy_but_options_are_checked_at_once():
    numbers = itertools.count()
    endless = zubda.summarize_many((f"Day {n} was dry." for n in numbers), threads=2)
    assert next(endless).text == "Day 0 was dry."
    assert next(numbers) < 1000
    with pytest.raises(zubda.UsageError):
        zubda.summarize_many([], method="best")
    with pytest.raises(zubda.Error, match="not one str"):
        zubda.summarize_many(ENGLISH)


def test_a_bad_item_loses_no_other():
    column = pandas.Series(["Rain fell.", None, "\udc80", " ", "Wind rose."], dtype=object)
    results = list(zubda.summarize_many(column, errors="return"))
    assert [type(result) for result in results[1:4]] == [zubda.Error] * 3
    assert results[4].text == "Wind rose."
    raising = zubda.summarize_many(column)
    assert next(raising).text == "Rain fell."
    with pytest.raises(zubda.Error, match="item 1: the text is missing"):
        next(raising)


def test_other_threads_run_during_a_summary():
    events = []
    text = ENGLISH * 1000

    def work():
        zubda.summarize(text)
        events.append("summarized")

    interval = sys.getswitchinterval()
    # Now only a thread that gives up the GIL lets another run.
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=work)
        worker.start()
        events.append("ran")
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert events == ["ran", "summarized"]


def test_ctrl_c_ends_an_endless_stream():
    with python(
        "import collections, itertools, signal, zubda\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "try:\n"
        "    print(flush=True)\n"
        f"    collections.deque(zubda.summarize_many(itertools.repeat({ENGLISH!r})), 0)\n"
        "except KeyboardInterrupt:\n"
        "    print('stopped')"
    ) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert child.communicate(timeout=60)[0] == "stopped\n"


def test_python_exits_cleanly_with_work_under_way():
    with python(
        "import collections, itertools, threading, zubda\n"
        f"texts = itertools.repeat({ENGLISH!r})\n"
        "work = map(zubda.summarize, texts)\n"
        "threading.Thread(target=collections.deque, args=(work, 0), daemon=True).start()\n"
        "stream = zubda.summarize_many(texts)\n"
        "next(stream)"
    ) as child:
        assert child.wait(timeout=60) == 0


def test_the_package_runs_the_program():
    printed = subprocess.check_output([sys.executable, "-m", "zubda", "--version"], text=True)
    assert printed == f"zubda {zubda.__version__}\n"
