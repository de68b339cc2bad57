"""Checks that the replay page draws a recording clearly."""

from pathlib import Path

from tests.teaching.replay.browser import PHONE


def script(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def drawing_faults(browser, among=None):
    """What is wrong with the drawings of the open page, which must be without motion.

    Every arrow and stem must start at its owner, end at its target, and cross no text and no box.
    Nothing may cover anything else. Steps that share a picture look the same, so one stands for
    them all. `among` is the steps to look at, if not all.
    """
    pictures = browser.run("return recording.steps.map(step => step.picture)")
    steps = sorted({picture: step for step, picture in enumerate(pictures)
                    if among is None or step in among}.values())
    return browser.run(script("drawing_faults.js"), steps)


def steadiness_of(browser):
    """How often a box moves, and as `faults`, each move without cause and each small text."""
    return browser.run(script("steadiness_faults.js"))


def question_faults(browser, size):
    """How many questions there are, and as `faults`, each that is unfair or hard to answer."""
    return browser.run(script("question_faults.js"), size == PHONE)
