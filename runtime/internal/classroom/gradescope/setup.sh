#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder. There is nothing to install.
set -euo pipefail
source="${AUTOGRADER:-/autograder}/source"
chmod +x "$source/terrarium"
"$source/terrarium" assignment verify "$source/assignment"
