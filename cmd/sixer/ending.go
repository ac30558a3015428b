package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
)

// stdout remembers a failure to write, so that no command can succeed with its results lost.
type stdout struct {
	mu  sync.Mutex
	err error
}

func (s *stdout) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	n, err := os.Stdout.Write(data)
	if errors.Is(err, syscall.EPIPE) {
		endEarly(syscall.SIGPIPE)
	}
	if err != nil {
		s.err = fmt.Errorf("cannot write to standard output: %w", errors.Unwrap(err))
		return n, s.err
	}
	return n, nil
}

func (s *stdout) failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// printTo returns where a command prints: standard output, unless one of the files that it writes goes there.
func printTo(cmd *cobra.Command, files []string) io.Writer {
	if slices.ContainsFunc(files, atomicfile.IsStdout) {
		return cmd.ErrOrStderr()
	}
	return cmd.OutOrStdout()
}

// endOnSignal is the PreRun of the commands that have no use of their own for Ctrl-C.
func endOnSignal(*cobra.Command, []string) {
	caught := make(chan os.Signal, 1)
	for _, sig := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(sig) { // as under nohup
			signal.Notify(caught, sig)
		}
	}
	go func() {
		sig := <-caught
		signal.Stop(caught)
		endEarly(sig.(syscall.Signal))
	}()
}

// endEarly ends the program as a signal would, but keeps what the game saved and leaves no half-written file.
func endEarly(sig syscall.Signal) {
	if err := flushSaveFiles(); err != nil {
		complain(err)
	}
	if paths := atomicfile.Abandon(); len(paths) > 0 {
		complain(fmt.Errorf("%v; did not write %s", sig, strings.Join(paths, ", ")))
	}
	// A shell breaks off a loop only if the signal itself ended the program. Windows cannot send one.
	if self, err := os.FindProcess(os.Getpid()); err == nil && !signal.Ignored(sig) && self.Signal(sig) == nil {
		time.Sleep(time.Second)
	}
	os.Exit(128 + int(sig))
}
