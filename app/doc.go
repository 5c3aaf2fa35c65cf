// Double Corner is a checkers app. Compiled to wasm, this program is both the page and its worker. Run natively from
// the top of the repository, as build.sh does, it writes the static site to dist/ and can serve it.
package main
