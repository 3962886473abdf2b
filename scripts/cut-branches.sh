#!/bin/sh
# Points `tutorial` and `challenge-1` to `challenge-7` at the commits that finished them.
set -eu

cut_branch() {
    commit=$(git log --format='%H %s' HEAD | grep "^[0-9a-f]* $2: " | tail -n 1 | cut -d ' ' -f 1)
    if [ -z "$commit" ]; then
        echo "No commit is titled '$2: …'. In a shallow clone, run: git fetch --unshallow" >&2
        exit 1
    fi
    if git show-ref --quiet --verify "refs/heads/$1"; then
        [ "$(git rev-parse "refs/heads/$1")" = "$commit" ] || echo "$1 has moved on; left as it is" >&2
    else
        git branch "$1" "$commit"
    fi
    git --no-pager log -1 --format="$1: %h %s" "refs/heads/$1"
}

cut_branch tutorial Tutorial
for number in 1 2 3 4 5 6 7; do
    cut_branch "challenge-$number" "Challenge $number"
done
