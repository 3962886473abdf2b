"""Runs the whole check of one file, and collects the results in a report."""

from dataclasses import dataclass, field, replace

from tictactoe_app.checker.sandbox.reply import Failure, Replies, UnusableFileError
from tictactoe_app.game import CLASSIC, Player, Size

from . import causes, challenges, names
from .causes import Cause
from .challenges import TITLES, Grade
from .code import StudentCode
from .exam import SIDES, Exam, Progress, is_classic, questions_of
from .helpers import find_minimax, find_winners
from .misreading import refuse_if_misread
from .player import FoundPlayer, find_players, sides_played
from .signatures import TURN_ROLES, CallSignature
from .tally import Beatability, Tally, beatability, replies_to, tally_moves, tally_winners


@dataclass
class Report:
    """All that was found out about one file."""

    path: str
    exam: Exam  # with the sides that were judged
    refusal: Failure | None = None  # why the file, or its player, cannot be used
    adapter: str = ""  # code for the student to complete, if that would make the file usable
    is_javascript: bool = False
    tied_file: str = ""  # another file of the hand-in that is just as likely to be the one
    duplicates: list[str] = field(default_factory=list)  # functions that two of its files define
    functions: list[CallSignature] = field(default_factory=list)  # as they were called
    winner: Tally | None = None  # None for a function that was not checked
    moves: Tally | None = None
    other_sizes: dict[Size, Tally] = field(default_factory=dict)  # of the winner function
    games: dict[Player, Beatability] = field(default_factory=dict)  # only after an exhaustive check
    cause: Cause | None = None
    is_cause_in_moves: bool = False
    is_rule_based: bool = False  # Challenge 3 allows the faults of such a player.
    grades: dict[int, Grade] = field(default_factory=dict)

    @property
    def faults(self) -> int:
        return sum(tally.faults for tally in (self.moves, self.winner) if tally)


async def examine(code: StudentCode, exam: Exam, progress: Progress) -> Report:
    """Checks the file. If it cannot be used, the report's `refusal` says why."""
    report = Report(code.project.entry, exam, is_javascript=code.is_javascript)
    try:
        await code.load()
        await _Examiner(code, report, progress).run()
    except UnusableFileError as error:
        report.refusal = error.failure
    return report


