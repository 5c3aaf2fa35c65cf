//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// An npmPackage is a name and an exact version.
type npmPackage string

const (
	axeCore    npmPackage = "axe-core@4.14.1"
	roboto     npmPackage = "@fontsource/roboto@5.3.0"
	dejaVu     npmPackage = "dejavu-fonts-ttf@2.37.3"
	acorn      npmPackage = "acorn@8.19.2"
	compatData npmPackage = "@mdn/browser-compat-data@8.1.9"
)

var npmInstalling sync.Mutex

// read returns a file of the package, which npm fetches once into the build's cache.
func (p npmPackage) read(t testing.TB, file string) []byte {
	t.Helper()
	needs(t, "npm")
	npmInstalling.Lock()
	defer npmInstalling.Unlock()
	release := string(p)
	folder := filepath.Join("..", "..", ".cache", "tools", filepath.Base(release))
	path := filepath.Join(folder, "node_modules", release[:strings.LastIndex(release, "@")], file)
	if _, err := os.Stat(path); err != nil {
		output, err := exec.Command("npm", "install", "--prefix", folder, "--no-audit", "--ignore-scripts", release).CombinedOutput()
		if err != nil {
			t.Fatalf("installing %s: %v: %s", release, err, output)
		}
	}
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}
