#!/usr/bin/env bash
# Installs the system packages that are missing. Without apt it only names them.
# Usage: scripts/deps.sh build|test|dist...
set -euo pipefail

wanted=()
for group in "${@:-build}"; do
	case $group in
	build) wanted+=(gcc libc6-dev libgtk-3-dev libgl-dev libx11-dev libxxf86vm-dev) ;;
	test) wanted+=(xvfb xauth xdotool openbox imagemagick libgl1-mesa-dri unzip x11-utils x11-xkb-utils xkb-data) ;;
	dist) wanted+=(gcc-mingw-w64-x86-64-win32 xz-utils zip) ;;
	*)
		echo "Unknown group '$group': choose from build, test and dist." >&2
		exit 2
		;;
	esac
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
	echo "This system has no apt. If the next step fails, install its equivalents of these Debian packages:"
	echo "  ${wanted[*]}"
	echo "On macOS and Windows a C compiler is enough to build."
	exit 0
fi

missing=()
for package in "${wanted[@]}"; do
	status=$(dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null || true)
	[[ $status == *"ok installed"* ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
if ((EUID == 0)); then
	echo "Installing missing system packages with apt: ${missing[*]}"
elif command -v sudo >/dev/null; then
	echo "Installing missing system packages with sudo apt: ${missing[*]}"
	apt=(sudo "${apt[@]}")
else
	echo "System packages are missing. As root, run: apt-get install ${missing[*]}" >&2
	exit 1
fi
# One broken third-party source should not stop the installation.
"${apt[@]}" update || echo "Some package lists could not be updated; trying with those at hand." >&2
"${apt[@]}" install -y --no-install-recommends "${missing[@]}"
