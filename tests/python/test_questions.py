"""Many questions of one text."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import zubda

TEXT = "Zoë’s café opens at nine. The ferry sails twice a day. Tickets cost 4 euros at the quay."
OPTIONS = [
    {},
    {"query": "When does the ferry sail?", "sentences": 1},
    {"query": "ticket prices", "words": 12, "all": True},
    {"query": "zebras", "method": "lead"},
    {"query": "café", "budget": 40, "length": len},
]


def test_an_analyzed_text_answers_as_summarize_does_and_reads_its_file_once(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text(TEXT, encoding="utf-8")
    expected = [zubda.summarize(file, **options) for options in OPTIONS]
    text = zubda.AnalyzedText(file)
    file.unlink()
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda options: text.summarize(**options), OPTIONS))
    assert results == expected
    (answer,) = results[1].sentences
    assert (TEXT[answer.start : answer.end], answer.answers) == (
        "The ferry sails twice a day.",
        True,
    )
    assert "ferry" in results[1].to_html()


def test_bad_text_and_bad_options_are_errors(tmp_path):
    with pytest.raises(zubda.Error, match="absent"):
        zubda.AnalyzedText(tmp_path / "absent.txt")
    with pytest.raises(zubda.Error, match="empty"):
        zubda.AnalyzedText(" ").summarize()
    with pytest.raises(zubda.UsageError, match="words"):
        zubda.AnalyzedText(TEXT).summarize(words=0)
