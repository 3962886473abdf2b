"""Which branch a challenge is graded on."""

import pytest

from tictactoe_app.checker.hand_ins.branches import Branch, challenges_in, choose_branch

SPELLINGS = {
    (3,): """Challenge-3 challenge3 Challenge_3 CHALLENGE.03 Challenge#3 feature/challenge-3 ch3
        challange-3 ChallengeThree challenge/3 challenge-3-minimax challenge-3-4x4 challenge-3-2
        3-challenge myChallenge3 challenge-3-v4 challenge-3-2026""",
    (6, 7): "challenge-6-7 Challenges6and7 challenge_6&7 challenge-6-challenge-7",
    (): "main challenge challenge-10 challenge-8 patch-1 branch3 chore-3 3x3 1-fix-readme",
}


@pytest.mark.parametrize("numbers", SPELLINGS)
def test_spellings(numbers):
    assert [n for n in SPELLINGS[numbers].split() if challenges_in(n) != list(numbers)] == []


def test_its_own_branch_comes_first_then_the_next_later_one_then_the_default():
    main, *named = (Branch(name, name) for name in ("main", "challenge2", "Challenge-5-6"))
    choices = [choose_branch(number, [main, *named], main) for number in range(1, 8)]
    assert [each.branch for each in choices] == [named[0]] * 2 + [named[1]] * 4 + [main]
    assert [n for n, each in enumerate(choices, 1) if each.is_own] == [2, 5, 6]


def test_among_several_the_students_plainest_is_graded_and_the_others_are_named():
    best_first = [
        Branch("challenge-6", "a"),
        Branch("challenge-6", "b", remote="origin"),
        Branch("challenge-6-old", "c"),
        Branch("challenge-6", "d", remote="upstream"),
        Branch("challenge-6-7", "e"),
    ]
    for index, best in enumerate(best_first):
        choice = choose_branch(6, best_first[index:][::-1], Branch("main", "m"))
        assert (choice.branch, set(choice.alternatives)) == (best, set(best_first[index + 1 :]))
