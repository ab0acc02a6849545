package hullwire

import "hullwire.invalid/hullwire/internal/pb"

// Shape is a definition: a [Hull], [Box], [Sphere], [Capsule], [Cylinder], [Mesh], [HeightField],
// [Compound], [Point] or [Scaled]. The daemon checks it when it is registered.
type Shape interface{ message() *pb.Shape }

// Axis is a local axis. Its zero value means [AxisY].
type Axis int32

// The axes.
const (
	AxisX = Axis(pb.Axis_AXIS_X)
	AxisY = Axis(pb.Axis_AXIS_Y)
	AxisZ = Axis(pb.Axis_AXIS_Z)
)

// Hull is the convex hull of a cloud, whose points may repeat, lie inside or lie in one plane.
type Hull struct {
	Points []Vec3f
	// Simplifies it to at most this many vertices, never cutting into it. 0 keeps it exact.
	MaxVertices uint32
}

// Box lies about its origin.
type Box struct{ HalfExtents Vec3 }

// Sphere lies about its origin.
type Sphere struct{ Radius float32 }

// Capsule lies about its origin.
type Capsule struct {
	Radius float32
	// From the centre to either cap's centre.
	HalfHeight float32
	Axis       Axis
}

// Cylinder lies about its origin.
type Cylinder struct {
	Radius     float32
	HalfHeight float32
	Axis       Axis
}

// Triangle is three vertex indices.
type Triangle [3]uint32

// Mesh is a two-sided surface, which may be concave or open.
type Mesh struct {
	Vertices  []Vec3f
	Triangles []Triangle
	// Whether what lies wholly inside hits too. Nil: yes, if the mesh is closed.
	Solid *bool
}

// HeightField is terrain. Its columns run along X, and its rows along the other level axis.
type HeightField struct {
	Rows, Columns uint32
	// Row by row. NaN makes a hole.
	Heights                   []float32
	RowSpacing, ColumnSpacing float32
	// AxisY or AxisZ.
	Up Axis
}

// Compound is several shapes as one.
type Compound struct{ Children []Child }

// Child is one shape of a [Compound].
type Child struct {
	// The id or name of a registered shape, or the name of an earlier one in the same call.
	Shape string
	Pose  Pose
}

// Point is the local origin alone, for asking what is nearest to a place.
type Point struct{}

// Scaled is a copy of another shape, stretched along its local axes.
type Scaled struct {
	// As in [Child].
	Shape string
	// No factor is 0, and a negative one mirrors.
	Scale Vec3
}

func (s Hull) message() *pb.Shape {
	m := &pb.Hull{Points: pack(s.Points), MaxVertices: s.MaxVertices}
	return &pb.Shape{Kind: &pb.Shape_Hull{Hull: m}}
}

func (s Box) message() *pb.Shape {
	return &pb.Shape{Kind: &pb.Shape_Box{Box: &pb.Box{HalfExtents: s.HalfExtents.message()}}}
}

func (s Sphere) message() *pb.Shape {
	return &pb.Shape{Kind: &pb.Shape_Sphere{Sphere: &pb.Sphere{Radius: s.Radius}}}
}

func (s Capsule) message() *pb.Shape {
	m := &pb.Capsule{Radius: s.Radius, HalfHeight: s.HalfHeight, Axis: pb.Axis(s.Axis)}
	return &pb.Shape{Kind: &pb.Shape_Capsule{Capsule: m}}
}

func (s Cylinder) message() *pb.Shape {
	m := &pb.Cylinder{Radius: s.Radius, HalfHeight: s.HalfHeight, Axis: pb.Axis(s.Axis)}
	return &pb.Shape{Kind: &pb.Shape_Cylinder{Cylinder: m}}
}

func (s Mesh) message() *pb.Shape {
	m := &pb.Mesh{Vertices: pack(s.Vertices), Triangles: pack(s.Triangles), Solid: s.Solid}
	return &pb.Shape{Kind: &pb.Shape_Mesh{Mesh: m}}
}

func (s HeightField) message() *pb.Shape {
	m := &pb.HeightField{Rows: s.Rows, Columns: s.Columns, Heights: pack(s.Heights),
		RowSpacing: s.RowSpacing, ColumnSpacing: s.ColumnSpacing, Up: pb.Axis(s.Up)}
	return &pb.Shape{Kind: &pb.Shape_HeightField{HeightField: m}}
}

func (s Compound) message() *pb.Shape {
	children := encodeEach(s.Children, func(child Child) *pb.Compound_Child {
		return &pb.Compound_Child{Shape: child.Shape, Pose: child.Pose.message()}
	})
	return &pb.Shape{Kind: &pb.Shape_Compound{Compound: &pb.Compound{Children: children}}}
}

func (Point) message() *pb.Shape { return &pb.Shape{Kind: &pb.Shape_Point{Point: &pb.Point{}}} }

func (s Scaled) message() *pb.Shape {
	m := &pb.Scaled{Shape: s.Shape, Scale: s.Scale.message()}
	return &pb.Shape{Kind: &pb.Shape_Scaled{Scaled: m}}
}

func (d *decoder) shape(shape *pb.Shape) Shape {
	switch shape.GetKind().(type) {
	case *pb.Shape_Hull:
		return Hull{unpack[Vec3f](d, shape.GetHull().Points), shape.GetHull().MaxVertices}
	case *pb.Shape_Box:
		return Box{vec3From(shape.GetBox().HalfExtents)}
	case *pb.Shape_Sphere:
		return Sphere{shape.GetSphere().Radius}
	case *pb.Shape_Capsule:
		m := shape.GetCapsule()
		return Capsule{m.Radius, m.HalfHeight, Axis(m.Axis)}
	case *pb.Shape_Cylinder:
		m := shape.GetCylinder()
		return Cylinder{m.Radius, m.HalfHeight, Axis(m.Axis)}
	case *pb.Shape_Mesh:
		m := shape.GetMesh()
		return Mesh{unpack[Vec3f](d, m.Vertices), unpack[Triangle](d, m.Triangles), m.Solid}
	case *pb.Shape_HeightField:
		m := shape.GetHeightField()
		heights := unpack[float32](d, m.Heights)
		return HeightField{m.Rows, m.Columns, heights, m.RowSpacing, m.ColumnSpacing, Axis(m.Up)}
	case *pb.Shape_Compound:
		child := func(_ *decoder, m *pb.Compound_Child) Child { return Child{m.Shape, poseFrom(m.Pose)} }
		return Compound{decodeEach(d, shape.GetCompound().Children, child)}
	case *pb.Shape_Point:
		return Point{}
	case *pb.Shape_Scaled:
		return Scaled{shape.GetScaled().Shape, vec3From(shape.GetScaled().Scale)}
	}
	d.expect(false, "the shape is of a kind that is newer than this client")
	return nil
}
