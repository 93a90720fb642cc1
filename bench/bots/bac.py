"""How often The Exam's bot accepts each kind of word, and how long a verdict takes.

The file is a CSV with the columns `lang,subject,word,kind`. A kind is `fits`, `off_subject` or `invented`.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import thread_time

from tablee.engines.bac.judging import verdict

GOALS = {"fits": "90% or more", "off_subject": "15% or less", "invented": "10% or less"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.bots.bac", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--show", action="store_true", help="print the cases that it gets wrong")
    arguments = parser.parse_args()
    with arguments.file.open(encoding="utf-8-sig", newline="") as file:
        cases = list(csv.DictReader(file))

    started = thread_time()
    verdict("en", "A bird", "armchair"), verdict("fr", "Un oiseau", "fauteuil")
    loading = thread_time() - started
    accepted, times = defaultdict(list), []
    for case in cases:
        started = thread_time()
        found = verdict("fr" if case["lang"] == "fr" else "en", case["subject"], case["word"])
        times.append(1000 * (thread_time() - started))
        accepted[case["lang"], case["kind"]].append(found.accept)
        if arguments.show and found.accept != (case["kind"] == "fits"):
            print(f"{case['kind']}: {case['subject']} / {case['word']} ({found.reason})")
    for (lang, kind), all_of_kind in sorted(accepted.items()):
        share = sum(all_of_kind) / len(all_of_kind)
        print(f"{lang} {kind:<12} {share:6.1%} of {len(all_of_kind)} accepted (goal: {GOALS[kind]})")
    print(f"CPU for a verdict: median {median(times):.2f} ms, worst {max(times):.2f} ms")
    print(f"CPU to load both languages: {1000 * loading:.0f} ms")


if __name__ == "__main__":
    main()
