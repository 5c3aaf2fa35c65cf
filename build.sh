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
		./build.sh bench [NAME=COMMAND]  speed, size and memory, beside any peers named
		./build.sh screenshots           redraw the pictures in app/docs/
	END
}

step() { printf '\n== %s\n' "$*"; }

for_wasm() { GOOS=js GOARCH=wasm "$@"; }

site() {
	go build -o .cache/site ./app
	exec .cache/site "$@"
}

# tool PACKAGE@VERSION prints the path of a pinned Go program, which it installs first if need be.
tool() {
	local dir=$PWD/.cache/tools/${1##*/} name=${1%@*}
	[[ -x $dir/${name##*/} ]] || GOBIN=$dir go install "$1" || return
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
	local linter workflow_linter
	step "Lint"
	linter=$(tool $golangci_lint)
	workflow_linter=$(tool $actionlint)
	"$workflow_linter" .github/workflows/*.yml
	go mod tidy -diff
	# gofmt and go vet are among the checks in .golangci.yml.
	"$linter" run
	for_wasm "$linter" run
}

run_tests() {
	need_chromium
	lint
	step "Unit tests"
	go list ./... | grep -v /app/e2e | xargs go test
	step "Browser tests"
	go test -count=1 ./app/e2e
}

bench() {
	need_chromium
	command -v node >/dev/null || apt_install nodejs "install Node.js 18 or later"
	go build -o .cache/checkers ./engine/cmd/checkers
	for_wasm go build -o .cache/checkers.wasm ./engine/cmd/checkers
	step "Engine"
	local repo=$PWD
	(cd "$caller" && "$repo/.cache/checkers" bench "wasm=node $(go env GOROOT)/lib/wasm/wasm_exec_node.js $repo/.cache/checkers.wasm engine" "$@")
	step "App in Chromium"
	go test -run '^$' -bench . -benchtime 1x -timeout 1h ./app/e2e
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
