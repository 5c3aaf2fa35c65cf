//go:build !js

package e2e

import (
	"bytes"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"doublecorner/app/internal/site"
)

// host is a static host that, like GitHub Pages, lets browsers cache everything for ten minutes.
type host struct {
	*httptest.Server

	mu       sync.Mutex
	files    site.Files                  // by absolute path
	faults   map[string]http.HandlerFunc // by absolute path
	headers  http.Header                 // sent with every file
	requests []string
}

// newHost serves the site at /.
func newHost(t testing.TB) *host {
	h := emptyHost(t)
	h.publish("/", dist)
	return h
}

func emptyHost(t testing.TB) *host {
	h := &host{files: site.Files{}, faults: map[string]http.HandlerFunc{}, headers: http.Header{"Cache-Control": {"max-age=600"}}}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.Close)
	return h
}

// publish replaces whatever is under dir, which starts and ends with a slash.
func (h *host) publish(dir string, files site.Files) {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.files, func(path string, _ []byte) bool { return strings.HasPrefix(path, dir) })
	for name, content := range files {
		h.files[dir+name] = content
	}
}

// sabotage has fault answer for a path until repair is called.
func (h *host) sabotage(path string, fault http.HandlerFunc) (repair func()) {
	set := func(handler http.HandlerFunc) {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.faults[path] = handler
	}
	set(fault)
	return func() { set(nil) }
}

func (h *host) setHeader(name, value string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.headers.Set(name, value)
}

// served returns the paths requested so far, in order.
func (h *host) served() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	path := r.URL.Path
	if strings.HasSuffix(path, "/") {
		path += "index.html"
	}
	h.mu.Lock()
	h.requests = append(h.requests, path)
	content, found := h.files[path]
	fault := h.faults[path]
	if found && fault == nil {
		maps.Copy(w.Header(), h.headers)
	}
	h.mu.Unlock()

	switch {
	case fault != nil:
		fault(w, r)
	case found:
		http.ServeContent(w, r, path, time.Time{}, bytes.NewReader(content))
	default:
		http.NotFound(w, r)
	}
}

// cutOff answers with the first half of content, then waits for drop to close and breaks the connection.
func cutOff(content []byte, drop <-chan struct{}) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", strconv.Itoa(len(content)))
		_, _ = w.Write(content[:len(content)/2]) // The browser may hang up first, which comes to the same.
		select {
		case <-drop:
		case <-r.Context().Done():
		}
	}
}

// answer answers with some other content.
func answer(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) }
}

// nameOf finds a file whose name holds a hash, by the part before the hash.
func nameOf(files site.Files, prefix string) string {
	for name := range files {
		if strings.HasPrefix(name, prefix) {
			return name
		}
	}
	panic("the site has no " + prefix)
}

func bundleName(files site.Files) string { return nameOf(files, "app-") }
