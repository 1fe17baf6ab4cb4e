"""`auto` against each corpus's best peer on the dev rows, as built and with that corpus left out.

quality.py DATA    (a folder with corpora/ and judge/)
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean

from harness import ROOT, ZUBDA, Command, load_judge, print_table


def main() -> None:
    data = Path(sys.argv[1]).resolve()
    judge = load_judge(data)
    baselines = json.loads((data / "judge" / "baselines.json").read_text())["summaries"]
    built_in = json.loads((ROOT / "models" / "auto.json").read_text())
    trained_on = {corpus["name"] for corpus in built_in["corpora"]}

    def scores(command: Command, only: list[str] | None = None) -> dict[str, dict[str, float]]:
        return dict(judge.judge("summaries", command, data / "corpora", "dev", only))

    def unseen(corpus: str) -> float:
        with tempfile.TemporaryDirectory() as folder:
            model = Path(folder) / "model.json"
            recipe: Command = ["bash", "models/recipes/auto.sh", data / "corpora", model, corpus]
            subprocess.run(recipe, cwd=ROOT, check=True)
            return scores([ZUBDA, "batch", "--model", model], [corpus])[corpus]["R2"]

    rows, ratios, unseen_ratios = [], [], []
    for corpus, row in scores([ZUBDA, "batch"]).items():
        best, peer = judge.best_peer(baselines, corpus, "R2")
        ratios.append(row["R2"] / best)
        unseen_ratios.append((unseen(corpus) if corpus in trained_on else row["R2"]) / best)
        rows.append([corpus, f"{row['R2']:.2f}", f"{best:.2f} {peer}", f"{ratios[-1]:.2f}x"])
        rows[-1] += [f"{unseen_ratios[-1]:.2f}x", f"{row['whole']:g}%", str(row["fault"])]
    rows.append(["mean", "", "", f"{mean(ratios):.3f}x", f"{mean(unseen_ratios):.3f}x", "", ""])
    print_table(["corpus", "auto", "best peer", "ratio", "left out", "whole", "faults"], rows)


if __name__ == "__main__":
    main()
