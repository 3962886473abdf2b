"""Which version a challenge is graded on, with and without a deadline. No app is really played."""

from datetime import datetime

import pytest

from support.apps import write_app
from support.hand_ins import app, pretend_to_play, source, write_files, zipped
from support.repositories import commit, git, repository
from tictactoe_app.checker.result import TIME_UNKNOWN, grade_versions, local_time, name_of

pytestmark = pytest.mark.slow

EARLY, DUE, LATE = (f"2026-03-0{day}T12:00:00+00:00" for day in (2, 3, 4))


@pytest.fixture
def graded(reader, tmp_path):
    def play(apps):
        return {number: pretend_to_play(each, [number]) for number, each in apps.items()}

    def graded(*challenges, due=None, path=tmp_path / "ann"):
        due = due and datetime.fromisoformat(due)
        versions = reader.versions(reader.collect(path).hand_ins[0], due)
        return grade_versions(versions, challenges, due, play)

    return graded


@pytest.fixture
def ann(tmp_path):
    """A repository with the tutorial on main."""
    return repository(tmp_path / "ann", {"main": app()})


def outline(result):
    verdicts = result.report.verdicts.items()
    return [f"{each.answer}: {name_of(result.versions[n])}" for n, each in verdicts]


def test_a_challenge_with_no_branch_is_met_on_any_with_a_remark(ann, graded):
    commit(ann, "c2", app(met="2"))
    commit(ann, "Challenge-6", app(met="67"))
    commit(ann, "gone", app(met="3"))
    git(ann, "tag", "--annotate", "--message=Done", "v3")
    git(ann, "checkout", "main")
    git(ann, "branch", "-D", "gone")
    result = graded(2, 3, 6, 7)
    assert outline(result) == ["met: branch c2", "met: tag v3", *["met: branch Challenge-6"] * 2]
    remarks = [" ".join(each.remarks) for each in result.report.verdicts.values()]
    assert [each.rpartition(" ")[2] for each in remarks] == ["c2.", "v3.", "", "Challenge-6."]
    assert result.needs_a_look == ()


def test_folders_and_attachments_are_versions(tmp_path, graded):
    files = app(folder="challenge-1/", met="12") | app(folder="challenge-2/", met="12")
    files |= {"Challenge3.js": source(met="3"), "final.zip": zipped(app(met="4"))}
    write_files(tmp_path / "ann", files)
    places = ["challenge-1", "challenge-2", "Challenge3.js", "final.zip"]
    assert outline(graded(1, 2, 3, 4)) == [f"met: {each}" for each in places]


def test_its_own_branch_decides_and_a_default_that_meets_it_needs_a_look(ann, graded):
    commit(ann, "Challenge-2", app(broken="2"))
    commit(ann, "Challenge-3", app(met="2", broken="3"))
    commit(ann, "main", app(met="3"))
    result = graded(2, 3)
    assert outline(result) == ["not met: branch Challenge-2", "not met: branch Challenge-3"]
    assert result.needs_a_look == ("Challenge 3 is met on branch main, but not on its own branch.",)


def test_of_several_own_branches_any_may_meet_it_and_else_the_plainest_is_reported(ann, graded):
    for name, met in {"ch-2": "", "ch-2-fix": "2", "ch-3": "", "ch-3-b": "", "ch-1-7": ""}.items():
        commit(ann, name, app(name, met=met, broken="23"))
    assert outline(graded(2, 3)) == ["met: branch ch-2-fix", "not met: branch ch-3"]


def test_the_newest_in_which_it_was_started_is_reported(ann, graded):
    commit(ann, "old", app("old", broken="2"))
    commit(ann, "newer", app("newer", broken="2"), time=EARLY)
    commit(ann, "draft", {"src/App.js": "import 'react' // winner ("}, time=DUE)
    commit(ann, "main", app("tidied"), time=LATE)
    result = graded(2, 3)
    assert outline(result) == ["not met: branch newer", "not met: branch main"]
    assert result.needs_a_look == ("The app of branch draft could not be run.",)
    assert graded(2, due=DUE).report.verdicts[2].is_met is None  # The draft was the newest then.


def test_versions_past_the_limit_need_a_look(tmp_path, graded):
    folders = [app(n, f"try{n}/", met="2" * (n == 30)) for n in range(10, 31)]
    repository(tmp_path / "ann", {"main": {k: v for each in folders for k, v in each.items()}})
    result = graded(2, path=(tmp_path / "ann").as_uri())
    assert result.needs_a_look == ("Only 20 of its 21 versions were tried.",)


