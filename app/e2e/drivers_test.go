//go:build !js

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// launch starts a program in a home of its own. It and its children are stopped when the test ends.
func launch(t *testing.T, cmd *exec.Cmd, environment ...string) {
	t.Helper()
	home := t.TempDir()
	cmd.Env, cmd.SysProcAttr = append(cmd.Environ(), append(environment, "HOME="+home, "XDG_RUNTIME_DIR="+home)...), &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v (./build.sh test installs it)", err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // It may have stopped by itself.
		_ = cmd.Wait()
	})
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}

func dial(t *testing.T, port string) (connection net.Conn) {
	t.Helper()
	var err error
	if !poll(func() bool { connection, err = net.Dial("tcp", "127.0.0.1:"+port); return err == nil }) {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = connection.Close() })
	return connection
}

type webAnswer struct{ Value json.RawMessage }

// startFirefox speaks Marionette, which is built in: each message is a JSON array after its length and a colon.
func startFirefox(t *testing.T) driver {
	t.Helper()
	needs(t, "firefox")
	port, profile := freePort(t), t.TempDir()
	preferences := fmt.Sprintf(`user_pref("marionette.port", %s); user_pref("network.dns.forceResolve", "127.0.0.1");`, port)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644); err != nil {
		t.Fatal(err)
	}
	launch(t, exec.Command(program("firefox-esr", "firefox", macFirefox), "--headless", "--marionette", "--no-remote", "--profile", profile))
	connection := dial(t, port)
	messages := bufio.NewReader(connection)
	receive := func() (message []byte, err error) {
		var length int
		_ = connection.SetReadDeadline(time.Now().Add(*patience)) // a closed connection fails the read too
		if _, err = fmt.Fscanf(messages, "%d:", &length); err == nil {
			message = make([]byte, length)
			_, err = io.ReadFull(messages, message)
		}
		return message, err
	}
	send := func(command webCommand, element string, parameters map[string]any) (json.RawMessage, error) {
		if element != "" {
			parameters["id"] = element
		}
		request, _ := json.Marshal([]any{0, 1, "WebDriver:" + command.name, parameters})
		if _, err := fmt.Fprintf(connection, "%d:%s", len(request), request); err != nil {
			return nil, err
		}
		var fault json.RawMessage
		var answer webAnswer
		message, err := receive()
		if err == nil {
			err = json.Unmarshal(message, &[]any{new(int), new(int), &fault, &answer})
		}
		if err == nil && fault != nil && string(fault) != "null" {
			err = fmt.Errorf("%s", fault)
		}
		return answer.Value, err
	}
	if _, err := receive(); err != nil {
		t.Fatalf("awaiting Firefox's greeting: %v", err)
	}
	visitor{t, send}.send(webCommand{name: "NewSession"}, "", map[string]any{})
	return send
}

// startWebKit drives WebKitGTK's own small browser, on a screen that is only in memory.
func startWebKit(t *testing.T) driver {
	t.Helper()
	needs(t, "webkit")
	screen := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	announced, _ := screen.StdoutPipe()
	launch(t, screen)
	display, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatalf("awaiting Xvfb: %v", err)
	}
	port := freePort(t)
	launch(t, exec.Command("WebKitWebDriver", "--port="+port), "DISPLAY=:"+strings.TrimSpace(display), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	dial(t, port)
	session := "http://127.0.0.1:" + port + "/session"
	send := func(command webCommand, element string, parameters map[string]any) (json.RawMessage, error) {
		if element != "" {
			command.path = "/element/" + element + command.path
		}
		request, _ := json.Marshal(parameters)
		response, err := (&http.Client{Timeout: *patience}).Post(session+command.path, "application/json", bytes.NewReader(request))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var answer webAnswer
		if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusOK {
			return nil, fmt.Errorf("%s: %s", response.Status, answer.Value)
		}
		return answer.Value, nil
	}
	var opened struct{ SessionID string }
	if err := json.Unmarshal(visitor{t, send}.send(webCommand{name: "NewSession"}, "", map[string]any{"capabilities": map[string]any{}}), &opened); err != nil {
		t.Fatal(err)
	}
	session += "/" + opened.SessionID
	return send
}
