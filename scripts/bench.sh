#!/usr/bin/env bash
# Runs every benchmark: dpad, the real window, and the packages. docs/performance.md has the results.
# The levels are generated once, into bin/bench (400 MB).
# CAVERNS may name a folder with caverns-gzip.level and caverns-zip-points.level, which the
# targets were set on. Without it a generated level of about their size stands in.
set -euo pipefail
cd "$(dirname "$0")/.."
export DOODLEPAD_BENCH=${DOODLEPAD_BENCH:-$PWD/bin/bench}
caverns=$(realpath -m "${CAVERNS:-../shared/fixtures/bench}")
mkdir -p "$DOODLEPAD_BENCH/folder"
CGO_ENABLED=0 go build -o "$DOODLEPAD_BENCH/" ./cmd/dpad ./scripts/benchdata

(
	cd "$DOODLEPAD_BENCH"
	export XDG_STATE_HOME=$PWD/state # for the versions of what a rerun replaces
	generate() { [ -e "$1" ] || ./dpad generate "${@:2}" "$1"; }
	generate huge.level --style caves --size 58800x32000 --chunks rle
	generate huge10.level --style caves --size 185000x102400 --chunks rle
	generate dense.level --style caves --size 9600x6144
	generate islands.level --style islands --size 20000x10000 --chunks rle
	[ -e crowd.level ] || ./benchdata crowd islands.level crowd.level
	if [ -e "$caverns/caverns-gzip.level" ]; then
		install -m 644 "$caverns/caverns-gzip.level" caverns-gzip.level
		install -m 644 "$caverns/caverns-zip-points.level" caverns-zip.level
	else
		echo "Caverns is not in $caverns: a generated level stands in."
		generate caverns-zip.level --style islands --size 3000x2000
		./benchdata gzip caverns-zip.level caverns-gzip.level
	fi
	for i in $(seq 200); do [ -e "folder/$i.level" ] || ln caverns-gzip.level "folder/$i.level"; done
	mkdir -p zips
	for i in $(seq 50); do [ -e "zips/$i.level" ] || ln caverns-zip.level "zips/$i.level"; done
	# Twenty as the game left them, and twenty as they come out of a pack: migrated, with thumbnails and uuids of their own.
	mkdir -p twenty
	for i in $(seq 20); do [ -e "twenty/$i.level" ] || ln caverns-gzip.level "twenty/$i.level"; done
	./dpad levelpack create twenty.levelpack twenty/*.level
	./dpad levelpack extract --force twenty.levelpack finished >/dev/null
	[ -e maze-150.level ] || ./benchdata mazes .
	[ -e photo.jpg ] || ./benchdata photo photo.jpg
	[ -e old.levelpack ] || ./benchdata oldpack caverns-gzip.level old.levelpack
)

go test -p 1 -timeout 0 -run '^$' -bench "${BENCH:-.}" -benchtime 1x ./cmd/dpad ./editor/e2e
mapfile -t others < <(go list ./... | grep -vE '^doodlepad(/cmd/dpad|/editor/e2e)?$')
go test -p 1 -timeout 0 -run '^$' -bench "${BENCH:-.}" -benchmem "${others[@]}" | grep -E '^(Benchmark|FAIL|panic)' || [ -n "${BENCH:-}" ]
