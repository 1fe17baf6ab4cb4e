import os
import pickle
import shutil
import subprocess
import sys
from functools import partial

import pytest
import zubda
from helpers import ROOT, json_lines, run, run_json, run_recipes
from zubda.translate import translate
from zubda.translate.engine import marian_prefix

TOY = ROOT / "tests/python/marian"
T5 = "google-t5/t5-small"
NEWS = "The house is wonderful. The river rose by two metres. Nobody was hurt."


@pytest.fixture(autouse=True, scope="module")
def installed(tmp_path_factory):
    """Puts zubda-translate on the path, as pip would, with an empty cache of converted models."""
    folder = tmp_path_factory.mktemp("translation")
    program = folder / "zubda-translate"
    program.write_text(
        f"#!{sys.executable}\nfrom zubda.translate.program import main\nraise SystemExit(main())\n"
    )
    program.chmod(0o755)
    from huggingface_hub.constants import HF_HOME

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_HOME", HF_HOME)
        patch.setenv("XDG_CACHE_HOME", str(folder))
        patch.setenv("PATH", str(folder), prepend=os.pathsep)
        patch.setenv("ZUBDA_TRANSLATION_MODEL", T5)
        yield folder


def toy_model(folder, weights="model.safetensors"):
    folder.mkdir(exist_ok=True)
    for name in ("config.json", "vocab.json", "source.spm", "target.spm"):
        shutil.copy(TOY / name, folder)
    shutil.copy(TOY / weights, folder / ("pytorch_model.bin" if ".bin" in weights else weights))
    return folder


def test_a_real_model_translates_for_python_and_the_command_line():
    summary = zubda.summarize(NEWS, method="lead", sentences=2, translate_to="de")
    assert summary.text == "The house is wonderful. The river rose by two metres."
    assert summary.sentences[0].translation == "Das Haus ist wunderbar."
    assert "Fluss" in summary.sentences[1].translation
    assert summary.translation == " ".join(s.translation for s in summary.sentences)
    printed = run_json("-m", "lead", "-n", 2, "--translate-to", "de", stdin=NEWS)
    assert [s["translation"] for s in printed["sentences"]] == [
        s.translation for s in summary.sentences
    ]


def test_the_program_gives_a_line_for_each_line_however_blank_or_long():
    lines = "\ufeffThank you.\r\n\n" + "The river rose. " * 70 + "I love my dog."
    command = ["zubda-translate", "--from", "en", "--to", "fr", "--model", T5]
    printed = subprocess.check_output(command, input=lines.encode()).decode().split("\n")
    assert len(printed) == 4
    assert "merci" in printed[0].lower()
    assert printed[1] == ""
    assert "chien" in printed[2]


@pytest.mark.parametrize("weights", ["model.safetensors", "archive.bin", "stream.bin"])
def test_a_marian_model_is_converted_once_from_any_format(weights, tmp_path, installed):
    model = toy_model(tmp_path / f"{weights}-ar", weights)
    lines = ["ثلاثة واحد خمسة", "اثنان أربعة أربعة واحد"]
    assert translate(lines, "ar", "en", model=model) == ["three one five", "two four four one"]
    (converted,) = installed.glob(f"zubda/translation/{weights}-ar-*/model.bin")
    made = converted.stat().st_mtime_ns
    translator = f"zubda-translate --from {{from}} --to {{to}} --model {str(model)[:-2]}{{from}}"
    done = run("-l", "ar", "--translate-to", "ms", "--translator", translator, stdin=lines[0])
    assert done.stdout == f"{lines[0]}\n  → tiga satu lima\n"
    assert converted.stat().st_mtime_ns == made
    with pytest.raises(zubda.Error, match="does not translate to fr"):
        translate(lines, "ar", "fr", model=model)


def test_a_model_with_several_varieties_is_told_which():
    tags = [">>cmn_Hant<<", ">>cmn_Hans<<", ">>pob<<", ">>por<<"]
    assert marian_prefix(tags, "zh", ["Hans"]) == [">>cmn_Hans<<"]
    assert marian_prefix(tags, "zh", ["CN"]) == [">>cmn_Hans<<"]
    assert marian_prefix(tags, "pt", ["BR"]) == [">>pob<<"]
    assert marian_prefix(tags, "pt", []) == [">>por<<"]
    with pytest.raises(zubda.Error, match="does not translate to zh-Latn"):
        marian_prefix(tags, "zh", ["Latn"])


def test_a_checkpoint_must_hold_only_weights(tmp_path):
    model = toy_model(tmp_path, "stream.bin")
    (model / "pytorch_model.bin").write_bytes(pickle.dumps(print))
    with pytest.raises(zubda.Error, match=r"holds builtins\.print"):
        translate(["واحد"], "ar", "en", model=model)


def test_apertium_plugs_in():
    many = zubda.summarize_many([NEWS] * 3, translate_to="es", translator="apertium -u eng-spa")
    summary = zubda.summarize(
        NEWS, method="lead", sentences=1, translate_to="es", translator="apertium -u eng-spa"
    )
    assert summary.translation == "La casa es maravillosa."
    assert all(each.translation and each.translation != each.text for each in many)


@pytest.mark.parametrize(
    ("translator", "cause"),
    [
        (None, "translates only en to de, en to fr, en to ro"),
        ("no-such-translator", "was not found"),
        (lambda lines, source, target: [], "was given 1 line and returned 0"),
        (lambda lines, source, target: 1 // 0, "by zero"),
        (partial(translate, model=ROOT / "examples"), "cannot convert the model"),
        (partial(translate, model="/no/such/folder"), "is no folder"),
    ],
)
def test_the_summary_is_delivered_when_translation_fails(translator, cause):
    with pytest.warns(zubda.TranslationWarning, match=cause) as caught:
        summary = zubda.summarize(NEWS, sentences=1, translate_to="ar", translator=translator)
    assert summary.text == zubda.summarize(NEWS, sentences=1).text
    assert summary.translation is None
    assert summary.warnings == [str(caught[0].message)]


def test_the_programs_error_reaches_the_user():
    done = run("-n", 1, "-m", "lead", "--translate-to", "ar", stdin=NEWS)
    assert (done.returncode, done.stdout) == (1, "The house is wonderful.\n")
    assert done.stderr.endswith("the model translates only en to de, en to fr, en to ro\n")


def test_the_recipe_in_the_docs():
    assert "Haus" in run_recipes("translation.md", text=NEWS)["summary"].translation


def test_eval_scores_translations_against_references_in_the_target_language():
    rows = [{"text": NEWS, "references": ["Das Haus ist wunderbar."]}] * 2
    flags = ["eval", "-", "-m", "lead", "-n", 1, "--no-oracle"]
    for more, f in (([], 0), (["--translate-to", "de"], 1)):
        (lead,) = run_json(*flags, *more, stdin=json_lines(rows))["methods"]
        assert lead["scores"]["rouge-1"]["f"]["mean"] == f
    report = zubda.evaluate(rows, methods="lead", sentences=1, translate_to="de")
    assert report.scores["lead"]["rouge-1"]["f"].mean == 1
    with pytest.raises(zubda.Error, match="not translated"):
        zubda.evaluate(rows, translate_to="de", translator="false")
