package hullwire

import (
	"context"
	"encoding/binary"
	"math"
	"net"
	"net/url"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/mem"

	"hullwire.invalid/hullwire/internal/pb"
)

const (
	// How long a host may be silent. One that refuses fails at once.
	connectTimeout = 5 * time.Second
	// Room for several large responses, so that the daemon never waits for a window update.
	flowWindowBytes   = 16 << 20
	socketBufferBytes = 256 << 10
)

// Client is a connection to a daemon, which it makes again when it breaks. It is safe for
// concurrent use.
type Client struct {
	connection  *grpc.ClientConn
	address     address
	retryWindow time.Duration
}

// ServerInfo describes a daemon.
type ServerInfo struct {
	// MAJOR.MINOR.PATCH.
	Version string
	// The one in use. All give the same answers.
	InstructionSet string
	// Narrowest first.
	AvailableInstructionSets []string
	// Threads that share large batches.
	Workers uint32
	Limits  Limits
}

// Connect returns once the daemon has answered. The address is HOST:PORT or unix:PATH; an empty one
// means $HULLWIRE_ADDRESS, else [DefaultAddress]. The context bounds only the connecting.
func Connect(ctx context.Context, address string, options ...Option) (*Client, error) {
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		return nil, newError(codes.Unimplemented, "this client needs a little-endian machine")
	}
	chosen, err := chooseAddress(address)
	if err != nil {
		return nil, err
	}
	settings, err := applyOptions(options)
	if err != nil {
		return nil, err
	}
	connection, err := dial(chosen, settings)
	if err != nil {
		return nil, newError(codes.InvalidArgument, "cannot connect to %s: %v", chosen.text, err).because(err)
	}
	c := &Client{connection, chosen, settings.retryWindow}
	if err := c.firstContact(ctx); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close ends the connection. Calls and streams that are under way fail with [ErrClosed].
func (c *Client) Close() error {
	// Its one error is for a second call.
	_ = c.connection.Close()
	return nil
}

// ServerInfo fetches the daemon's version and limits.
func (c *Client) ServerInfo(ctx context.Context) (ServerInfo, error) {
	return call(ctx, c.route(), "ServerService/GetServerInfo", repeatable, &pb.GetServerInfoRequest{},
		func(_ *decoder, m *pb.GetServerInfoResponse) ServerInfo {
			return ServerInfo{m.Version, m.InstructionSet, m.AvailableInstructionSets, m.Workers, limitsFrom(m.Limits)}
		})
}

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
			return c.route().translate(ctx, err)
		case !c.connection.WaitForStateChange(ctx, state):
			ended := contextError(ctx)
			return newError(ended.Code, "no answer from %s: %s", c.address.text, ended.Message).because(ended)
		}
	}
}

// A bearer holds the token in a closure, where no formatting of a Client can reach it.
type bearer func() string

func (b bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	return map[string]string{"authorization": "Bearer " + b()}, nil
}

func (bearer) RequireTransportSecurity() bool { return false }
