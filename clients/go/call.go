package hullwire

import (
	"context"
	"io"
	"net/url"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"hullwire.invalid/hullwire/internal/pb"
)

const methodPrefix = "/hullwire.v1."

// A route is the way that a call takes: through a client, and perhaps to one scene.
type route struct {
	client *Client
	scene  string
	// The scene is known to have existed, so one that is not found was lost.
	held bool
}

func (c *Client) route() route { return route{client: c} }

// call makes a unary call and converts its response.
func call[M any, P messageOf[M], T any](ctx context.Context, r route, method string, safe safety,
	request proto.Message, convert func(*decoder, P) T) (T, error) {
	response := P(new(M))
	if err := r.invoke(ctx, method, safe, request, response); err != nil {
		return *new(T), err
	}
	return decode(response, convert)
}

type messageOf[M any] interface {
	*M
	proto.Message
}

func (r route) invoke(ctx context.Context, method string, safe safety, request, response proto.Message) error {
	bytes, err := encode(request)
	if err != nil {
		return err
	}
	defer bytes.Free()
	attempt := func() error {
		return r.translate(ctx, r.client.connection.Invoke(r.addressed(ctx), methodPrefix+method, bytes, response))
	}
	if safe == onlyOnce {
		r.client.awaitConnection(ctx)
		return attempt()
	}
	for retries := r.client.retries(); ; {
		if err := attempt(); err == nil {
			return nil
		} else if err := retries.pause(ctx, err); err != nil {
			return err
		}
	}
}

// open starts a streaming call, which ends with ctx. On the wire all three kinds are alike.
func (r route) open(ctx context.Context, method string) (grpc.ClientStream, error) {
	kind := &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}
	stream, err := r.client.connection.NewStream(r.addressed(ctx), kind, methodPrefix+method)
	return stream, r.translate(ctx, err)
}

// follow makes a call with a stream of responses, and hands each to receive until that says to stop.
func follow[M any, P messageOf[M]](ctx context.Context, r route, method string, request proto.Message,
	receive func(P) (more bool)) error {
	bytes, err := encode(request)
	if err != nil {
		return err
	}
	attempt, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := r.open(attempt, method)
	if err != nil {
		return err
	}
	// A failure to send comes out of RecvMsg, with its cause.
	_, _ = stream.SendMsg(bytes), stream.CloseSend()
	for {
		response := P(new(M))
		if err := stream.RecvMsg(response); err == io.EOF {
			return nil
		} else if err != nil || !receive(response) {
			return r.translate(ctx, err)
		}
	}
}

// addressed adds the key by which a proxy keeps a scene on one replica.
func (r route) addressed(ctx context.Context) context.Context {
	if r.scene == "" {
		return ctx
	}
	key := strings.ReplaceAll(url.QueryEscape(r.scene), "+", "%20")
	return metadata.AppendToOutgoingContext(ctx, "hullwire-scene", key)
}

// translate turns gRPC's error into the package's.
func (r route) translate(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	code, message := status.Code(err), status.Convert(err).Message()
	switch {
	case (code == codes.Canceled || code == codes.DeadlineExceeded) && ctx.Err() != nil:
		return contextError(ctx)
	case (code == codes.Canceled || code == codes.Unavailable) && r.client.connection.GetState() == connectivity.Shutdown:
		return newError(codes.Canceled, "the client is closed").because(ErrClosed)
	// A proxy resets a stream whose replica has died.
	case code == codes.Canceled || code == codes.Internal && strings.Contains(message, "RST_STREAM"):
		return newError(codes.Unavailable, "the call was cut off (%s)", message)
	case code != codes.Unavailable || !strings.HasPrefix(message, "connection error: "):
		return r.refusal(code, message)
	}
	return r.client.unreachable(message, r.client.address.notBack)
}

// refusal is the daemon's own error.
func (r route) refusal(code codes.Code, message string) error {
	if r.held && (code == codes.NotFound && strings.HasPrefix(message, `scene "`) ||
		code == codes.FailedPrecondition && strings.HasPrefix(message, "instance ")) {
		return r.lost(code)
	}
	if code == codes.FailedPrecondition && strings.HasPrefix(message, "epoch ") {
		return r.ticksLost()
	}
	return &Error{Code: code, Message: message}
}

// refusalIn is the error inside a response, if any.
func (r route) refusalIn(m *pb.Error) error {
	if m.GetCode() == 0 {
		return nil
	}
	return r.refusal(codes.Code(m.Code), m.Message)
}

func (r route) lost(code codes.Code) error {
	return newError(code, "scene %q was lost: it was deleted, it expired, or the daemon restarted",
		r.scene).because(ErrSceneLost)
}

func (r route) ticksLost() error {
	return newError(codes.FailedPrecondition,
		"ticks were lost: scene %q went back to a checkpoint; open it again, and go on from its tick",
		r.scene).because(ErrTicksLost)
}
