#!/usr/bin/env bash
# Builds, serves, tests and measures Double Corner. Tools and intermediate files go to .cache/.
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")"

readonly golangci_lint=github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
readonly actionlint=github.com/rhysd/actionlint/cmd/actionlint@v1.7.7

usage() {
	cat <<-END
		./build.sh                       write the static site to dist/
		./build.sh serve [ADDRESS]       build, then serve on 127.0.0.1:8000 or ADDRESS
		./build.sh test                  lint, unit tests and browser tests
		./build.sh lint                  lint alone
		./build.sh bench [PEER...]       speed, size and memory, beside any peers: PATH or NAME=COMMAND
		./build.sh screenshots           redraw app/docs/screenshot.png
	END
}

step() { printf '\n== %s (at %d s)\n' "$*" $SECONDS; }

# With -trimpath, as the site is built, so that every step shares one compiled copy of each package.
for_wasm() { GOOS=js GOARCH=wasm GOFLAGS="${GOFLAGS:-} -trimpath" "$@"; }

site() {
	go build -o .cache/site ./app
	exec .cache/site "$@"
}

# tool PACKAGE@VERSION prints the path of a pinned Go program, which it installs first if need be.
tool() {
	local dir=$PWD/.cache/tools/${1##*/} name=${1%@*}
	# Most of golangci-lint is linters that stay switched off, so its compile time matters more than their speed.
	local hastily=(-gcflags='github.com/...=-N -l -dwarf=false' -ldflags='-s -w')
	[[ -x $dir/${name##*/} ]] || GOBIN=$dir GOGC=400 go install "${hastily[@]}" "$1" || return
	echo "$dir/${name##*/}"
}

# apt_install PACKAGE ADVICE installs a Debian package, or gives the advice where there is no apt-get.
apt_install() {
	if ! command -v apt-get >/dev/null; then
		echo "$1 is missing: $2" >&2
		return 1
	fi
	step "Installing $1"
	local as_root=(env DEBIAN_FRONTEND=noninteractive)
	((EUID == 0)) || as_root=(sudo "${as_root[@]}")
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" apt-get install -qq --no-install-recommends "$1" >/dev/null
}

need_chromium() {
	[[ -z ${CHROMIUM:-} ]] || return 0
	for name in chromium chromium-browser google-chrome; do
		if CHROMIUM=$(command -v $name); then
			export CHROMIUM
			return
		fi
	done
	apt_install chromium "install it, or set CHROMIUM to the path of Chromium or Chrome"
}

lint() {
	local unformatted linter workflow_linter
	step "gofmt and go vet"
	unformatted=$(gofmt -l app engine)
	if [[ -n $unformatted ]]; then
		printf 'gofmt would change:\n%s\n' "$unformatted" >&2
		return 1
	fi
	go mod tidy -diff
	go vet -tags screenshots ./...
	for_wasm go vet ./...

	step "golangci-lint and actionlint"
	wait # for any tools that are being installed
	linter=$(tool $golangci_lint)
	workflow_linter=$(tool $actionlint)
	GOGC=200 "$linter" run
	# Only the app has files of its own for the browser.
	GOGC=200 for_wasm "$linter" run ./app/...
	"$workflow_linter" .github/workflows/*.yml
}

run_tests() {
	# On a fresh machine the linters compile while Chromium downloads.
	{ tool $golangci_lint && tool $actionlint; } >/dev/null &
	trap wait EXIT
	need_chromium
	lint
	step "Unit tests"
	export RAPID_SEED=${RAPID_SEED:-1}
	go list ./... | grep -v /app/e2e | xargs go test -vet=off
	step "Browser tests"
	go test -vet=off -count=1 -timeout 30m ./app/e2e
	step "Passed"
}

bench() {
	need_chromium
	command -v node >/dev/null || apt_install nodejs "install Node.js 18 or later"
	go build -o .cache/checkers ./engine/cmd/checkers
	for_wasm go build -o .cache/checkers.wasm ./engine/cmd/checkers

	step "Engine"
	local native=$PWD/.cache/checkers programs=() peer
	# Go's wasm runner has room for only a few kilobytes of environment.
	printf -v 'programs[0]' 'wasm=env -i %q %q %q engine' "$(command -v node)" "$(go env GOROOT)/lib/wasm/wasm_exec_node.js" "$native.wasm"
	cd "$caller"
	for peer; do
		[[ ! -f $peer ]] || printf -v peer '%s=%q' "${peer##*/}" "$(cd "$(dirname "$peer")" && pwd)/${peer##*/}"
		programs+=("$peer")
	done
	"$native" bench "${programs[@]}"
	cd "$OLDPWD"

	step "Line solver"
	go test -run '^$' -bench . -benchtime 1x ./engine/line/... | grep --line-buffered -Ev '^(goos|goarch|pkg|cpu|PASS|ok|\?)'

	step "App in Chromium"
	# The benchmarks print a table, among which go test's own lines would only be noise.
	go test -run '^$' -bench . -benchtime 1x -timeout 1h ./app/e2e | grep --line-buffered -Ev '^(Benchmark|goos|goarch|pkg|PASS|ok)'
}

screenshots() {
	need_chromium
	go test -count=1 -tags screenshots -run TestScreenshots ./app/e2e
}

case ${1:-build} in
build) site ;;
serve) site -serve "${2:-127.0.0.1:8000}" ;;
test) run_tests ;;
lint) lint ;;
bench) bench "${@:2}" ;;
screenshots) screenshots ;;
help | -h | --help) usage ;;
*)
	echo "unknown command \"$1\"; the commands are:" >&2
	usage >&2
	exit 2
	;;
esac
