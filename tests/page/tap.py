#!/usr/bin/python3
"""tap.py MODULE[.CLASS[.TEST]]: runs tests of this folder, and reports them as meson reads."""

import sys
import time
import unittest


class Report(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.problems = len(self.errors + self.failures)
        self.note = ""
        self.start = time.monotonic()

    def addSkip(self, test, reason):
        self.note = f" # SKIP {reason}"

    def stopTest(self, test):
        outcome = "ok" if len(self.errors + self.failures) == self.problems else "not ok"
        print(f"{outcome} {self.testsRun} {test.id()}{self.note}")
        print(f"# {time.monotonic() - self.start:.1f} s", flush=True)


if __name__ == "__main__":
    report = Report()
    unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:]).run(report)
    print(f"1..{report.testsRun}")
    for test, trace in report.errors + report.failures:
        print(test, trace, sep="\n", file=sys.stderr)
    sys.exit(not report.wasSuccessful())
