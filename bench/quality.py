"""`auto` against each corpus's best peer on the dev rows: as built, and as trained without the
corpus's genre, and without its language.

quality.py DATA    (a folder with corpora/ and judge/)
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from harness import ROOT, ZUBDA, Command, load_judge, print_table

# Each group is left out of training in turn. A name stands for the corpora that contain it.
DAILY_NEWS = ["ant_", "bnlpc", "cnn", "hesum", "indosum", "orangesum", "tes_", "xlsum", "ynet"]
GENRES = [
    [*DAILY_NEWS, "allsides", "cstnews", "multinews", "_mds"],
    ["papers", "scisummnet", "peps"],
    ["ami_", "qmsum", "vcsum", "ectsum"],
    ["beige", "courts", "wikipedia", "easc", "squality", "opinosis"],
]
LANGUAGES = [["_ar", "_id", "_ru", "_zh", "_tr"], ["_he", "_fr_", "_de_", "_bn_", "_vi_"]]


class Scorer:
    def __init__(self, data: Path) -> None:
        self.corpora = data / "corpora"
        self.judge = load_judge(data)
        self.baselines = json.loads((data / "judge" / "baselines.json").read_text())["summaries"]

    def scores(
        self, command: Command, only: list[str] | None = None
    ) -> dict[str, dict[str, float]]:
        """The judge's figures by corpus, and `ratio`: ROUGE-2 over the best peer's."""
        table = dict(self.judge.judge("summaries", command, self.corpora, "dev", only))
        for corpus, row in table.items():
            row["ratio"] = row["R2"] / self.best_peer(corpus)[0]
        return table

    def best_peer(self, corpus: str) -> tuple[float, str]:
        score, name = self.judge.best_peer(self.baselines, corpus, "R2")
        return score, name

    def left_out(self, corpora: list[str], groups: list[list[str]]) -> dict[str, float]:
        ratios = {}
        for group in groups:
            members = [name for name in corpora if any(part in f"{name}_" for part in group)]
            with tempfile.TemporaryDirectory() as folder:
                model = Path(folder) / "model.json"
                recipe: Command = ["bash", "models/recipes/auto.sh", self.corpora, model]
                subprocess.run([*recipe, ",".join(members)], cwd=ROOT, check=True)
                for name, row in self.scores([ZUBDA, "batch", "--model", model], members).items():
                    ratios[name] = row["ratio"]
        return ratios


def main() -> None:
    scorer = Scorer(Path(sys.argv[1]).resolve())
    table = scorer.scores([ZUBDA, "batch"])
    columns = [{corpus: row["ratio"] for corpus, row in table.items()}]
    columns += [scorer.left_out(list(table), groups) for groups in (GENRES, LANGUAGES)]
    rows = []
    for corpus, row in table.items():
        best, peer = scorer.best_peer(corpus)
        ratios = [f"{column[corpus]:.2f}x" if corpus in column else "" for column in columns]
        rows.append([corpus, f"{row['R2']:.2f}", f"{best:.2f} {peer}", *ratios])
    means = [f"{geometric_mean(column.values()):.3f}x" for column in columns]
    header = ["corpus", "auto", "best peer", "ratio", "genre left out", "language left out"]
    print_table(header, [*rows, ["geometric mean", "", "", *means]])


if __name__ == "__main__":
    main()
