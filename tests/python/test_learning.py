import ast
import dataclasses
import pickle
import signal

import pandas
import pytest
import zubda
from helpers import ARABIC, ENGLISH, ROOT, corpus, json_lines, python, run, run_json, run_recipes


def test_scores_by_counting():
    scores = zubda.score("the cat sat", ["the cat sat down"], measures=["rouge-1", "rouge-2"])
    assert dataclasses.astuple(scores["rouge-1"]) == pytest.approx((1, 3 / 4, 6 / 7))
    assert dataclasses.astuple(scores["rouge-2"]) == pytest.approx((1, 2 / 3, 4 / 5))
    summary = zubda.summarize(ARABIC)
    assert zubda.score(summary, summary.text)["rouge-l"].f == 1
    assert zubda.score("cats", "cat", stemmer="light", language="en")["rouge-1"].f == 1
    with pytest.raises(zubda.Error, match="a reference is missing"):
        zubda.score("the cat", [None])


def test_keywords_and_terms_are_the_command_lines():
    printed = run("keywords", stdin=ARABIC).stdout.splitlines()
    assert [keyword.text for keyword in zubda.keywords(ARABIC)] == [
        line.split("\t")[0] for line in printed
    ]
    assert len(zubda.keywords(ENGLISH, count=3)) == 3
    assert zubda.terms("المكتبات", language="ar", stemmer="root") == ["كتب"]


def test_training_gives_the_command_lines_model(tmp_path):
    file = tmp_path / "rows.jsonl"
    file.write_text(json_lines(corpus()))
    shares = []
    model = zubda.train(file, method="auto", credits={"rows": "CC0"}, progress=shares.append)
    assert model.json == run("train", file, "-m", "auto", "--credit", "rows=CC0").stdout
    assert shares == sorted(shares) != []
    assert pickle.loads(pickle.dumps(model)) == model

    model.save(tmp_path / "model.json")
    assert zubda.Model.load(tmp_path / "model.json") == model
    summary = zubda.summarize(ENGLISH, model=model)
    assert summary.text == run_json("--model", tmp_path / "model.json", stdin=ENGLISH)["summary"]
    assert summary != zubda.summarize(ENGLISH)
    rows = [{**row, "split": "train"} for row in corpus()] + [{"text": None, "split": "dev"}]
    from_frame = zubda.train(pandas.DataFrame(rows), method="auto", split="train")
    assert zubda.summarize(ENGLISH, model=from_frame) == summary


def test_bad_rows_are_named(tmp_path):
    with pytest.raises(zubda.Error, match=r"rows\[1\]: the row has no reference"):
        zubda.train([corpus()[0], {"text": "Rain fell."}])
    (tmp_path / "rows.jsonl").write_text("{\n" + json_lines(corpus()))
    with pytest.warns(UserWarning, match="rows.jsonl: line 1"):
        zubda.train(tmp_path / "rows.jsonl")
    with pytest.raises(zubda.UsageError):
        zubda.train(corpus(), method="lead")
    with pytest.raises(zubda.Error):
        zubda.Model.parse("{}")


def test_ctrl_c_ends_training():
    # The callback is not Python code, which would heed it anyway.
    with python(
        "import functools, signal, zubda\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "try:\n"
        f"    zubda.train({corpus()!r} * 200, progress=functools.partial(print, flush=True))\n"
        "except KeyboardInterrupt:\n"
        "    print('stopped')"
    ) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        *shares, last = child.stdout.read().split()
    assert last == "stopped"
    assert all(float(share) < 1 for share in shares)


def test_evaluation_is_the_command_lines():
    report = zubda.evaluate(corpus(), methods=["mrmr", "lead"], words=60, measures="rouge-2")
    flags = ["-m", "mrmr,lead", "-w", 60, "--measure", "rouge-2"]
    expected = run_json("eval", "-", *flags, stdin=json_lines(corpus()))
    assert list(report.scores) == ["mrmr", "lead", "oracle"]
    for method in expected["methods"]:
        for statistic, estimate in method["scores"]["rouge-2"].items():
            assert report.scores[method["method"]]["rouge-2"][statistic] == zubda.Estimate(
                **estimate
            )
    assert "oracle" in str(report)
    assert pickle.loads(pickle.dumps(report)) == report


def test_the_recipes_in_the_docs(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = run_recipes("python.md", rows=corpus())
    expected = zubda.summarize(ENGLISH, sentences=2).text
    assert names["frame"]["summary"].fillna("").tolist() == [expected, ""]
    assert names["dataset"][0]["summary"] == expected
    assert names["best"].document == 0


def test_the_stubs_match_the_module():
    stubs = ast.parse((ROOT / "python/zubda/_core.pyi").read_text())

    def public(names):
        return {name for name in names if not name.startswith("_")}

    def declared(node):
        return public(child.name for child in node.body if hasattr(child, "name"))

    assert declared(stubs) == public(dir(zubda._core))
    for node in stubs.body:
        if isinstance(node, ast.ClassDef):
            assert declared(node) == public(dir(getattr(zubda._core, node.name)))
