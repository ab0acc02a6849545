package hullwire

import (
	"context"
	"encoding/binary"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"

	"hullwire.invalid/hullwire/internal/pb"
)

// Client is a connection to a daemon, which it makes again when it breaks. It is safe for
// concurrent use.
type Client struct {
	connection  *grpc.ClientConn
	address     address
	secure      bool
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
	c := &Client{connection, chosen, settings.tls != nil, settings.retryWindow}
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
