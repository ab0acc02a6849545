package hullwire

import (
	"context"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"

	"hullwire.invalid/hullwire/internal/pb"
)

const archiveChunkBytes = 64 << 10

// ExportOptions is the argument of [Scene.Export].
type ExportOptions struct {
	// Without it, the imported scene's past starts at its last step.
	IncludeHistory bool
}

// Export writes the scene between two steps, with its shapes, as an archive for
// [Client.ImportScene]. It is retried only until the first byte. After an error, discard what it wrote.
func (s *Scene) Export(ctx context.Context, archive io.Writer, options ExportOptions) error {
	message := &pb.ExportSceneRequest{Scene: s.Name(), IncludeHistory: options.IncludeHistory}
	for retries := s.route.client.retries(); ; {
		var started bool
		var failure error
		err := follow(ctx, s.route, "SceneService/ExportScene", message, func(m *pb.ExportSceneResponse) bool {
			if !started {
				// The request names no instance or epoch. One that is still there is the one that was archived.
				started = true
				if _, failure = s.Info(ctx); failure != nil {
					return false
				}
			}
			if _, err := archive.Write(m.Data); err != nil {
				failure = newError(codes.Unknown, "the archive cannot be written: %v", err).because(err)
			}
			return failure == nil
		})
		if failure != nil {
			return failure
		}
		if err == nil || started {
			return err
		}
		if err := retries.pause(ctx, err); err != nil {
			return err
		}
	}
}

// ImportScene registers an archive's shapes and makes its scene, all or nothing. An empty name
// means the one that it was exported under. It is not retried.
func (c *Client) ImportScene(ctx context.Context, name string, archive io.Reader) (*Scene, error) {
	to := route{client: c, scene: name}
	c.awaitConnection(ctx)
	// Cancelling, unlike closing, keeps the daemon from taking half an archive for the whole.
	attempt, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := to.open(attempt, "SceneService/ImportScene")
	if err != nil {
		return nil, err
	}
	if err := sendArchive(stream, name, archive); err != nil {
		return nil, err
	}
	var response pb.ImportSceneResponse
	if err := stream.RecvMsg(&response); err != nil {
		return nil, to.translate(ctx, err)
	}
	return c.hold(response.Info), nil
}

// sendArchive leaves the stream's own failure for RecvMsg to report, which learns its cause.
func sendArchive(stream grpc.ClientStream, name string, archive io.Reader) error {
	for ; ; name = "" {
		data, err := io.ReadAll(io.LimitReader(archive, archiveChunkBytes))
		if err != nil {
			return newError(codes.Unknown, "the archive cannot be read: %v", err).because(err)
		}
		chunk, err := encode(&pb.ImportSceneRequest{Scene: name, Data: data})
		if err != nil {
			return err
		}
		if stream.SendMsg(chunk) != nil || len(data) < archiveChunkBytes {
			_ = stream.CloseSend()
			return nil
		}
	}
}
