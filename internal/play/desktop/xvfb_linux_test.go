package desktop

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player"
)

// playVariable makes the test binary a player. Its value is the ROM, or "" for the menu.
const playVariable = "SIXER_TEST_PLAY"

func TestMain(m *testing.M) {
	rom, isPlayer := os.LookupEnv(playVariable)
	if !isPlayer {
		os.Exit(m.Run())
	}
	config := player.Config{Log: os.Stderr}
	var err error
	if rom != "" {
		config.Program, err = loader.Load(rom)
	}
	if err == nil {
		err = Play(config)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

// A desk is an X server of the test's own, with a home folder, on which one player at a time runs.
type desk struct {
	t       *testing.T
	home    string
	env     []string
	process *exec.Cmd
	log     bytes.Buffer
	id      string // of the window
	window  image.Rectangle
}

// newDesk starts a server with a screen of a size, such as "640x480".
func newDesk(t *testing.T, size string) *desk {
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
	t.Parallel()
	d := &desk{t: t, home: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", size+"x24", "-fbdir", d.home,
		"-nolisten", "tcp", "-nocursor", "-noreset")
	output, err := server.StdoutPipe()
	d.must(err)
	d.start(server)
	number, err := bufio.NewReader(output).ReadString('\n')
	d.must(err)
	// The player must find no sound device, even on a machine that has one.
	d.env = []string{
		"DISPLAY=:" + strings.TrimSpace(number), "HOME=" + d.home, "LP_NUM_THREADS=1",
		"PULSE_SERVER=unix:" + filepath.Join(d.home, "none"), "ALSA_CONFIG_PATH=" + os.DevNull,
	}
	return d
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) start(cmd *exec.Cmd) {
	d.must(cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = cmd.Wait()
	})
}

func (d *desk) folder() string { return filepath.Join(d.home, ".config", "sixer") }

// play starts a player, and waits until its window has the keyboard.
func (d *desk) play(rom string) {
	d.log.Reset()
	d.process = exec.Command(os.Args[0])
	d.process.Env, d.process.Stderr = append([]string{playVariable + "=" + rom}, d.env...), &d.log
	d.start(d.process)
	var id string
	d.until("a window", func() bool {
		output, _ := d.tool("search", "--onlyvisible", "--class", "sixer").Output()
		id = strings.TrimSpace(string(output))
		return id != ""
	})
	d.id = id
	d.xdotool("mousemove", "0", "0", "windowfocus", "--sync", id)
	d.findWindow()
	d.until("a picture", func() bool {
		return d.screenshot().count(func(c color.RGBA) bool { return max(c.R, c.B) > 100 }) > 100
	})
}

// findWindow notes where the window now is.
func (d *desk) findWindow() {
	var at, size image.Point
	geometry := d.xdotool("getwindowgeometry", "--shell", d.id)
	_, err := fmt.Sscanf(geometry, "WINDOW="+d.id+"\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d",
		&at.X, &at.Y, &size.X, &size.Y)
	d.must(err)
	d.window = image.Rectangle{at, at.Add(size)}
}

// expectExit waits for the player to end by itself.
func (d *desk) expectExit() {
	d.t.Helper()
	defer time.AfterFunc(time.Minute, func() { _ = d.process.Process.Kill() }).Stop()
	err := d.process.Wait()
	if err != nil || strings.Count(d.log.String(), "\n") != 1 || !strings.Contains(d.log.String(), "No sound device") {
		d.t.Errorf("the player ended with %v, having said:\n%s", err, &d.log)
	}
}

func (d *desk) tool(args ...string) *exec.Cmd {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = d.env
	return cmd
}

func (d *desk) xdotool(args ...string) string {
	d.t.Helper()
	output, err := d.tool(args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, output)
	}
	return string(output)
}

func (d *desk) keys(keys ...string) { d.xdotool(append([]string{"key"}, keys...)...) }

// until waits for something, however busy the machine is. If it never comes, the window's picture is kept to look at.
func (d *desk) until(what string, happened func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			file, err := os.CreateTemp("", "sixer-window-*.png")
			d.must(err)
			d.must(png.Encode(file, d.screenshot()))
			d.must(file.Close())
			d.t.Fatalf("%s did not come; see %s", what, file.Name())
		}
	}
}

type screenshot struct{ *image.RGBA }

// screenshot reads the window from the server's frame buffer, which is an XWD file.
func (d *desk) screenshot() screenshot {
	const headerSizeAt, lineSizeAt, colourCountAt, colourSize = 0, 48, 76, 12
	data, err := os.ReadFile(filepath.Join(d.home, "Xvfb_screen0"))
	d.must(err)
	field := func(at int) int { return int(binary.BigEndian.Uint32(data[at:])) }
	pixels, stride := data[field(headerSizeAt)+colourSize*field(colourCountAt):], field(lineSizeAt)
	shot := image.NewRGBA(d.window.Sub(d.window.Min))
	for y := range d.window.Dy() {
		from, to := pixels[(d.window.Min.Y+y)*stride+4*d.window.Min.X:], shot.Pix[y*shot.Stride:]
		for i := 0; i < shot.Stride; i += 4 {
			to[i], to[i+1], to[i+2], to[i+3] = from[i+2], from[i+1], from[i], 0xFF
		}
	}
	return screenshot{shot}
}

func (s screenshot) count(matches func(color.RGBA) bool) (n int) {
	for i := 0; i < len(s.Pix); i += 4 {
		if matches(color.RGBA{s.Pix[i], s.Pix[i+1], s.Pix[i+2], s.Pix[i+3]}) {
			n++
		}
	}
	return n
}
