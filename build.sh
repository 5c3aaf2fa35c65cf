#!/usr/bin/env bash
# Builds, serves, tests and measures Double Corner. Tools and intermediate files go to .cache/.
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")"

readonly golangci_lint=github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
readonly actionlint=github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
readonly chromium=chromium=${CHROMIUM:-chromium,chromium-browser,google-chrome}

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

# need PACKAGE=PROGRAM[,PROGRAM...]... installs the Debian packages of which no program is at hand.
need() {
	local wanted programs missing=()
	for wanted; do
		IFS=, read -ra programs <<<"${wanted#*=}"
		[[ -n $(command -v "${programs[@]}") ]] || missing+=("${wanted%%=*}")
	done
	((${#missing[@]})) || return 0
	if ! command -v apt-get >/dev/null; then
		echo "missing, and there is no apt-get to install them: ${missing[*]} (see app/docs/testing.md)" >&2
		return 1
	fi
	step "Installing ${missing[*]}"
	local as_root=(env DEBIAN_FRONTEND=noninteractive)
	((EUID == 0)) || as_root=(sudo "${as_root[@]}")
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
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
	# On a fresh machine the linters compile while the browsers download.
	{ tool $golangci_lint && tool $actionlint; } >/dev/null &
	trap wait EXIT
	need "$chromium" firefox-esr=firefox-esr,firefox webkit2gtk-driver=WebKitWebDriver xvfb=Xvfb npm=npm
	lint
	step "Unit tests"
	export RAPID_SEED=${RAPID_SEED:-1}
	go list ./... | grep -v /app/e2e | xargs go test -vet=off
	step "Browser tests"
	# Some tests mostly wait, so there is room for more of them than there are cores.
	go test -vet=off -count=1 -timeout 20m -parallel 4 ./app/e2e
	step "Passed"
}

bench() {
	need "$chromium" nodejs=node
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
	need "$chromium"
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
