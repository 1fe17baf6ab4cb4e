"""A server offers meaning only if it was started with it, and only with its own model."""

import json
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[1] / "server"))
from serving import Server, example, run_zubda

MODELS = Path(__file__).parent / "models"
FLAGS = ["--meaning-model", str(MODELS / "unigram")]
RECORD = {"text": example("english.txt"), "query": "Who grows oysters?"}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    return tmp_path


def batch(*flags):
    return json.loads(run_zubda("batch", *flags, input=json.dumps(RECORD)))


def test_is_refused_by_a_server_that_was_not_started_with_it(cache):
    with Server() as server:
        assert server.post(RECORD | {"meaning": True}).refuses(400, "started with --meaning")
        assert server.post(RECORD | {"meaning_model": FLAGS[1]}).json == batch()
    assert list(cache.iterdir()) == []


def test_a_request_can_turn_it_off_but_not_name_a_model():
    expected = batch(*FLAGS)
    assert expected != batch()
    with Server(*FLAGS) as server:
        assert server.post(RECORD).json == expected
        assert server.post(RECORD | {"meaning": False}).json == batch()
        assert server.post(RECORD | {"meaning_model": str(MODELS / "word_piece")}).json == expected
