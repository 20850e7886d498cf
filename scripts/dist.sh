#!/usr/bin/env bash
# Builds the release archives into dist/, on Linux. Run it through `make dist`.
# Usage: scripts/dist.sh PATH-TO-FYNE
set -euo pipefail

fyne=$(realpath "${1:?give the path of the fyne command}")
cd "$(dirname "$0")/.."
dist=$PWD/dist
detail() { sed -n "s/^ *$1 = \"\(.*\)\"/\1/p" FyneApp.toml; }
version=$(detail Version)
id=$(detail ID)

# fyne package rewrites FyneApp.toml and leaves files beside the source, so it gets a copy.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/doodlepad"
tar -c --exclude=./.git --exclude=./.tools --exclude=./bin --exclude=./dist . | tar -x -C "$work/doodlepad"
rm -rf "$dist"
mkdir "$dist"
cd "$work/doodlepad"

# Each archive gets the notices of what its own program links, which differs by system.
notices=THIRD-PARTY-NOTICES.txt
go build -o "$work/notices" ./scripts/notices

echo "Packaging the editor for Linux"
"$fyne" package --release --tags nodynamic --os linux
mkdir "$work/linux"
tar -xf Doodlepad.tar.xz -C "$work/linux"
# The MIME types are added here: fyne package cannot define new ones, and its CanOpen
# setting breaks the Makefile that it puts in the archive.
package=$work/linux/doodlepad
types=$(sed -n 's/.*<mime-type type="\(.*\)">/\1;/p' scripts/linux/mime.xml | tr -d '\n')
sed -i "/^Exec=/a MimeType=$types" "$(find "$package" -name "$id.desktop")"
cp scripts/linux/mime.xml "$package/"
cat scripts/linux/mime.mk >>"$package/Makefile"
"$work/notices" . >"$package/$notices"
tar -cJf "$dist/doodlepad-$version-linux-$(go env GOARCH).tar.xz" --owner=0 --group=0 -C "$work/linux" doodlepad

echo "Packaging the editor for Windows"
CGO_ENABLED=1 GOARCH=amd64 CC=x86_64-w64-mingw32-gcc "$fyne" package --release --tags nodynamic --os windows
CGO_ENABLED=1 GOOS=windows GOARCH=amd64 "$work/notices" . >"$notices"
zip -q "$dist/doodlepad-$version-windows-amd64.zip" Doodlepad.exe "$notices"

for target in linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64; do
	echo "Building dpad for $target"
	CGO_ENABLED=0 GOOS=${target%-*} GOARCH=${target#*-} go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$work/$target/" ./cmd/dpad
	CGO_ENABLED=0 GOOS=${target%-*} GOARCH=${target#*-} "$work/notices" ./cmd/dpad >"$work/$target/$notices"
	archive=$dist/dpad-$version-${target/darwin/macos}
	case $target in
	windows-*) zip -qj "$archive.zip" "$work/$target/dpad.exe" "$work/$target/$notices" ;;
	*) tar -czf "$archive.tar.gz" --owner=0 --group=0 -C "$work/$target" dpad "$notices" ;;
	esac
done
ls -lh "$dist"
