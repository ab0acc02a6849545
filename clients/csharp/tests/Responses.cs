using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using Hullwire;

// What the public types hold, laid out as the contract's responses are.
static partial class Responses
{
    public static string Json(object value)
    {
        if (value == null) return "null";
        if (value is string) return "\"" + string.Concat(((string)value).Select(c => "\\u" + ((int)c).ToString("x4"))) + "\"";
        if (value is bool) return (bool)value ? "true" : "false";
        if (value is IFormattable) return ((IFormattable)value).ToString(value is double || value is float ? "R" : "D", CultureInfo.InvariantCulture);
        var map = value as IDictionary;
        if (map == null && value is IEnumerable) return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Json)) + "]";
        map = map ?? value.GetType().GetProperties().ToDictionary(p => p.Name, p => p.GetValue(value));
        return "{" + string.Join(",", map.Keys.Cast<string>().Select(key => "\"" + key + "\":" + Json(map[key]))) + "}";
    }

    public static string Constant(Enum value) => Regex.Replace(value.ToString(), "(?<=.)[A-Z]", "_$0").ToUpperInvariant();

    static IEnumerable<double> Flat(IEnumerable<Double3> rows) => rows.SelectMany(v => new[] { v.X, v.Y, v.Z });
    static IEnumerable<float> Flat(IEnumerable<Float3> rows) => rows.SelectMany(v => new[] { v.X, v.Y, v.Z });
    static IEnumerable<float> Flat(IEnumerable<Quat> rows) => rows.SelectMany(q => new[] { q.X, q.Y, q.Z, q.W });
    static IEnumerable<uint> Flat(IEnumerable<Pair> rows) => rows.SelectMany(p => new[] { p.A, p.B });
    static object Of(Double3 v) => new { x = v.X, y = v.Y, z = v.Z };
    static object Of(RigidPose p) => new { position = Of(p.Position), rotation = Of(p.Rotation) };
    static object Of(PairEvents e) => new { entered = Flat(e.Entered.ToArray()), exited = Flat(e.Exited.ToArray()) };

    static object Of(Contacts c)
    {
        ManifoldPoint[] points = c.SelectMany(row => Enumerable.Range(0, row.PointCount).Select(i => row.Point(i))).ToArray();
        Contact[] detailed = c.Where(row => row.PointCount > 0).ToArray();
        return new
        {
            bodies = Flat(c.Select(row => row.Bodies)), parts = Flat(detailed.Select(row => row.Parts)),
            distances = detailed.Select(row => row.Distance), normals = Flat(detailed.Select(row => row.Normal)), point_counts = detailed.Select(row => row.PointCount),
            points = Flat(points.Select(p => p.Position)), separations = points.Select(p => p.Separation), point_ids = points.Select(p => p.Id),
            fractions = c.Select(row => row.Fraction).Where(f => f != null), pairs = c.Select(row => row.PairIndex).Where(p => p != null),
            truncated = Flat(c.Truncated.ToArray()),
        };
    }

    public static object Of(ServerInfo i) => new
    {
        version = i.Version, instruction_set = i.InstructionSet, available_instruction_sets = i.AvailableInstructionSets, workers = i.Workers, limits = i.Limits,
    };

    public static object Of(ShapeInfo i) => new
    {
        id = i.Id, names = i.Names, bounds_min = Of(i.BoundsMin), bounds_max = Of(i.BoundsMax), volume = i.Volume, centroid = Of(i.Centroid),
        vertex_count = i.VertexCount, edge_count = i.EdgeCount, face_count = i.FaceCount, solid = i.Solid,
    };

    static object Of(Shape s) => new Dictionary<string, object>
    {
        [Constant(s.Kind).ToLowerInvariant()] = new
        {
            points = Flat(s.Points.ToArray()), vertices = Flat(s.Points.ToArray()), max_vertices = s.MaxVertices, half_extents = Of(s.HalfExtents),
            radius = s.Radius, half_height = s.HalfHeight, axis = "AXIS_" + s.Axis, up = "AXIS_" + s.Axis, triangles = s.Triangles.ToArray(), solid = s.Solid,
            rows = s.Rows, columns = s.Columns, heights = s.Heights.ToArray(), row_spacing = s.RowSpacing, column_spacing = s.ColumnSpacing,
            children = s.Children.Select(c => new { shape = c.Shape, pose = Of(c.Pose) }), shape = s.Original, scale = Of(s.Scale),
        },
    };

    public static object Of(ShapeDetails d) => new
    {
        info = Of(d.Info), shape = Of(d.Shape),
        polyhedron = new
        {
            vertices = Flat(d.Vertices.ToArray()), edges = Flat(d.Edges.ToArray()), face_sizes = d.Faces.Select(f => f.Vertices.Length),
            face_vertices = d.Faces.SelectMany(f => f.Vertices.ToArray()), face_normals = Flat(d.Faces.Select(f => f.Normal)),
        },
    };

    public static object Of(CollideResponse r) => new { hits = r.Hits.ToArray(), contacts = Of(r.Contacts) };

    static object Of(AxisQuery a) => new { normal = Of(a.Normal), separation = a.Separation, feature_a = a.Features.A, feature_b = a.Features.B };

    public static object Of(Explanation e) => new
    {
        hit = e.Hit, faces_of_a = Of(e.FacesOfA), faces_of_b = Of(e.FacesOfB), edges = e.Edges == null ? null : Of(e.Edges.Value), contacts = Of(e.Contacts),
    };

    public static object Of(SceneInfo i) => new
    {
        name = i.Name, tick = i.Tick, time = i.Time, body_count = i.BodyCount, instance = i.Instance, oldest_time = i.OldestTime, memory_bytes = i.MemoryBytes, epoch = i.Epoch,
        options = new
        {
            margin = i.Options.Margin, history_seconds = i.Options.HistorySeconds, extrapolation_seconds = i.Options.ExtrapolationSeconds,
            dynamic_contacts_only = i.Options.DynamicContactsOnly, idle_seconds = i.Options.IdleSeconds, durable = i.Options.Durable,
            simulation = Of(i.Options.Simulation),
        },
    };

    public static object Of(Body b) => new
    {
        id = b.Id, shape = b.Shape, pose = Of(b.Pose), type = "BODY_TYPE_" + Constant(b.Type), trigger = b.Trigger, layers = b.Layers, mask = b.Mask,
        group = b.Group, detection = "DETECTION_" + Constant(b.Detection), ignore = b.Ignore.ToArray(), margin = b.Margin, parent = b.Parent,
        rigid = Of(b.Rigid), material = Of(b.Material),
    };

    public static object Of(Answers a) => new
    {
        rays = a.Rays.Select(r => new
        {
            rays = r.Select(h => h.Ray), bodies = r.Select(h => h.Body), parts = r.Select(h => h.Part), fractions = r.Select(h => h.Fraction),
            points = Flat(r.Select(h => h.Point)), normals = Flat(r.Select(h => h.Normal)), expired = r.Expired.ToArray(),
        }),
        probes = a.Probes.Select(p => new
        {
            hits = p.Hits.ToArray(), contacts = Of(p.Contacts), self_contacts = Of(p.SelfContacts), expired = p.Expired.ToArray(),
        }),
        slides = a.Slides.Select(s => new
        {
            positions = Flat(s.Select(e => e.Position)), blocked = s.Select(e => e.Blocked), grounded = s.Select(e => e.Grounded),
            ground_normals = Flat(s.Select(e => e.GroundNormal)), contacts = Of(s.Contacts), expired = s.Expired.ToArray(),
        }),
    };

    public static object Of(StepResponse r) => new
    {
        tick = r.Tick, time = r.Time, contacts = Of(r.Contacts), collisions = Of(r.Collisions), triggers = Of(r.Triggers), near = Of(r.Near), impacts = Of(r.Impacts),
        answers = r.QueriesError == null ? Of(r.Answers) : new { error = new { code = (int)r.QueriesError.Code, message = r.QueriesError.Message } },
        moved = r.Moved.ToArray(), poses = new { positions = Flat(r.Positions.ToArray()), rotations = Flat(r.Rotations.ToArray()) },
        velocities = new { linear = Flat(r.Velocities.ToArray()), angular = Flat(r.AngularVelocities.ToArray()) },
        impulses = Of(r.Impulses), joints = Of(r.Joints), wheels = Of(r.Wheels),
        slept = r.Slept.ToArray(), woke = r.Woke.ToArray(), broken_joints = r.BrokenJoints.ToArray(),
    };

    public static object Of(SceneUpdate u) => new
    {
        tick = u.Tick, time = u.Time, snapshot = u.Snapshot, fell_behind = u.FellBehind,
        collisions = Of(u.Collisions), triggers = Of(u.Triggers), near = Of(u.Near), impacts = Of(u.Impacts),
        removed = u.Removed.ToArray(), put = u.Put.Select(b => Of(b)), moved = u.Moved.ToArray(),
        slept = u.Slept.ToArray(), woke = u.Woke.ToArray(), broken_joints = u.BrokenJoints.ToArray(),
        poses = new { positions = Flat(u.Positions.ToArray()), rotations = Flat(u.Rotations.ToArray()) },
    };
}