class _Examiner:
    """Fills in a report. It keeps the replies, so that no position is asked twice."""

    def __init__(self, code: StudentCode, report: Report, progress: Progress) -> None:
        self.code, self.report, self.progress = code, report, progress
        self.exam = report.exam
        self.replies: dict[tuple[str, Exam], Replies] = {}
        self.tallies: dict[tuple[str, Exam], Tally] = {}

    async def run(self) -> None:
        code, report, size = self.code, self.report, self.exam.size

        # 1. Find the functions. The challenges are about 3×3, whichever size is checked.
        players, unusable = await self._find(self.exam)
        classic_players = players if is_classic(size) else (await self._find(Exam()))[0]
        order = {each.signature.name: await self._report_order(each) for each in players}
        player = min(players, key=lambda each: order[each.signature.name], default=None)
        found = player or next(iter(classic_players), None)
        winners = await find_winners(code, found, size)
        if unusable and self._needs_a_player(winners):
            report.refusal, report.adapter = unusable.failure, unusable.adapter
        chosen = challenges.winner_for(size, winners)
        report.functions = [each for each in (found and found.signature, chosen) if each]
        report.duplicates = [each.name for each in report.functions if each.name in code.duplicates]
        code.reset()

        # 2. Count the faults of the player, and of the winner function.
        if player:
            report.exam = self._exam_for(player, self.exam)
            report.moves = moves = await self._moves(player, report.exam)
            report.is_rule_based = is_classic(size) and await self._is_rule_based(player)
            for side in report.exam.sides if self.exam.is_exhaustive else ():
                report.games[side] = beatability(moves.moves, side, size)
        winner = report.winner = chosen and await tally_winners(code, chosen, size, self.progress)
        if winners and not is_classic(size):
            winner = await tally_winners(code, winners[0], CLASSIC, self.progress)
        report.other_sizes = await challenges.tally_other_sizes(code, winners)

        # 3. Grade the challenges.
        report.grades = dict.fromkeys(TITLES, Grade(None, "no player was checked on 3×3"))
        report.grades[1] = challenges.grade_winner(winner)
        report.grades[6] = challenges.grade_other_sizes(report.other_sizes)
        classic_players.sort(key=lambda each: each is not player)
        report.grades |= challenges.best_of(
            {p.signature.name: await self._grade(p) for p in classic_players}
        )

        # 4. Find the cause. A wrong winner function would explain wrong moves, so it comes first.
        report.cause = (
            await self._cause_in_winners([winner, report.winner])
            or await self._cause_in_play(player)
            or await self._cause_in_winners(list(report.other_sizes.values()))
        )

    async def _find(self, exam: Exam) -> tuple[list[FoundPlayer], UnusableFileError | None]:
        """Returns the players up to the first faultless one, or else why none can be judged."""
        players: list[FoundPlayer] = []
        try:
            async for player in find_players(self.code, exam.size):
                self.code.reset()
                own = self._exam_for(player, exam)
                moves = await self._moves(player, own)
                refuse_if_misread(self.code, moves, await self._replies(player, own))
                players.append(player)
                if not moves.faults and exam.against == "perfect":
                    break
        except UnusableFileError as error:
            return players, None if players else error
        return players, None

    async def _report_order(self, player: FoundPlayer) -> tuple[bool, bool]:
        """Returns a sort key. The report is about a faultless player, else one that needs a fix."""
        has_faults = bool((await self._moves(player, self._exam_for(player, self.exam))).faults)
        return has_faults, has_faults and is_classic(self.exam.size) and await self._is_rule_based(
            player
        )

    def _needs_a_player(self, winners: list[CallSignature]) -> bool:
        """Returns whether a missing player is an error. A file for challenge 1 or 6 has none."""
        exam = self.exam
        winner = challenges.winner_for(exam.size, winners)
        if not winner or exam.sides != SIDES or exam.against == "rules":
            return True
        has_course_name = names.is_named(winner.name, names.COURSE_WINNERS)
        player_names = names.CERTAIN_PLAYERS if has_course_name else names.PLAYERS + names.MINIMAX
        defined = [*names.defined_in(self.code.source), *self.code.unavailable]
        return is_classic(exam.size) and bool(names.named(defined, player_names))

    def _exam_for(self, player: FoundPlayer, exam: Exam) -> Exam:
        """Returns the exam, limited to the sides that this player is judged on."""
        sides = player.sides if self.exam.sides == SIDES else self.exam.sides
        return replace(exam, size=CLASSIC if is_classic(exam.size) else exam.size, sides=sides)

    async def _replies(self, player: FoundPlayer, exam: Exam) -> Replies:
        """Returns the player's replies to the exam's positions."""
        key = player.signature.name, Exam(exam.size, exam.sides) if exam.is_exhaustive else exam
        if key not in self.replies:
            positions = list(questions_of(exam, self.progress))
            self.replies[key] = await replies_to(
                self.code, player.signature, positions, self.progress
            )
        return self.replies[key]

    async def _moves(self, player: FoundPlayer, exam: Exam) -> Tally:
        key = player.signature.name, exam
        if key not in self.tallies:
            questions, replies = (
                questions_of(exam, self.progress),
                await self._replies(player, exam),
            )
            self.tallies[key] = tally_moves(player.signature, questions, replies)
        return self.tallies[key]

    async def _by_rules(self, player: FoundPlayer) -> Tally:
        return await self._moves(player, self._exam_for(player, Exam(against="rules")))

    async def _grade(self, player: FoundPlayer) -> dict[int, Grade]:
        exam = self._exam_for(player, Exam())
        perfect, played = await self._moves(player, exam), player.sides
        if exam.sides == SIDES:
            played = sides_played(player.signature, await self._replies(player, exam))
        return {
            3: challenges.grade_rules(await self._by_rules(player), perfect, exam.sides),
            4: challenges.grade_both_sides(perfect, exam.sides, played),
            5: challenges.grade_perfect_play(perfect, exam.sides),
        }

    async def _is_rule_based(self, player: FoundPlayer) -> bool:
        """Returns whether the player is meant to follow the rules of challenge 3.

        A minimax that looks two moves ahead also wins and blocks, but it is meant to do more.
        """
        by_rules, sides = await self._by_rules(player), self._exam_for(player, self.exam).sides
        if sides == SIDES and not player.signature.takes(*TURN_ROLES):
            sides = ("O",)
        if all(map(by_rules.is_clean, sides)):
            return True
        has_minimax = names.named(self.code.functions, names.MINIMAX)
        is_order_free = self.exam.against == "perfect" and not has_minimax
        return is_order_free and all(challenges.wins_and_blocks(by_rules, side) for side in sides)

    async def _cause_in_winners(self, tallies: list[Tally | None]) -> Cause | None:
        wrong = next((tally for tally in tallies if tally and tally.faults), None)
        return await causes.cause_in_winner(self.code, wrong) if wrong else None

    async def _cause_in_play(self, player: FoundPlayer | None) -> Cause | None:
        """Returns the cause of the player's faults, or what is wrong with a lone minimax.

        Checking minimax takes as long as checking the moves, so it is done only when needed.
        """
        report, exam, moves = self.report, self.report.exam, self.report.moves
        on_classic = is_classic(exam.size)
        if moves and (not moves.faults or report.is_rule_based):
            return None
        minimax = None
        if on_classic and exam.against == "perfect" and not report.refusal:
            minimax = await find_minimax(self.code, player and player.signature)
            self.code.reset()
        if minimax and (cause := await causes.cause_in_minimax(self.code, minimax, self.progress)):
            return cause
        if not (moves and player):
            return None
        report.is_cause_in_moves = True
        by_rules = await self._by_rules(player) if on_classic else moves
        return causes.cause_in_player(moves, by_rules, await self._replies(player, exam), minimax)
