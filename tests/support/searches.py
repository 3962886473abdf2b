"""Stand-ins for a search, for the pool's tests. A worker process must be able to import them."""

import os
import time


def process_id(seconds, stop):
    return os.getpid()


def until_stopped(started, seconds, stop):
    started.touch()
    while not stop():
        time.sleep(0.001)
    return "stopped"


def die_once(marker, seconds, stop):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "survived"


def die(seconds, stop):
    os._exit(1)


def seconds_given(seconds, stop):
    return seconds


def interrupted_once(marker, seconds, stop):
    return "whole" if marker.exists() else until_stopped(marker, seconds, stop)
