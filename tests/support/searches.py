"""Stand-ins for a search, for the pool's tests. A worker process must be able to import them."""

import os
import time


def process_id(stop):
    return os.getpid()


def until_stopped(started, stop):
    started.touch()
    while not stop():
        time.sleep(0.001)
    return "stopped"


def die_once(marker, stop):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "survived"


def die(stop):
    os._exit(1)
