package hullwire

import (
	"context"
	"math"
	"net"
	"net/url"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/status"

	"hullwire.invalid/hullwire/internal/pb"
)

const (
	// How long a host may be silent. One that refuses fails at once.
	connectTimeout = 5 * time.Second
	// Room for several large responses, so that the daemon never waits for a window update.
	flowWindowBytes   = 16 << 20
	socketBufferBytes = 256 << 10
)

func dial(to address, s settings) (*grpc.ClientConn, error) {
	transport := insecure.NewCredentials()
	if s.tls != nil {
		transport = credentials.NewTLS(s.tls)
	}
	options := []grpc.DialOption{
		grpc.WithTransportCredentials(transport),
		grpc.WithDefaultCallOptions(grpc.ForceCodecV2(codec{}), grpc.MaxCallRecvMsgSize(math.MaxInt32)),
		grpc.WithStaticStreamWindowSize(flowWindowBytes),
		grpc.WithStaticConnWindowSize(flowWindowBytes),
		grpc.WithReadBufferSize(socketBufferBytes),
		grpc.WithWriteBufferSize(socketBufferBytes),
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: firstPause, Multiplier: 1.6, Jitter: 0.2, MaxDelay: longestPause},
			MinConnectTimeout: connectTimeout,
		}),
	}
	if s.token != "" {
		options = append(options, grpc.WithPerRPCCredentials(bearer(func() string { return s.token })))
	}
	if to.local {
		options = append(options, grpc.WithNoProxy())
	}
	endpoint := to.text
	if to.path != "" {
		// gRPC's own unix: scheme would read a % or # in the path as URL syntax.
		endpoint = "localhost"
		options = append(options, grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "unix", to.path)
		}))
	}
	// Passed through, a name is looked up for each connection, so a daemon that moved is found.
	return grpc.NewClient("passthrough:///"+url.PathEscape(endpoint), options...)
}

func (c *Client) firstContact(ctx context.Context) error {
	c.connection.Connect()
	for {
		switch state := c.connection.GetState(); {
		case state == connectivity.Ready:
			return nil
		case state == connectivity.TransientFailure || state == connectivity.Idle:
			// Only a call reveals the cause.
			err := c.connection.Invoke(ctx, methodPrefix+"ServerService/GetServerInfo", mem.SliceBuffer{}, &pb.GetServerInfoResponse{})
			if status.Code(err) == codes.Unavailable {
				return c.unreachable(status.Convert(err).Message(), c.address.noDaemon)
			}
			return c.route().translate(ctx, err)
		case !c.connection.WaitForStateChange(ctx, state):
			ended := contextError(ctx)
			return newError(ended.Code, "no answer from %s: %s", c.address.text, ended.Message).because(ended)
		}
	}
}

// unreachable explains gRPC's account of a connection that could not be made.
func (c *Client) unreachable(account string, absent func(detail string) *Error) *Error {
	detail := strings.Trim(strings.TrimPrefix(account, "connection error: desc = "), `"`)
	if cause, dialing := strings.CutPrefix(detail, "transport: Error while dialing: "); dialing {
		return absent(cause)
	}
	if c.secure {
		// A server that dislikes the client's certificate may just hang up, after the handshake.
		return newError(codes.Unavailable, "TLS with %s failed (%s); check the CA, and whether it wants a client certificate",
			c.address.text, detail)
	}
	return absent("something is there, but it does not answer in gRPC or it expects TLS")
}

// A bearer holds the token in a closure, where no formatting of a Client can reach it.
type bearer func() string

func (b bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	return map[string]string{"authorization": "Bearer " + b()}, nil
}

func (bearer) RequireTransportSecurity() bool { return false }
