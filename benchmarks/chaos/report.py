"""The outcome of a run."""

from dataclasses import dataclass

EXAMPLES = 5


@dataclass(frozen=True)
class Report:
    figures: dict[str, str]
    broken: dict[str, list[str]]  # for each promise, the cases that break it

    @property
    def passed(self) -> bool:
        return not any(self.broken.values())

    def text(self, examples: int | None = None) -> str:
        lines = [f"{name}: {figure}" for name, figure in self.figures.items()] + [""]
        for promise, cases in self.broken.items():
            lines.append(f"{'FAIL' if cases else 'ok  '} {promise}: {len(cases)}")
            lines += [f"       {case}" for case in cases[:examples]]
        return "\n".join([*lines, "", f"The audit {'passes' if self.passed else 'fails'}."])

    def __str__(self) -> str:
        return self.text(EXAMPLES)
