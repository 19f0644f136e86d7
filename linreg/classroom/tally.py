"""Running counts for the class page. They do not grow with the class."""

from collections import Counter, defaultdict

from linreg.classroom.submission import Report


class Tally:
    def __init__(self) -> None:
        self.graded = 0
        self.points = 0
        self.statuses: dict[str, Counter[str]] = defaultdict(Counter)
        self.mistakes: Counter[tuple[str, str]] = Counter()
        self.explanations: dict[tuple[str, str], str] = {}
        self.unnamed = 0

    def add(self, report: Report) -> None:
        if not report.graded:
            return
        self.graded += 1
        self.points += report.points
        for name, verdict in report.verdicts.items():
            self.statuses[name][verdict.status] += 1
            if verdict.mistake:
                self.mistakes[name, verdict.mistake] += 1
                self.explanations.setdefault((name, verdict.mistake), verdict.explanation)
            elif verdict.status == "failed":
                self.unnamed += 1

    def attempted(self, name: str) -> bool:
        return bool(self.statuses[name]["passed"] or self.statuses[name]["failed"])
