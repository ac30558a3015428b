package site

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience ends only a wait that would never end. A slow machine comes nowhere near it.
const patience = 10 * time.Minute

// args are the parameters of a call in the DevTools protocol.
type args map[string]any

// A browser is a headless Chromium with one tab, worked by the DevTools protocol through a pair of pipes.
type browser struct {
	t         *testing.T
	commands  *os.File
	replies   chan message
	calls     int
	session   string
	downloads string // the folder

	mu       sync.Mutex
	errors   []string // in the console
	requests []string
	chooser  int // the input element whose files the browser is asking for, or 0
}

type message struct {
	ID     int
	Method string
	Result json.RawMessage
	Params json.RawMessage
	Error  *struct{ Message string }
}

func newBrowser(t *testing.T) *browser {
	b := &browser{t: t, replies: make(chan message, 1), downloads: t.TempDir()}
	flags := []string{"--headless", "--remote-debugging-pipe", "--user-data-dir=" + t.TempDir(),
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--mute-audio", "--disable-dev-shm-usage",
		"--no-first-run", "--disable-quic", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium does not start as root with it
	}
	theirInput, ourOutput, err := os.Pipe()
	must(t, err)
	ourInput, theirOutput, err := os.Pipe()
	must(t, err)
	cmd := exec.Command("chromium", append(flags, "about:blank")...)
	cmd.ExtraFiles = []*os.File{theirInput, theirOutput}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	theirInput.Close()
	theirOutput.Close()
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // with its helper processes
		_ = cmd.Wait()
		ourOutput.Close()
	})
	b.commands = ourOutput
	go b.listen(ourInput)

	b.call("Browser.setDownloadBehavior", args{"behavior": "allow", "downloadPath": b.downloads})
	tab := callFor[struct{ TargetID string }](b, "Target.createTarget", args{"url": "about:blank"})
	attach := args{"targetId": tab.TargetID, "flatten": true}
	b.session = callFor[struct{ SessionID string }](b, "Target.attachToTarget", attach).SessionID
	for _, domain := range []string{"Page", "Runtime", "Log", "Network"} {
		b.call(domain+".enable", nil)
	}
	b.call("Page.setInterceptFileChooserDialog", args{"enabled": true})
	return b
}

func (b *browser) listen(pipe *os.File) {
	defer pipe.Close()
	defer close(b.replies)
	for r := bufio.NewReader(pipe); ; {
		data, err := r.ReadBytes(0)
		var m message
		if err != nil || json.Unmarshal(data[:len(data)-1], &m) != nil {
			return
		}
		if m.ID != 0 {
			b.replies <- m
		} else {
			b.note(m)
		}
	}
}

func (b *browser) note(m message) {
	var event struct {
		Type          string
		Entry         struct{ Level string }
		Request       struct{ URL string }
		BackendNodeID int
	}
	_ = json.Unmarshal(m.Params, &event) // other events have other shapes
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case m.Method == "Runtime.exceptionThrown", event.Entry.Level == "error",
		m.Method == "Runtime.consoleAPICalled" && event.Type != "warning": // Go prints its panics as plain lines
		b.errors = append(b.errors, fmt.Sprintf("%.400s", m.Params))
	case m.Method == "Network.requestWillBeSent":
		b.requests = append(b.requests, event.Request.URL)
	case m.Method == "Page.fileChooserOpened":
		b.chooser = event.BackendNodeID
	}
}

// try makes a call that may fail.
func (b *browser) try(method string, params args) message {
	b.t.Helper()
	b.calls++
	command := args{"id": b.calls, "method": method}
	if params != nil {
		command["params"] = params
	}
	if b.session != "" {
		command["sessionId"] = b.session
	}
	data, err := json.Marshal(command)
	must(b.t, err)
	_, err = b.commands.Write(append(data, 0))
	must(b.t, err)
	select {
	case reply, open := <-b.replies:
		if open {
			return reply
		}
	case <-time.After(patience):
	}
	b.t.Fatalf("Chromium did not answer %s", method)
	return message{}
}

func (b *browser) call(method string, params args) json.RawMessage {
	b.t.Helper()
	reply := b.try(method, params)
	if reply.Error != nil {
		b.t.Fatalf("%s: %s", method, reply.Error.Message)
	}
	return reply.Result
}

func callFor[T any](b *browser, method string, params args) (result T) {
	b.t.Helper()
	must(b.t, json.Unmarshal(b.call(method, params), &result))
	return result
}

