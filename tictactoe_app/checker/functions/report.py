"""The whole check of one file."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from tictactoe_app.checker.running.process import FileProcess
from tictactoe_app.checker.running.reply import Failure, Replies, UnusableFileError
from tictactoe_app.game import CLASSIC, Player, Size

from . import causes, challenges, names
from .calling import Calling
from .causes import Cause
from .challenges import TITLES, Grade
from .exam import SIDES, Exam, Progress, is_classic, questions_of
from .helpers import find_scorer, find_winners
from .player import FoundPlayer, find_player, sides_played
from .tally import Beatability, Tally, beatability, replies_to, tally_moves, tally_winners


@dataclass
class Report:
    path: Path
    exam: Exam  # with the sides that were judged
    refusal: Failure | None = None  # why the file, or its player, cannot be used
    adapter: str = ""
    functions: list[Calling] = field(default_factory=list)  # as they were read
    winner: Tally | None = None  # None for a function that was not checked
    moves: Tally | None = None
    games: dict[Player, Beatability] = field(default_factory=dict)  # if every position was asked
    cause: Cause | None = None
    is_cause_in_moves: bool = False
    grades: dict[int, Grade] = field(default_factory=dict)

    @property
    def faults(self) -> int:
        return sum(tally.faults for tally in (self.moves, self.winner) if tally)

    @property
    def follows_the_rules(self) -> bool:
        return 3 in self.grades and bool(self.grades[3].is_met)


def examine(path: Path, exam: Exam, seconds: float, progress: Progress) -> Report:
    report = Report(path, exam)
    with FileProcess(path, seconds, exam.seed) as file:
        try:
            file.load()
        except UnusableFileError as error:
            return replace(report, refusal=error.failure)
        _Examiner(file, report, progress).run()
    return report


class _Examiner:
    def __init__(self, file: FileProcess, report: Report, progress: Progress) -> None:
        self.file, self.report, self.progress = file, report, progress
        self.exam = report.exam
        self.replies: dict[Exam, Replies] = {}

    def run(self) -> None:
        file, report, size = self.file, self.report, self.exam.size
        player, misfit = self._find(size)
        classic = player if is_classic(size) else self._find(CLASSIC)[0]
        found = player or classic
        winners = find_winners(file, found, size)
        if misfit and self._needs_a_player(winners):
            report.refusal, report.adapter = misfit.failure, misfit.adapter
        chosen = challenges.winner_for(size, winners)
        report.functions = [each for each in (found and found.calling, chosen) if each]
        file.start_afresh()

        if player:
            report.exam = self._exam_for(player, self.exam)
            report.moves = moves = self._moves(player, report.exam)
            for side in report.exam.sides if self.exam.is_complete else ():
                report.games[side] = beatability(moves.moves, side, size)
        winner = report.winner = chosen and tally_winners(file, chosen, size, self.progress)
        if winners and not is_classic(size):
            winner = tally_winners(file, winners[0], CLASSIC, self.progress)
        sized = challenges.on_other_sizes(file, winners)

        report.grades = dict.fromkeys(TITLES, Grade(None, "no player was checked on 3×3"))
        report.grades[1] = challenges.for_the_winner(winner)
        report.grades[6] = challenges.for_other_sizes(sized)
        if classic:
            report.grades |= self._grade(classic)
        report.cause = (
            self._cause_in_winners([winner, report.winner])
            or self._cause_in_play(player)
            or self._cause_in_winners(list(sized.values()))
        )

    def _find(self, size: Size) -> tuple[FoundPlayer | None, UnusableFileError | None]:
        try:
            return find_player(self.file, size), None
        except UnusableFileError as misfit:
            return None, misfit

    def _needs_a_player(self, winners: list[Calling]) -> bool:
        """A file for challenge 1 or 6 has none yet, and needs none unless an option is about it."""
        exam = self.exam
        winner = challenges.winner_for(exam.size, winners)
        if not winner or exam.sides != SIDES or exam.against == "rules":
            return True
        is_the_courses = names.is_named(winner.name, names.COURSE_WINNERS)
        meant = names.SURE_PLAYERS if is_the_courses else names.PLAYERS + names.SCORERS
        return is_classic(exam.size) and bool(
            names.named(names.defined_in(self.file.source), meant)
        )

    def _exam_for(self, player: FoundPlayer, exam: Exam) -> Exam:
        sides = player.sides if self.exam.sides == SIDES else self.exam.sides
        return replace(exam, size=CLASSIC if is_classic(exam.size) else exam.size, sides=sides)

    def _replies(self, player: FoundPlayer, exam: Exam) -> Replies:
        """Each position is asked once, whatever the moves are judged against."""
        board = Exam(exam.size, exam.sides) if exam.is_complete else exam
        if board not in self.replies:
            positions = list(questions_of(exam, self.progress))
            self.replies[board] = replies_to(self.file, player.calling, positions, self.progress)
        return self.replies[board]

    def _moves(self, player: FoundPlayer, exam: Exam) -> Tally:
        questions = questions_of(exam, self.progress)
        return tally_moves(player.calling, questions, self._replies(player, exam))

    def _grade(self, player: FoundPlayer) -> dict[int, Grade]:
        exam = self._exam_for(player, Exam())
        perfect, by_rules = self._moves(player, exam), self._by_rules(player)
        played = player.sides
        if exam.sides == SIDES:
            played = sides_played(player.calling, self._replies(player, exam))
        five = challenges.for_perfect_play(perfect, exam.sides)
        three = challenges.for_the_rules(by_rules, exam.sides, five)
        return {3: three, 4: challenges.for_both_sides(perfect, exam.sides, played), 5: five}

    def _by_rules(self, player: FoundPlayer) -> Tally:
        return self._moves(player, self._exam_for(player, Exam(against="rules")))

    def _cause_in_winners(self, tallies: list[Tally | None]) -> Cause | None:
        wrong = next((tally for tally in tallies if tally and tally.faults), None)
        return causes.in_the_winner(self.file, wrong) if wrong else None

    def _cause_in_play(self, player: FoundPlayer | None) -> Cause | None:
        """Minimax is looked at only if it may be to blame, as that takes as long as the moves."""
        report, exam, moves = self.report, self.report.exam, self.report.moves
        on_classic = is_classic(exam.size)
        if moves and (not moves.faults or (on_classic and self._is_by_rules_alone())):
            return None
        scorer = None
        if on_classic and exam.against == "perfect" and not report.refusal:
            scorer = find_scorer(self.file, player and player.calling)
            self.file.start_afresh()
        if scorer and (cause := causes.in_the_scorer(self.file, scorer, self.progress)):
            return cause
        if not (moves and player):
            return None
        report.is_cause_in_moves = True
        by_rules = self._by_rules(player) if on_classic else moves
        return causes.in_the_player(moves, by_rules, self._replies(player, exam), scorer)

    def _is_by_rules_alone(self) -> bool:
        """Whether its faults are those that the rules of challenge 3 make."""
        grade = self.report.grades[3]
        return bool(grade.is_met) and (not grade.only_as or self.report.exam.sides != SIDES)
