package conformance

import (
	"encoding/json"
	"errors"
	"os"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/internal/testbed"
)

type step struct {
	Call    string
	Request object
	Expect  any
	Error   *struct{ Code, Contains string }
	Stream  []step
}

func TestSharedCases(t *testing.T) {
	var file struct {
		Tolerance float64
		Setup     []step
		Cases     []struct {
			Name  string
			Steps []step
		}
	}
	text, err := os.ReadFile(testbed.ProjectFile("tests/conformance/cases.json"))
	if err := errors.Join(err, json.Unmarshal(text, &file)); err != nil || len(file.Cases) == 0 {
		t.Fatal("no cases:", err)
	}
	client := testbed.Connect(t, testbed.StartDaemon(t, "--max-page-size", "2").Address)
	run := func(t *testing.T, steps []step) {
		s := &session{t: t, ctx: testbed.Context(t), client: client, scenes: map[string]*hullwire.Scene{}}
		for i, call := range steps {
			parts := call.Stream
			if parts == nil {
				parts = []step{call}
			}
			var requests []object
			for _, part := range parts {
				requests = append(requests, expand(part.Request).(object))
			}
			for j, got := range s.call(call.Call, requests...) {
				if fault := parts[j].judge(got, file.Tolerance); fault != "" {
					t.Fatalf("step %d, %s, request %d: %s", i, call.Call, j, fault)
				}
			}
		}
	}
	run(t, file.Setup)
	for _, c := range file.Cases {
		t.Run(c.Name, func(t *testing.T) { run(t, c.Steps) })
	}
}

func (s step) judge(got outcome, tolerance float64) string {
	if s.Error == nil {
		if got.err != nil {
			return got.err.Error()
		}
		return mismatch(expand(s.Expect), got.response, tolerance)
	}
	failure, ok := errors.AsType[*hullwire.Error](got.err)
	if !ok {
		return "no *hullwire.Error, want " + s.Error.Code
	}
	right := s.Error.Code == "SCENE_LOST"
	if !errors.Is(failure, hullwire.ErrSceneLost) {
		var code codes.Code
		right = code.UnmarshalJSON([]byte(strconv.Quote(s.Error.Code))) == nil && code == failure.Code
	}
	if !right || !strings.Contains(failure.Message, s.Error.Contains) {
		return failure.Code.String() + ": " + failure.Message + "; want " + s.Error.Code + ": " + s.Error.Contains
	}
	return ""
}
