"""The papers' experiments, as the tables of docs/experiments.md.

experiments.py CORPORA [muse|languages|metrics|mrmr|lengths|estsum|posts...]
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from harness import ZUBDA, Row, print_table

# English has rows to spare; the other two are used whole.
LANGUAGES = {"English": ("cnn", "dev"), "Hebrew": ("hesum_he", None), "Arabic": ("easc_ar", None)}
CLUSTERS = (2, 4, 6, 8, 10)
EXTRACTS = {"Arabic": "easc_ar", "Bengali": "bnlpc_bn", "Turkish": "tes_tr"}


def corpus(corpora: Path, name: str, split: str | None = None) -> list[str]:
    return [f"{corpora / name}.jsonl", *(["--split", split] if split else [])]


def evaluate(rows: Sequence[str], methods: Sequence[str], *flags: str) -> dict[str, Row]:
    """Each method's scores. The tests are against the first."""
    named = [word for method in methods for word in ("--method", method)]
    command = [str(ZUBDA), "eval", *rows, *named, *flags, "--format", "json"]
    results = json.loads(subprocess.check_output(command))["methods"]
    return {each["method"]: {"words": each.get("words"), **each["scores"]} for each in results}


def cell(estimate: Row, with_p: bool = False) -> str:
    text = f"{estimate['mean']:.3f}"
    if not with_p or "p" not in estimate:
        return text
    return f"{text} (p < 0.001)" if estimate["p"] < 0.001 else f"{text} (p = {estimate['p']:.3f})"


def recalls(corpora: Path, methods: Sequence[str], *flags: str) -> list[dict[str, Row]]:
    """ROUGE-1 recall by language and method."""
    measure = ("--measure", "rouge-1", "--statistic", "recall")
    found = (
        evaluate(corpus(corpora, *rows), methods, *measure, *flags) for rows in LANGUAGES.values()
    )
    return [{name: own["rouge-1"]["recall"] for name, own in each.items()} for each in found]


def muse(corpora: Path) -> None:
    found = recalls(corpora, ["muse", "textrank", "lead"], "--folds", "10")
    rows = ([name, *(cell(each[name], with_p=True) for each in found)] for name in found[0])
    print_table(["method", *LANGUAGES], rows)


def languages(corpora: Path) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        model = f"{folder}/model.json"
        for language, (name, _) in LANGUAGES.items():
            train = [str(ZUBDA), "train", *corpus(corpora, name, "train"), "--method", "muse"]
            subprocess.run([*train, "--output", model], check=True)
            found = (
                evaluate(corpus(corpora, other, "dev"), ["muse"], "--model", model, "--no-oracle")
                for other, _ in LANGUAGES.values()
            )
            rows.append([language, *(cell(each["muse"]["rouge-1"]["recall"]) for each in found)])
    print_table(["trained on", *LANGUAGES], rows)


def metric_names() -> list[str]:
    command = [str(ZUBDA), "--method", "muse", "--explain", "--format", "json"]
    summary = json.loads(subprocess.check_output(command, input=b"Rain fell."))
    return list(summary["sentences"][0]["features"])


def metrics(corpora: Path) -> None:
    methods = {name: f"muse metrics={name}" for name in metric_names()}
    found = recalls(corpora, list(methods.values()), "--no-oracle", "--resamples", "100")
    rows = ([name, *(cell(each[method]) for each in found)] for name, method in methods.items())
    print_table(["metric", *LANGUAGES], rows)


def both_recalls(scores: Row) -> str:
    return " / ".join(cell(scores[measure]["recall"]) for measure in ("rouge-1", "rouge-2"))


def mrmr(corpora: Path) -> None:
    runs = list(product(("sum", "cosine"), ("sequential", "slow", "rapid")))
    method = "mrmr score={} extraction={} clusters={}".format
    methods = ["lead", *(method(*run, count) for run in runs for count in CLUSTERS)]
    for name in ("easc_ar", "cstnews_pt"):
        found = evaluate(corpus(corpora, name), methods, "--match", "sentences", "--no-oracle")
        print(f"{name}, where lead has {both_recalls(found['lead'])}:\n")
        print_table(
            ["score", "extraction", *(f"{count} clusters" for count in CLUSTERS)],
            ([*run, *(both_recalls(found[method(*run, n)]) for n in CLUSTERS)] for run in runs),
        )
        print()


def lengths(corpora: Path) -> None:
    rows = []
    for unit in ("sentences", "words"):
        found = evaluate(
            corpus(corpora, "easc_ar"), ["lead", "mrmr"], "--match", unit, "--no-oracle"
        )
        for name, own in found.items():
            recall = [cell(own[each]["recall"], with_p=True) for each in ("rouge-1", "rouge-2")]
            rows.append(
                [unit, name, f"{own['words']:.0f}", *recall, cell(own["rouge-1"]["precision"])]
            )
    print_table(
        ["equal", "method", "words", "ROUGE-1 recall", "ROUGE-2 recall", "ROUGE-1 precision"], rows
    )


def estsum(corpora: Path) -> None:
    methods = ["estsum", "estsum keywords=flat", "estsum prefilter=0", "lead"]
    flags = ("--ratio", "30%", "--measure", "sentences", "--no-oracle")
    found = [evaluate(corpus(corpora, name, "dev"), methods, *flags) for name in EXTRACTS.values()]

    def accuracy(scores: Row) -> str:
        own = scores["sentences"]
        return f"{cell(own['precision'])} / {cell(own['recall'])} / {cell(own['f'], with_p=True)}"

    rows = ([method, *(accuracy(each[method]) for each in found)] for method in methods)
    print_table(["method", *EXTRACTS], rows)


def posts(corpora: Path) -> None:
    methods = ["auto", "tweets", "sumbasic", "tfidf", "textrank", "mead"]
    names = ("posts-issumset", "posts-crisislex")
    found = [
        evaluate(corpus(corpora, name), methods, "--folds", "3", "--no-oracle") for name in names
    ]
    print_table(
        ["method", *(f"{name}, {each}" for name in names for each in ("F", "NDCG"))],
        (
            [method, *(cell(own[method]["mean"][each]) for own in found for each in ("f", "ndcg"))]
            for method in methods
        ),
    )


def main() -> None:
    experiments = {
        each.__name__: each for each in (muse, languages, metrics, mrmr, lengths, estsum, posts)
    }
    for name in sys.argv[2:] or experiments:
        print(f"\n{name}\n", flush=True)
        experiments[name](Path(sys.argv[1]))


if __name__ == "__main__":
    main()
