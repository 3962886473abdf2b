#!/bin/sh
# Starts one backend on the port $1. Run it in build/backend, with `reflex` on the PATH.
set -eu
# The path is relative, because a socket's path may be only about 100 characters long.
export REFLEX_REDIS_URL="${REFLEX_REDIS_URL:-unix://?path=../redis/redis.sock}"
# One process a backend: each has its own pool of searches, and nginx does the balancing.
export GRANIAN_WORKERS="${GRANIAN_WORKERS:-1}"
exec reflex run --env prod --backend-only --backend-port "${1:?Give a port, such as 8001}"
