#!/bin/sh
# Cargo runs this round rustc for the workspace's own crates alone, and so shares the rest
# with the ordinary build. The programs do little, so it is quickest not to optimise them.
exec "$@" -C instrument-coverage -C opt-level=0 -C debuginfo=0 -C debug-assertions=off
