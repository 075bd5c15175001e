#!/usr/bin/env bash
# The C examples of the library's reference, in order, are one file that compiles without a warning.
set -euo pipefail
examples=$(awk '/^```c$/ {copy = 1; print "#line " NR + 1 " \"" FILENAME "\""; next} /^```/ {copy = 0} copy' docs/library.md)
[ -n "$examples" ]
for compiler in gcc clang; do
    "$compiler" -std=c17 -Ilib -Wall -Wextra -Wno-missing-field-initializers -Werror \
        -x c -S -o /dev/null - <<<"$examples"
done
echo "2 passed, 0 failed"
