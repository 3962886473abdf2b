"""What the proof search remembers about positions, in a bounded amount of memory."""

from array import array
from collections import deque

from tictactoe_app.game import Square

from . import tuning

ENTRY_BYTES = 230  # an entry with no open moves, and its place in the table
OPEN_BYTES = 260  # the three containers of an entry with open moves
MOVE_BYTES = 20


class Entry:
    """One position: a move that succeeds, or the moves that still might. With neither, all fail."""

    __slots__ = ("failure_costs", "moves", "success", "success_costs", "work")

    # For each open move, an estimate of the cost of proving that it succeeds, or that it fails.
    success_costs: "array[float]"
    failure_costs: "array[float]"

    def __init__(self, success: Square | None = None) -> None:
        self.success = success
        self.moves: array[int] | None = None
        self.work = 0  # positions visited below this one

    @classmethod
    def with_moves(
        cls, moves: list[Square], success_costs: list[float], failure_costs: list[float]
    ) -> "Entry":
        entry = cls()
        if moves:
            entry.moves = array("H", moves)
            entry.success_costs = array("d", success_costs)
            entry.failure_costs = array("d", failure_costs)
        return entry

    def update(self, index: int, success_cost: float, failure_cost: float) -> None:
        """Stores new costs for the open move at this index. A cost of 0 is a finished proof."""
        assert self.moves
        if not success_cost:
            self.success = self.moves[index]
        elif not failure_cost:
            del self.moves[index], self.success_costs[index], self.failure_costs[index]
        else:
            self.success_costs[index], self.failure_costs[index] = success_cost, failure_cost
        if self.success is not None or not self.moves:
            self.moves = None
            del self.success_costs, self.failure_costs


class Table:
    """Entries by key. When it is full, those that would be quick to work out again go first."""

    def __init__(self, max_bytes: int = tuning.MAX_TABLE_BYTES) -> None:
        self._entries: dict[int, Entry] = {}
        self._queue: deque[int] = deque()
        self._sizes: deque[int] = deque()
        self._room = max_bytes
        self.get = self._entries.get

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, key: int, entry: Entry) -> None:
        while self._room < 0:
            self._evict_oldest()
        self._entries[key] = entry
        self._enqueue(key, entry)

    def _enqueue(self, key: int, entry: Entry) -> None:
        size = ENTRY_BYTES + key.bit_length() // 7
        if entry.moves:
            size += OPEN_BYTES + MOVE_BYTES * len(entry.moves)
        self._room -= size
        self._queue.append(key)
        self._sizes.append(size)

    def _evict_oldest(self) -> None:
        """Forgets the oldest entry. One that took much work goes to the back of the queue."""
        key = self._queue.popleft()
        self._room += self._sizes.popleft()
        entry = self._entries[key]
        if entry.work:
            entry.work //= 4
            self._enqueue(key, entry)
        else:
            del self._entries[key]