// text returns the value of some JavaScript as text, or "" if there is none, as while a page is being replaced.
func (b *browser) text(script string) string {
	var reply struct{ Result struct{ Value string } }
	params := args{"expression": "(async () => String(await (" + script + ")))()", "awaitPromise": true}
	_ = json.Unmarshal(b.try("Runtime.evaluate", params).Result, &reply)
	return reply.Result.Value
}

func (b *browser) waitUntil(what string, done func() bool) {
	b.t.Helper()
	for start := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			b.screenshot("failure")
			b.t.Fatalf("never saw %s; the console has %q", what, b.takeErrors())
		}
	}
}

func (b *browser) waitFor(condition string) {
	b.t.Helper()
	b.waitUntil(condition, func() bool { return b.text(condition) == "true" })
}

// settle waits until the player has had all the input so far.
func (b *browser) settle() {
	b.text("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
}

func (b *browser) resize(width, height int, isPhone bool) {
	scale := 1
	if isPhone && os.Getenv("SIXER_SCREENSHOTS") != "" { // drawing in software is slow
		scale = 2
	}
	b.call("Emulation.setDeviceMetricsOverride",
		args{"width": width, "height": height, "deviceScaleFactor": scale, "mobile": isPhone})
	b.call("Emulation.setTouchEmulationEnabled", args{"enabled": isPhone, "maxTouchPoints": 5})
}

// open loads a page, and waits until the player has started or the page has said why not.
func (b *browser) open(url string) {
	b.t.Helper()
	b.text("globalThis.isOldPage = true")
	b.call("Page.navigate", args{"url": url})
	b.waitFor("!globalThis.isOldPage && document.querySelector('#status[hidden], #status.failed') != null")
	b.settle()
}

// key presses or lets go of a key, which is named by its code.
func (b *browser) key(code string, down bool) {
	kind := map[bool]string{true: "keyDown", false: "keyUp"}[down]
	b.call("Input.dispatchKeyEvent", args{"type": kind, "code": code, "key": code})
}

func (b *browser) press(codes ...string) {
	for _, code := range codes {
		b.key(code, true)
		b.key(code, false)
		b.settle()
	}
}

// touch starts, moves or ends touches. Each finger keeps its place in the list.
func (b *browser) touch(phase string, fingers ...image.Point) {
	points := []args{}
	for id, at := range fingers {
		points = append(points, args{"id": id, "x": at.X, "y": at.Y})
	}
	b.call("Input.dispatchTouchEvent", args{"type": "touch" + phase, "touchPoints": points})
	b.settle()
}

func (b *browser) tap(at image.Point) {
	b.touch("Start", at)
	b.touch("End")
}

func (b *browser) drop(paths ...string) {
	data := args{"items": []args{}, "files": paths, "dragOperationsMask": 1}
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		b.call("Input.dispatchDragEvent", args{"type": kind, "x": 100, "y": 100, "data": data})
	}
}

// choose answers the dialog in which the browser asks for a file.
func (b *browser) choose(path string) {
	node := 0
	b.waitUntil("the dialog for files", func() bool {
		b.mu.Lock()
		defer b.mu.Unlock()
		node, b.chooser = b.chooser, 0
		return node != 0
	})
	b.call("DOM.setFileInputFiles", args{"files": []string{path}, "backendNodeId": node})
}

// downloaded waits for a download whose name matches a pattern, and returns its path.
func (b *browser) downloaded(pattern string) string {
	var paths []string
	b.waitUntil("a download of "+pattern, func() bool {
		paths, _ = filepath.Glob(filepath.Join(b.downloads, pattern))
		unfinished, _ := filepath.Glob(filepath.Join(b.downloads, "*.crdownload"))
		return len(paths) > 0 && len(unfinished) == 0
	})
	return paths[0]
}

// screenshot also saves the picture under a name, if SIXER_SCREENSHOTS names a folder.
func (b *browser) screenshot(name string) image.Image {
	data := callFor[struct{ Data []byte }](b, "Page.captureScreenshot", args{"optimizeForSpeed": true}).Data
	if folder := os.Getenv("SIXER_SCREENSHOTS"); folder != "" {
		must(b.t, os.WriteFile(filepath.Join(folder, name+".png"), data, 0o666))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	must(b.t, err)
	return picture
}

func (b *browser) takeErrors() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	errors := b.errors
	b.errors = nil
	return errors
}

// foreignRequests returns what has been requested from anywhere but a site.
func (b *browser) foreignRequests(site string) []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	isOwn := func(url string) bool { return strings.HasPrefix(strings.TrimPrefix(url, "blob:"), site) }
	return slices.DeleteFunc(slices.Clone(b.requests), isOwn)
}
