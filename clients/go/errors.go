package hullwire

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// What an [*Error] matches under [errors.Is], by its code. One that is past its deadline or
// cancelled matches the context's error.
var (
	// ErrInvalidArgument is bad input. The message names the field and the cause.
	ErrInvalidArgument = errors.New("hullwire: invalid argument")
	// ErrNotFound is an unknown shape, scene or body.
	ErrNotFound = errors.New("hullwire: not found")
	// ErrAlreadyExists is a name that belongs to another shape or scene.
	ErrAlreadyExists = errors.New("hullwire: already exists")
	// ErrFailedPrecondition is a change that something else is in the way of.
	ErrFailedPrecondition = errors.New("hullwire: failed precondition")
	// ErrResourceExhausted is a request that passes one of the daemon's [Limits].
	ErrResourceExhausted = errors.New("hullwire: resource exhausted")
	// ErrAborted is a step whose tick was not the scene's next. See [Scene.Step].
	ErrAborted = errors.New("hullwire: aborted")
	// ErrUnauthenticated is a token that is missing or unknown.
	ErrUnauthenticated = errors.New("hullwire: unauthenticated")
	// ErrPermissionDenied is a token that does not allow the call.
	ErrPermissionDenied = errors.New("hullwire: permission denied")
	// ErrUnavailable is a daemon that cannot be reached or cannot serve, after any retries.
	ErrUnavailable = errors.New("hullwire: unavailable")
)

// What an [*Error] may match besides.
var (
	// ErrNoDaemon means that nothing answers at the address.
	ErrNoDaemon = errors.New("hullwire: no daemon")
	// ErrSceneLost means that the scene of a [Scene] is gone for good, though another may have
	// its name. Create it again, and put its bodies back.
	ErrSceneLost = errors.New("hullwire: scene was lost")
	// ErrTicksLost means that the scene of a [Scene] went back to a checkpoint, so steps that
	// succeeded may be undone. Open it again, and go on from the tick that [Scene.Info] then gives.
	ErrTicksLost = errors.New("hullwire: ticks were lost")
	// ErrClosed means that the [Client] or [Stream] was closed.
	ErrClosed = errors.New("hullwire: closed")
)

var errorOfCode = map[codes.Code]error{
	codes.InvalidArgument:    ErrInvalidArgument,
	codes.NotFound:           ErrNotFound,
	codes.AlreadyExists:      ErrAlreadyExists,
	codes.FailedPrecondition: ErrFailedPrecondition,
	codes.ResourceExhausted:  ErrResourceExhausted,
	codes.Aborted:            ErrAborted,
	codes.Unauthenticated:    ErrUnauthenticated,
	codes.PermissionDenied:   ErrPermissionDenied,
	codes.Unavailable:        ErrUnavailable,
	codes.DeadlineExceeded:   context.DeadlineExceeded,
}

// Error is why a call failed.
type Error struct {
	Code    codes.Code
	Message string

	causes []error
}

func (e *Error) Error() string { return "hullwire: " + e.Message }

// Is reports whether target is the Err value of e's code.
func (e *Error) Is(target error) bool { return target != nil && target == errorOfCode[e.Code] }

// Unwrap returns what else e matches, such as [ErrSceneLost] or a reader's own error.
func (e *Error) Unwrap() []error { return e.causes }

// GRPCStatus lets gRPC's status package read e.
func (e *Error) GRPCStatus() *status.Status { return status.New(e.Code, e.Message) }

func newError(code codes.Code, format string, arguments ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, arguments...)}
}

func (e *Error) because(causes ...error) *Error {
	e.causes = append(e.causes, causes...)
	return e
}

// contextError says why ctx ended.
func contextError(ctx context.Context) *Error {
	cause := context.Cause(ctx)
	if own, ok := cause.(*Error); ok {
		return own
	}
	return newError(status.FromContextError(ctx.Err()).Code(), "%v", cause).because(ctx.Err(), cause)
}
