using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    public enum ShapeKind { Hull = 1, Box, Sphere, Capsule, Cylinder, Mesh, HeightField, Compound, Point, Scaled }

    public enum Axis { X = 1, Y, Z }

    public struct CompoundChild
    {
        /// <summary>A registered shape's id or name, or an earlier entry's name.</summary>
        public string Shape;
        public RigidPose Pose;

        public CompoundChild(string shape, RigidPose pose = default(RigidPose)) { Shape = shape; Pose = pose; }
    }

    /// <summary>A shape's definition. Only the properties of its kind are set.</summary>
    public sealed class Shape
    {
        Shape(ShapeKind kind) { Kind = kind; }

        public ShapeKind Kind { get; }
        /// <summary>A hull's points, or a mesh's vertices.</summary>
        public ReadOnlyMemory<Float3> Points { get; private set; }
        public int MaxVertices { get; private set; }
        public Double3 HalfExtents { get; private set; }
        public float Radius { get; private set; }
        public float HalfHeight { get; private set; }
        /// <summary>Of a capsule or cylinder, or a height field's up.</summary>
        public Axis Axis { get; private set; } = Axis.Y;
        public ReadOnlyMemory<uint> Triangles { get; private set; }
        public bool? Solid { get; private set; }
        public int Rows { get; private set; }
        public int Columns { get; private set; }
        public ReadOnlyMemory<float> Heights { get; private set; }
        public float RowSpacing { get; private set; }
        public float ColumnSpacing { get; private set; }
        public IReadOnlyList<CompoundChild> Children { get; private set; } = Array.Empty<CompoundChild>();
        public string Original { get; private set; }
        public Double3 Scale { get; private set; }

        /// <summary>maxVertices simplifies it, never cutting into it; 0 keeps it exact.</summary>
        public static Shape Hull(ReadOnlySpan<Float3> points, int maxVertices = 0) =>
            new Shape(ShapeKind.Hull) { Points = points.ToArray(), MaxVertices = NotNegative(maxVertices, nameof(maxVertices)) };

        public static Shape Box(double halfX, double halfY, double halfZ) =>
            new Shape(ShapeKind.Box) { HalfExtents = new Double3(halfX, halfY, halfZ) };

        public static Shape Sphere(float radius) => new Shape(ShapeKind.Sphere) { Radius = radius };

        /// <summary>halfHeight runs from the centre to either cap's centre.</summary>
        public static Shape Capsule(float radius, float halfHeight, Axis axis = Axis.Y) =>
            new Shape(ShapeKind.Capsule) { Radius = radius, HalfHeight = halfHeight, Axis = axis };

        public static Shape Cylinder(float radius, float halfHeight, Axis axis = Axis.Y) =>
            new Shape(ShapeKind.Cylinder) { Radius = radius, HalfHeight = halfHeight, Axis = axis };

        /// <summary>Three indices per triangle. Unless told, a closed mesh is solid.</summary>
        public static Shape Mesh(ReadOnlySpan<Float3> vertices, ReadOnlySpan<uint> triangles, bool? solid = null) =>
            new Shape(ShapeKind.Mesh) { Points = vertices.ToArray(), Triangles = triangles.ToArray(), Solid = solid };

        /// <summary>heights runs row by row, and NaN makes a hole.</summary>
        public static Shape HeightField(int rows, int columns, ReadOnlySpan<float> heights,
            float rowSpacing, float columnSpacing, Axis up = Axis.Y) =>
            new Shape(ShapeKind.HeightField)
            {
                Rows = NotNegative(rows, nameof(rows)), Columns = NotNegative(columns, nameof(columns)),
                Heights = heights.ToArray(), RowSpacing = rowSpacing, ColumnSpacing = columnSpacing, Axis = up,
            };

        public static Shape Compound(params CompoundChild[] children) =>
            new Shape(ShapeKind.Compound) { Children = (CompoundChild[])Call.Need(children, nameof(children)).Clone() };

        public static Shape Point() => new Shape(ShapeKind.Point);

        /// <summary>A stretched copy. A negative factor mirrors.</summary>
        public static Shape Scaled(string original, Double3 scale) =>
            new Shape(ShapeKind.Scaled) { Original = original, Scale = scale };

        static int NotNegative(int value, string name) => value >= 0 ? value : throw new ArgumentOutOfRangeException(name);

        internal unsafe hw_shape Lend(Call call, string name)
        {
            var children = (hw_child*)call.Allocate(Children.Count, sizeof(hw_child));
            for (int i = 0; i < Children.Count; i++)
                children[i] = new hw_child { shape = call.Text(Children[i].Shape), pose = Children[i].Pose };
            return new hw_shape
            {
                size = (ulong)sizeof(hw_shape), name = call.Text(name), kind = (int)Kind,
                points = call.Column(Points), max_vertices = (uint)MaxVertices, half_extents = HalfExtents,
                radius = Radius, half_height = HalfHeight, axis = (int)Axis,
                triangles = call.Column(Triangles), has_solid = Call.Flag(Solid.HasValue), solid = Call.Flag(Solid == true),
                rows = (uint)Rows, columns = (uint)Columns, heights = call.Column(Heights),
                row_spacing = RowSpacing, column_spacing = ColumnSpacing,
                children = children, child_count = (ulong)Children.Count, original = call.Text(Original), scale = Scale,
            };
        }

        internal static unsafe Shape From(hw_shape* from)
        {
            var children = new CompoundChild[from->child_count];
            for (int i = 0; i < children.Length; i++)
                children[i] = new CompoundChild(Utf8.Read(from->children[i].shape), from->children[i].pose);
            return new Shape((ShapeKind)from->kind)
            {
                Points = new Rows<Float3>().Set(from->points).Memory, MaxVertices = (int)from->max_vertices,
                HalfExtents = from->half_extents, Radius = from->radius, HalfHeight = from->half_height,
                Axis = from->axis == 0 ? Axis.Y : (Axis)from->axis,
                Triangles = new Rows<uint>().Set(from->triangles).Memory,
                Solid = from->has_solid != 0 ? from->solid != 0 : (bool?)null,
                Rows = (int)from->rows, Columns = (int)from->columns, Heights = new Rows<float>().Set(from->heights).Memory,
                RowSpacing = from->row_spacing, ColumnSpacing = from->column_spacing,
                Children = children, Original = Utf8.Read(from->original), Scale = from->scale,
            };
        }
    }
}
