"""Adds up a folder of results: NAME.status holds a step's exit status, and NAME.xml, if there, its JUnit report."""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    if case.find("failure") is not None or case.find("error") is not None:
        return "failed"
    return "skipped" if case.find("skipped") is not None else "passed"


def count(status: Path) -> Counter[str]:
    report = status.with_suffix(".xml")
    counts = Counter(map(outcome, ElementTree.parse(report).iter("testcase"))) if report.exists() else Counter()
    # A step can fail with every case passed: a leak is reported on exit.
    if status.read_text().strip() != "0":
        counts["failed"] = max(counts["failed"], 1)
        print(f"failed: {status.stem}")
    elif not counts:
        counts["passed"] = 1
    return counts


def main(folder: str) -> int:
    total: Counter[str] = sum(map(count, sorted(Path(folder).glob("*.status"))), Counter())
    if total["skipped"]:
        print(f"{total['skipped']} skipped")
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 1 if total["failed"] or not total["passed"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
