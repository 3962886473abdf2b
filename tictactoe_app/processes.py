"""Helpers for starting worker processes, and for ending processes."""

import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

WORKER = "worker"
OWN_CGROUPS = Path("/proc/self/cgroup")
# Where each version of Linux's control groups gives a quota and its period.
QUOTA_FILES = {
    Path("/sys/fs/cgroup"): ("cpu.max",),
    Path("/sys/fs/cgroup/cpu"): ("cpu.cfs_quota_us", "cpu.cfs_period_us"),
}


def usable_cores() -> int:
    """Returns how many cores this process may use, which a container or `taskset` can limit."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min([cores or 1, *_quotas()])


def _quotas() -> Iterator[int]:
    """Finds the limits, in cores, of this process's control group and of those above it."""
    try:
        lines = [line.split(":", 2) for line in OWN_CGROUPS.read_text().splitlines()]
    except OSError:
        return
    own = [Path(path.lstrip("/")) for _, kinds, path in lines if {"", "cpu"} & {*kinds.split(",")}]
    for group in {each for path in own for each in (path, *path.parents)}:
        for root, names in QUOTA_FILES.items():
            with suppress(OSError, ValueError):  # no such file, or the quota is "max"
                text = " ".join((root / group / name).read_text() for name in names)
                quota, period = map(int, text.split())
                if quota > 0:
                    yield math.ceil(quota / period)


def kill_tree(pid: int) -> None:
    """Ends a process that is still running, and all that it has started."""
    import psutil  # here, since an export has none

    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for process in [parent, *parent.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def end_with_parent() -> None:
    """Makes this process exit when its parent does, even if the parent is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def is_worker() -> bool:
    return multiprocessing.current_process().name == WORKER


def become_worker() -> None:
    multiprocessing.current_process().name = WORKER
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    end_with_parent()
