"""Tells the faults that only React's StrictMode brings out, and names their likely cause.

StrictMode calls components, reducers and updater functions twice, to show code that is not pure.
"""

from dataclasses import replace

from .early_verdict import EarlyVerdict
from .tab import Tab
from .verdict import Verdict

NOT_PURE = (
    "StrictMode calls each component, reducer and updater function twice, and each effect once "
    "more at the start. One of them probably changes its state in place, or starts a timer."
)
G_FLAG = (
    "The expression on line {line} of {file} has the g flag, so it remembers where its last match "
    "ended. StrictMode renders twice, and the second render misses the line. Remove the g flag."
)


async def makes_a_difference(verdict: Verdict, strict: Tab, plain: Tab) -> bool:
    """Returns whether the fault's steps show another page without StrictMode."""
    pages = []
    for tab in (strict, plain):
        try:
            for step in verdict.steps:
                await tab.repeat(step)
                if tab.steps[-1].board != step.board:
                    return True
            pages.append(tab.view.lines)
        except EarlyVerdict as early:
            pages.append([early.verdict.why])
    return pages[0] != pages[1]


def blamed_on_strict_mode(verdict: Verdict, without: Verdict, tab: Tab) -> Verdict:
    """Returns the verdict to give. `without` is the same challenge's, with no StrictMode."""
    if without.steps:  # It has a fault either way.
        return without if tab.is_lone else verdict
    has_g_flag = tab.global_regex and verdict.steps[-1].board != verdict.steps[0].board
    likely = G_FLAG.format_map(tab.global_regex) if tab.global_regex and has_g_flag else NOT_PURE
    verdict = replace(verdict, cause=f"The fault goes away without StrictMode. {likely}")
    if not tab.is_lone:
        return verdict
    if without.is_met is False:
        return without
    why = (
        f"{verdict.why.removesuffix('.')}, but only in StrictMode, and there is no index.js to say "
        "whether the app uses it."
    )
    return replace(verdict, is_met=None, why=why)
