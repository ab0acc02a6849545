// Package testbed starts the real daemon and the conformance relay for the module's tests.
package testbed

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"hullwire.invalid/hullwire"
)

// ProjectFile is the path of a file in the checkout.
func ProjectFile(name string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(here, "../../../../..", name)
}

// Context ends with the test, or in time for a hang to fail as an error.
func Context(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// Daemon is a hullwired that lasts as long as its test.
type Daemon struct {
	Address string

	t       testing.TB
	flags   []string
	process *exec.Cmd
}

// StartDaemon runs $HULLWIRED, else the checkout's release build, on a free loopback port.
func StartDaemon(t testing.TB, flags ...string) *Daemon {
	t.Helper()
	return StartDaemonAt(t, "127.0.0.1:0", flags...)
}

// StartDaemonAt is [StartDaemon] at a given address.
func StartDaemonAt(t testing.TB, address string, flags ...string) *Daemon {
	t.Helper()
	d := &Daemon{Address: address, t: t, flags: append(flags, "--data-dir", t.TempDir())}
	t.Cleanup(func() { d.Stop(os.Kill) })
	d.Start()
	return d
}

// Start brings back a daemon that was stopped, at the same address and with the same shapes.
func (d *Daemon) Start() {
	d.t.Helper()
	binary := cmp.Or(os.Getenv("HULLWIRED"), ProjectFile("build/release/bin/hullwired"))
	process := exec.Command(binary, slices.Concat(d.flags, []string{"--listen", d.Address})...)
	log, err := process.StderrPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		d.t.Fatalf("build the daemon, or name it in HULLWIRED: %v", err)
	}
	d.process = process
	var said []string
	for lines := bufio.NewScanner(log); lines.Scan(); said = append(said, lines.Text()) {
		if _, address, found := strings.Cut(lines.Text(), "listening on "); found {
			d.Address = address
			go io.Copy(io.Discard, log)
			return
		}
	}
	d.t.Fatalf("the daemon did not start:\n%s", strings.Join(said, "\n"))
}

// Stop signals the daemon and waits for it to end.
func (d *Daemon) Stop(signal os.Signal) {
	if d.process != nil {
		_, _ = d.process.Process.Signal(signal), d.process.Wait()
		d.process = nil
	}
}

// Connect gives a client that lasts as long as its test.
func Connect(t testing.TB, address string, options ...hullwire.Option) *hullwire.Client {
	t.Helper()
	client, err := hullwire.Connect(Context(t), address, options...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { client.Close() })
	return client
}
