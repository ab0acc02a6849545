package testbed

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
)

// Relay is a running tests/conformance/relay.py, whose README has its flags and commands.
type Relay struct {
	Address string
	// With TLS: the paths of PEM files.
	CA, Certificate, Key string
	OtherCA              string `json:"other_ca"`

	t        testing.TB
	commands io.Writer
	replies  *json.Decoder
}

// Call is one that the relay saw.
type Call struct {
	Method   string
	Metadata map[string]string
	// The name in the client's certificate.
	Client string
}

// StartRelay puts a relay in front of a daemon until the test ends.
func StartRelay(t testing.TB, daemon *Daemon, flags ...string) *Relay {
	t.Helper()
	arguments := append([]string{ProjectFile("tests/conformance/relay.py"), daemon.Address}, flags...)
	process := exec.Command("/usr/bin/python3", arguments...)
	process.Stderr = os.Stderr
	commands, inputError := process.StdinPipe()
	replies, outputError := process.StdoutPipe()
	if err := errors.Join(inputError, outputError, process.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = commands.Close(), process.Wait() })
	r := &Relay{t: t, commands: commands, replies: json.NewDecoder(replies)}
	if err := r.replies.Decode(r); err != nil {
		t.Fatalf("the relay did not start: %v", err)
	}
	return r
}

// Tell gives the relay a command.
func (r *Relay) Tell(command string) []Call {
	r.t.Helper()
	var reply struct {
		Calls []Call
		Error string
	}
	fmt.Fprintln(r.commands, command)
	if err := r.replies.Decode(&reply); err != nil || reply.Error != "" {
		r.t.Fatalf("the relay failed at %q: %v %s", command, err, reply.Error)
	}
	return reply.Calls
}

// Calls returns those since it was last asked.
func (r *Relay) Calls() []Call { return r.Tell("calls") }
