"""Which challenges a branch's name is for."""

import pytest

from tictactoe_app.checker.hand_ins.branches import challenges_in

SPELLINGS = {
    (3,): """Challenge-3 challenge3 Challenge_3 CHALLENGE.03 Challenge#3 feature/challenge-3 ch3
        challange-3 ChallengeThree challenge/3 challenge-3-minimax challenge-3-4x4 challenge-3-2
        3-challenge myChallenge3 challenge-3-v4 challenge-3-2026
        challenge-3-4th-try challenge-3-four-squares chalenge3 challenge-nr-3 challenge-3.5""",
    (6, 7): "challenge-6-7 Challenges6and7 challenge_6&7 challenge-6-challenge-7",
    (1,): "challenge-1-2nd-try challenge-1-two-players",
    (1, 2, 3, 4, 5): "challenges-1-5 challenge-1-to-5 Challenges1through5 challenge-one-to-five",
    (1, 3, 5): "challenges-1-3-5 challenges-1,3&5",
    (2, 4): "challenge-2-and-4",
    (): """main challenge challenge-10 challenge-8 patch-1 branch3 chore-3 3x3 1-fix-readme c2 2
        task2 dependabot/npm_and_yarn/chalk-4.1.2 changelog-2""",
}


@pytest.mark.parametrize("numbers", SPELLINGS)
def test_spellings(numbers):
    assert [n for n in SPELLINGS[numbers].split() if challenges_in(n) != list(numbers)] == []