def test_a_hand_in_that_may_be_a_class_and_a_part_that_is_unread_need_a_look(tmp_path, graded):
    files = {f"a/{name}/App.js": source(met="1") for name in ("ann", "bob", "cy")}
    write_files(tmp_path, files | {"a/di.zip": "PK", "b/App.js": ""})
    doubt = "It has 3 apps, such as ann. Are they all this student's?"
    assert graded(1, path=tmp_path).needs_a_look == (doubt,)
    assert (
        graded(2, path=tmp_path).needs_a_look[0] == "di.zip: The zip is damaged, or is not a zip."
    )


def test_a_branch_is_graded_as_it_stood_and_only_a_change_needs_a_look(ann, graded):
    commit(ann, "Challenge-1", app(met="1"), time=DUE)
    on_time = git(ann, "rev-parse", "HEAD")
    commit(ann, "Challenge-1", app("tidied", met="1"), time=LATE)
    result = graded(1, due=DUE)
    assert (result.versions[1].commit.hash, result.needs_a_look) == (on_time, ())
    assert result.last_commit == datetime.fromisoformat(LATE)
    commit(ann, "Challenge-1", app(broken="1"), time=LATE)
    result = graded(1, due=DUE)
    assert outline(result) == ["met: branch Challenge-1"]
    assert 'would be "not met" with the late commit' in result.needs_a_look[0]


def test_a_rebased_commit_needs_a_look_with_its_verdict_and_author_date(ann, graded):
    commit(ann, "Challenge-2", app(broken="2"))
    commit(ann, "Challenge-2", app(met="2"), time=LATE, author_time=EARLY)
    rebased = git(ann, "rev-parse", "--short=7", "HEAD")
    commit(ann, "Challenge-2", {"README.md": ""}, time=LATE)
    result = graded(2, due=DUE)
    written, committed = (local_time(datetime.fromisoformat(each)) for each in (EARLY, LATE))
    assert outline(result) == ["not met: branch Challenge-2"]
    assert result.needs_a_look == (
        f'Challenge 2 would be "met" with the late commit {rebased} of branch Challenge-2 '
        f"(author date {written}, committed {committed}).",
    )


def test_a_late_merge_brings_in_nothing(ann, graded):
    commit(ann, "side", app(met="2"), time=EARLY)
    git(ann, "checkout", "main")
    git(ann, "merge", "--no-ff", "--message=Merge", "side", time=LATE)
    git(ann, "branch", "-D", "side")
    assert outline(graded(2, due=DUE)) == ["not met: branch main"]


def test_a_branch_with_no_commit_of_its_own_does_not_exist_yet(ann, graded):
    commit(ann, "Challenge-2", app(broken="2"), time=EARLY)
    commit(ann, "Challenge-2", app(met="2"), time=LATE)
    commit(ann, "Challenge-3", app(met="23"), time=LATE)
    git(ann, "checkout", "main")
    commit(ann, "Challenge-4", app(met="4"), time=LATE)
    git(ann, "checkout", "main")
    commit(ann, "work", app(met="234"), time=EARLY)
    assert outline(graded(2, 3, 4, due=DUE)) == [
        "not met: branch Challenge-2",
        *["met: branch work"] * 2,
    ]


def test_with_nothing_on_time_nothing_is_met(ann, graded):
    commit(ann, "main", app(met="1"))
    result = graded(1, 2, due="2026-02-01T12:00:00+00:00")
    assert {each.why for each in result.report.verdicts.values()} == {
        "No app was committed by the deadline."
    }
    assert [each[:26] for each in result.needs_a_look] == ['Challenge 1 would be "met"']


def test_uncommitted_edits_count_only_with_no_deadline(ann, graded):
    write_app(ann, app(met="1"))
    assert (outline(graded(1)), graded(1).needs_a_look) == (["met: branch main"], ())
    result = graded(1, due=DUE)
    assert outline(result) == ["not met: branch main"]
    assert '"met" with the uncommitted edits' in result.needs_a_look[0]


def test_with_no_history_the_time_is_unknown(tmp_path, graded):
    write_app(tmp_path / "ann", app(met="1"))
    result = graded(1, due=DUE)
    assert result.report.verdicts[1].remarks == result.needs_a_look == (TIME_UNKNOWN,)
    assert graded(1).needs_a_look == ()
