#!/usr/bin/env bash
# Runs each fuzz target in turn, since go test fuzzes only one at a time.
# Usage: scripts/fuzz.sh TIME
set -euo pipefail
cd "$(dirname "$0")/.."

grep -rEo --include='*_test.go' '^func Fuzz[[:alnum:]_]*' . | sort | while IFS=': ' read -r file _ target; do
	echo "$target in $(dirname "$file")"
	go test -run '^$' -fuzz "^$target\$" -fuzztime "${1:?give a time such as 30s}" "$(dirname "$file")" </dev/null
done
