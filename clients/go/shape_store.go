package hullwire

import (
	"context"
	"iter"

	"hullwire.invalid/hullwire/internal/pb"
)

// ShapeEntry is a shape to register.
type ShapeEntry struct {
	// Optional. It works wherever an id does.
	Name  string
	Shape Shape
}

// RegisterShapesRequest is the argument of [Client.RegisterShapes].
type RegisterShapesRequest struct {
	Entries []ShapeEntry
	// Lets a name move to a different shape instead of failing with [ErrAlreadyExists].
	ReplaceNames bool
}

// ShapeInfo sums up a registered shape.
type ShapeInfo struct {
	// A hash of the definition, the same on every daemon.
	ID                   string
	Names                []string
	BoundsMin, BoundsMax Vec3
	Volume               float64
	Centroid             Vec3
	// Coplanar triangles of a hull count as one face.
	VertexCount, EdgeCount, FaceCount uint32
	Solid                             bool
}

// StoredShape is all that the daemon holds of a shape.
type StoredShape struct {
	Info ShapeInfo
	// Registering this again gives the same id.
	Shape Shape
	// Nil unless it is a hull or a box.
	Polyhedron *Polyhedron
}

// Polyhedron is what the feature indices of an [AxisQuery] refer to.
type Polyhedron struct {
	Vertices []Vec3f
	Edges    []Pair
	// Each face's vertex indices, counter-clockwise seen from outside.
	Faces [][]uint32
	// Outward.
	FaceNormals []Vec3f
}

// RegisterShape stores one shape. The name may be empty. Registering again is harmless.
func (c *Client) RegisterShape(ctx context.Context, name string, shape Shape) (ShapeInfo, error) {
	stored, err := c.RegisterShapes(ctx, RegisterShapesRequest{Entries: []ShapeEntry{{name, shape}}})
	return rowOrZero(stored, 0), err
}

// RegisterShapes stores all of the entries or none, and returns one summary for each.
func (c *Client) RegisterShapes(ctx context.Context, request RegisterShapesRequest) ([]ShapeInfo, error) {
	message := &pb.RegisterShapesRequest{
		Entries:      encodeEach(request.Entries, ShapeEntry.message),
		ReplaceNames: request.ReplaceNames,
	}
	return call(ctx, c.route(), "ShapeService/RegisterShapes", repeatable, message,
		func(d *decoder, m *pb.RegisterShapesResponse) []ShapeInfo {
			return decodeEach(d, m.Shapes, (*decoder).shapeInfo)
		})
}

// GetShape fetches a shape by id or name.
func (c *Client) GetShape(ctx context.Context, shape string) (*StoredShape, error) {
	return call(ctx, c.route(), "ShapeService/GetShape", repeatable, &pb.GetShapeRequest{Shape: shape},
		func(d *decoder, m *pb.GetShapeResponse) *StoredShape {
			return &StoredShape{d.shapeInfo(m.Info), d.shape(m.Shape), d.polyhedron(m.Polyhedron)}
		})
}

// ListShapes yields every shape in order of id, and ends after an error. It fetches pageSize
// shapes at a time; 0 asks for the largest page.
func (c *Client) ListShapes(ctx context.Context, pageSize int32) iter.Seq2[ShapeInfo, error] {
	return everyPage(func(token string) (page[ShapeInfo], error) {
		message := &pb.ListShapesRequest{PageSize: pageSize, PageToken: token}
		return call(ctx, c.route(), "ShapeService/ListShapes", repeatable, message,
			func(d *decoder, m *pb.ListShapesResponse) page[ShapeInfo] {
				return page[ShapeInfo]{decodeEach(d, m.Shapes, (*decoder).shapeInfo), m.NextPageToken}
			})
	})
}

// DeleteShapes removes all or none. A name removes that name alone; an id removes the shape and
// all its names. It is not retried.
func (c *Client) DeleteShapes(ctx context.Context, shapes ...string) error {
	message := &pb.DeleteShapesRequest{Shapes: shapes}
	return c.route().invoke(ctx, "ShapeService/DeleteShapes", onlyOnce, message, &pb.DeleteShapesResponse{})
}

func (e ShapeEntry) message() *pb.RegisterShapesRequest_Entry {
	m := &pb.RegisterShapesRequest_Entry{Name: e.Name}
	if e.Shape != nil {
		m.Shape = e.Shape.message()
	}
	return m
}

func (*decoder) shapeInfo(m *pb.ShapeInfo) ShapeInfo {
	return ShapeInfo{
		ID:          m.GetId(),
		Names:       m.GetNames(),
		BoundsMin:   vec3From(m.GetBoundsMin()),
		BoundsMax:   vec3From(m.GetBoundsMax()),
		Volume:      m.GetVolume(),
		Centroid:    vec3From(m.GetCentroid()),
		VertexCount: m.GetVertexCount(),
		EdgeCount:   m.GetEdgeCount(),
		FaceCount:   m.GetFaceCount(),
		Solid:       m.GetSolid(),
	}
}

func (d *decoder) polyhedron(m *pb.Polyhedron) *Polyhedron {
	if m == nil {
		return nil
	}
	p := &Polyhedron{
		Vertices:    unpack[Vec3f](d, m.Vertices),
		Edges:       unpack[Pair](d, m.Edges),
		FaceNormals: unpack[Vec3f](d, m.FaceNormals),
	}
	corners := unpack[uint32](d, m.FaceVertices)
	for _, size := range unpack[uint32](d, m.FaceSizes) {
		if uint64(size) > uint64(len(corners)) {
			d.expect(false, "the faces have too few vertices")
			return nil
		}
		p.Faces, corners = append(p.Faces, corners[:size:size]), corners[size:]
	}
	return p
}
