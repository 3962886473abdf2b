"""The whole check of one file."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tictactoe_app.checker.running.reply import Failure, Replies, UnusableFileError
from tictactoe_app.game import CLASSIC, Player, Size

from . import causes, challenges, names
from .causes import Cause
from .challenges import TITLES, Grade
from .code import StudentCode
from .doubts import refuse_if_misread
from .exam import SIDES, Exam, Progress, is_classic, questions_of
from .helpers import find_scorer, find_winners
from .player import FoundPlayer, find_players, sides_played
from .signatures import TURN, CallSignature
from .tally import Beatability, Tally, beatability, replies_to, tally_moves, tally_winners


@dataclass
class Report:
    path: str
    exam: Exam  # with the sides that were judged
    refusal: Failure | None = None  # why the file, or its player, cannot be used
    adapter: str = ""
    is_javascript: bool = False
    rival: str = ""  # another file of the hand-in that is just as likely to be the one
    repeated: list[str] = field(default_factory=list)  # functions that two of its files define
    functions: list[CallSignature] = field(default_factory=list)  # as they were read
    winner: Tally | None = None  # None for a function that was not checked
    moves: Tally | None = None
    other_sizes: dict[Size, Tally] = field(default_factory=dict)  # of the winner
    games: dict[Player, Beatability] = field(default_factory=dict)  # if every position was asked
    cause: Cause | None = None
    is_cause_in_moves: bool = False
    is_rule_based: bool = False  # so its faults are those that challenge 3 is allowed
    grades: dict[int, Grade] = field(default_factory=dict)

    @property
    def faults(self) -> int:
        return sum(tally.faults for tally in (self.moves, self.winner) if tally)


def examine(code: StudentCode, exam: Exam, progress: Progress) -> Report:
    report = Report(code.project.entry, exam, is_javascript=code.is_javascript)
    try:
        code.load()
        _Examiner(code, report, progress).run()
    except UnusableFileError as error:
        report.refusal = error.failure
    finally:
        code.close()
    return report


class _Examiner:
    def __init__(self, code: StudentCode, report: Report, progress: Progress) -> None:
        self.code, self.report, self.progress = code, report, progress
        self.exam = report.exam
        self.replies: dict[tuple[str, Exam], Replies] = {}

    def run(self) -> None:
        code, report, size = self.code, self.report, self.exam.size
        players, unusable = self._find(self.exam)
        classics = players if is_classic(size) else self._find(Exam())[0]
        player = min(players, key=self._rank_as_subject, default=None)
        found = player or next(iter(classics), None)
        winners = find_winners(code, found, size)
        if unusable and self._needs_a_player(winners):
            report.refusal, report.adapter = unusable.failure, unusable.adapter
        chosen = challenges.winner_for(size, winners)
        report.functions = [each for each in (found and found.signature, chosen) if each]
        report.repeated = [each.name for each in report.functions if each.name in code.repeated]
        code.start_afresh()

        if player:
            report.exam = self._exam_for(player, self.exam)
            report.moves = moves = self._moves(player, report.exam)
            report.is_rule_based = is_classic(size) and self._is_rule_based(player)
            for side in report.exam.sides if self.exam.is_complete else ():
                report.games[side] = beatability(moves.moves, side, size)
        winner = report.winner = chosen and tally_winners(code, chosen, size, self.progress)
        if winners and not is_classic(size):
            winner = tally_winners(code, winners[0], CLASSIC, self.progress)
        report.other_sizes = challenges.on_other_sizes(code, winners)

        report.grades = dict.fromkeys(TITLES, Grade(None, "no player was checked on 3×3"))
        report.grades[1] = challenges.for_the_winner(winner)
        report.grades[6] = challenges.for_other_sizes(report.other_sizes)
        classics.sort(key=lambda each: each is not player)
        report.grades |= challenges.best_of({p.signature.name: self._grade(p) for p in classics})
        report.cause = (
            self._cause_in_winners([winner, report.winner])
            or self._cause_in_play(player)
            or self._cause_in_winners(list(report.other_sizes.values()))
        )

    def _find(self, exam: Exam) -> tuple[list[FoundPlayer], UnusableFileError | None]:
        """Returns the players that can be judged, or else the reason why there is none."""
        players: list[FoundPlayer] = []
        try:
            players.extend(self._players_up_to_a_faultless_one(exam))
        except UnusableFileError as error:
            return players, None if players else error
        return players, None

    def _players_up_to_a_faultless_one(self, exam: Exam) -> Iterator[FoundPlayer]:
        for player in find_players(self.code, exam.size):
            self.code.start_afresh()
            own = self._exam_for(player, exam)
            moves = self._moves(player, own)
            refuse_if_misread(self.code, moves, self._replies(player, own))
            yield player
            if not moves.faults and exam.against == "perfect":
                return

    def _rank_as_subject(self, player: FoundPlayer) -> tuple[bool, bool]:
        """The report is about a player with no faults, or else about one that needs a fix."""
        has_faults = bool(self._moves(player, self._exam_for(player, self.exam)).faults)
        return has_faults, has_faults and is_classic(self.exam.size) and self._is_rule_based(player)

    def _needs_a_player(self, winners: list[CallSignature]) -> bool:
        """A file for challenge 1 or 6 has none yet, and needs none unless an option is about it."""
        exam = self.exam
        winner = challenges.winner_for(exam.size, winners)
        if not winner or exam.sides != SIDES or exam.against == "rules":
            return True
        is_the_courses = names.is_named(winner.name, names.COURSE_WINNERS)
        meant = names.SURE_PLAYERS if is_the_courses else names.PLAYERS + names.SCORERS
        defined = [*names.defined_in(self.code.source), *self.code.unavailable]
        return is_classic(exam.size) and bool(names.named(defined, meant))

    def _exam_for(self, player: FoundPlayer, exam: Exam) -> Exam:
        sides = player.sides if self.exam.sides == SIDES else self.exam.sides
        return replace(exam, size=CLASSIC if is_classic(exam.size) else exam.size, sides=sides)

    def _replies(self, player: FoundPlayer, exam: Exam) -> Replies:
        """Returns the player's replies. A position is asked once, whatever it is judged against."""
        key = player.signature.name, Exam(exam.size, exam.sides) if exam.is_complete else exam
        if key not in self.replies:
            positions = list(questions_of(exam, self.progress))
            self.replies[key] = replies_to(self.code, player.signature, positions, self.progress)
        return self.replies[key]

    def _moves(self, player: FoundPlayer, exam: Exam) -> Tally:
        questions = questions_of(exam, self.progress)
        return tally_moves(player.signature, questions, self._replies(player, exam))

    def _by_rules(self, player: FoundPlayer) -> Tally:
        return self._moves(player, self._exam_for(player, Exam(against="rules")))

    def _grade(self, player: FoundPlayer) -> dict[int, Grade]:
        exam = self._exam_for(player, Exam())
        perfect, played = self._moves(player, exam), player.sides
        if exam.sides == SIDES:
            played = sides_played(player.signature, self._replies(player, exam))
        return {
            3: challenges.for_the_rules(self._by_rules(player), perfect, exam.sides),
            4: challenges.for_both_sides(perfect, exam.sides, played),
            5: challenges.for_perfect_play(perfect, exam.sides),
        }

    def _is_rule_based(self, player: FoundPlayer) -> bool:
        """A minimax that looks two moves ahead also wins and blocks, but it is meant to do more."""
        by_rules, sides = self._by_rules(player), self._exam_for(player, self.exam).sides
        if sides == SIDES and not player.signature.takes(*TURN):
            sides = ("O",)
        if all(map(by_rules.is_clean, sides)):
            return True
        has_minimax = names.named(self.code.functions, names.SCORERS)
        is_order_free = self.exam.against == "perfect" and not has_minimax
        return is_order_free and all(challenges.wins_and_blocks(by_rules, side) for side in sides)

    def _cause_in_winners(self, tallies: list[Tally | None]) -> Cause | None:
        wrong = next((tally for tally in tallies if tally and tally.faults), None)
        return causes.in_the_winner(self.code, wrong) if wrong else None

    def _cause_in_play(self, player: FoundPlayer | None) -> Cause | None:
        """Minimax is looked at only if it may be to blame, as that takes as long as the moves."""
        report, exam, moves = self.report, self.report.exam, self.report.moves
        on_classic = is_classic(exam.size)
        if moves and (not moves.faults or report.is_rule_based):
            return None
        scorer = None
        if on_classic and exam.against == "perfect" and not report.refusal:
            scorer = find_scorer(self.code, player and player.signature)
            self.code.start_afresh()
        if scorer and (cause := causes.in_the_scorer(self.code, scorer, self.progress)):
            return cause
        if not (moves and player):
            return None
        report.is_cause_in_moves = True
        by_rules = self._by_rules(player) if on_classic else moves
        return causes.in_the_player(moves, by_rules, self._replies(player, exam), scorer)
