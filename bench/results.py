"""A row of the table that peers.py prints."""

from dataclasses import dataclass

HEADER = ["task", "system", "ms", "time against", "peak MB", "ROUGE-2"]


@dataclass
class Result:
    task: str
    system: str
    seconds: float | None  # for one item
    peak_mb: float | None = None
    rouge: float | None = None
    base: "Result | None" = None
    note: str = ""

    def cells(self) -> list[str]:
        if self.seconds is None:
            return [self.task, self.system, self.note, "", "", ""]
        base = self.base.seconds if self.base else None
        milliseconds = 1000 * self.seconds
        return [
            self.task,
            self.system,
            f"{milliseconds:.3g}" if milliseconds < 100 else f"{milliseconds:,.0f}",
            f"{self.seconds / base:,.1f}x {self.base.system}" if self.base and base else "",
            f"{self.peak_mb:.0f}" if self.peak_mb else "",
            f"{self.rouge:.2f}" if self.rouge is not None else "",
        ]
