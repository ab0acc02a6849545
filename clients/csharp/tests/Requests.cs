using System;
using System.Collections.Generic;
using System.Globalization;
using System.Json;
using System.Linq;
using Hullwire;

// A conformance case's requests, as the public types.
static partial class Requests
{
    public static JsonValue At(this JsonValue json, string key) => json != null && json.ContainsKey(key) ? json[key] : null;
    public static IEnumerable<JsonValue> Items(this JsonValue json) => json == null ? new JsonValue[0] : (IEnumerable<JsonValue>)(JsonArray)json;
    public static bool Flag(this JsonValue json, string key) => json.At(key) != null && (bool)json[key];
    public static string Text(this JsonValue json, string key) => json.At(key) == null ? null : (string)json[key];

    static double Number(JsonValue json) => json.JsonType == JsonType.String ? double.Parse(json, CultureInfo.InvariantCulture) : (double)json;
    static double? Maybe(this JsonValue json, string key) => json.At(key) == null ? (double?)null : Number(json[key]);
    static float Float(this JsonValue json, string key) => (float)(json.Maybe(key) ?? 0);
    static uint Uint(this JsonValue json, string key) => (uint)(json.Maybe(key) ?? 0);

    static T[] Rows<T>(JsonValue json, int width, Func<double[], int, T> row)
    {
        double[] flat = json.Items().Select(Number).ToArray();
        if (flat.Length % width != 0) throw new FormatException("a column ends within a row");
        return Enumerable.Range(0, flat.Length / width).Select(i => row(flat, width * i)).ToArray();
    }

    static float[] Floats(JsonValue json) => Rows(json, 1, (v, i) => (float)v[i]);
    static uint[] Uints(JsonValue json) => Rows(json, 1, (v, i) => (uint)v[i]);
    static Pair[] Pairs(JsonValue json) => Rows(json, 2, (v, i) => new Pair((uint)v[i], (uint)v[i + 1]));
    static Float3[] Float3s(JsonValue json) => Rows(json, 3, (v, i) => new Float3((float)v[i], (float)v[i + 1], (float)v[i + 2]));
    static Double3[] Double3s(JsonValue json) => Rows(json, 3, (v, i) => new Double3(v[i], v[i + 1], v[i + 2]));
    static Quat[] Quats(JsonValue json) => Rows(json, 4, (v, i) => new Quat((float)v[i], (float)v[i + 1], (float)v[i + 2], (float)v[i + 3]));
    static Double3 Vector(JsonValue json) => new Double3(json.Maybe("x") ?? 0, json.Maybe("y") ?? 0, json.Maybe("z") ?? 0);

    static T Choice<T>(JsonValue json, string key, string prefix, T otherwise) =>
        json.At(key) == null ? otherwise : (T)Enum.Parse(typeof(T), json.Text(key).Substring(prefix.Length).Replace("_", ""), true);

    public static RigidPose Pose(JsonValue json) => new RigidPose(Vector(json.At("position")), Rotation(json.At("rotation")));

    public static Shape Shape(JsonValue json)
    {
        KeyValuePair<string, JsonValue> kind = ((IDictionary<string, JsonValue>)json).Single();
        JsonValue s = kind.Value;
        switch (kind.Key)
        {
            case "hull": return Hullwire.Shape.Hull(Float3s(s.At("points")), (int)s.Uint("max_vertices"));
            case "box": Double3 half = Vector(s["half_extents"]); return Hullwire.Shape.Box(half.X, half.Y, half.Z);
            case "sphere": return Hullwire.Shape.Sphere(s.Float("radius"));
            case "capsule": return Hullwire.Shape.Capsule(s.Float("radius"), s.Float("half_height"), Choice(s, "axis", "AXIS_", Axis.Y));
            case "cylinder": return Hullwire.Shape.Cylinder(s.Float("radius"), s.Float("half_height"), Choice(s, "axis", "AXIS_", Axis.Y));
            case "mesh": return Hullwire.Shape.Mesh(Float3s(s["vertices"]), Uints(s["triangles"]), s.At("solid") == null ? (bool?)null : s.Flag("solid"));
            case "height_field":
                return Hullwire.Shape.HeightField((int)s.Uint("rows"), (int)s.Uint("columns"), Floats(s.At("heights")),
                    s.Float("row_spacing"), s.Float("column_spacing"), Choice(s, "up", "AXIS_", Axis.Y));
            case "compound": return Hullwire.Shape.Compound(s["children"].Items().Select(c => new CompoundChild(c["shape"], Pose(c.At("pose")))).ToArray());
            case "point": return Hullwire.Shape.Point();
            case "scaled": return Hullwire.Shape.Scaled(s["shape"], Vector(s["scale"]));
            default: throw new FormatException(kind.Key);
        }
    }

    static Placements Placements(JsonValue json) => new Placements
    {
        Shapes = json.At("shapes").Items().Select(name => (string)name).ToArray(), ShapeIndices = Uints(json.At("shape_indices")),
        Positions = Double3s(json.At("poses").At("positions")), Rotations = Quats(json.At("poses").At("rotations")),
    };

    static T Ask<T>(JsonValue json, T question) where T : Question
    {
        question.Bodies = Placements(json.At("bodies"));
        question.Detail = Choice(json, "detail", "DETAIL_", Detail.Manifold);
        question.Margin = json.Float("margin");
        question.EndPositions = Double3s(json.At("end_poses").At("positions"));
        question.EndRotations = Quats(json.At("end_poses").At("rotations"));
        question.ClosestApproach = json.Flag("closest_approach");
        question.ApproachingOnly = json.Flag("approaching_only");
        return question;
    }

    public static CollideRequest Collide(JsonValue json)
    {
        CollideRequest request = Ask(json, new CollideRequest { AllPairs = json.Flag("all_pairs"), Margins = Floats(json.At("margins")) });
        if (json.At("pairs") != null) request.Pairs = new ReadOnlyMemory<Pair>(Pairs(json["pairs"].At("bodies")));
        return request;
    }

    public static SceneOptions Options(JsonValue json) => new SceneOptions
    {
        Margin = json.Float("margin"), HistorySeconds = json.Float("history_seconds"), ExtrapolationSeconds = json.Float("extrapolation_seconds"),
        DynamicContactsOnly = json.Flag("dynamic_contacts_only"), IdleSeconds = json.Float("idle_seconds"), Durable = json.Flag("durable"),
        Simulation = ReadSimulation(json.At("simulation")),
    };

    static View View(JsonValue json) => new View
    {
        Times = Rows(json.At("times"), 1, (v, i) => v[i]), Masks = Uints(json.At("masks")),
        IgnoreGroups = Uints(json.At("ignore_groups")), IncludeTriggers = json.Flag("include_triggers"),
    };

    public static Queries Fill(Queries queries, JsonValue json)
    {
        queries.Rays.AddRange(json.At("rays").Items().Select(r => new Rays
        {
            Origins = Double3s(r["origins"]), Displacements = Float3s(r["displacements"]), View = View(r.At("view")), AllHits = r.Flag("all_hits"),
        }));
        queries.Probes.AddRange(json.At("probes").Items().Select(p => Ask(p, new Probes
        {
            View = View(p.At("view")), NearestOnly = p.Flag("nearest_only"), SetSize = p.Uint("set_size"), SelfPairs = Pairs(p.At("self_pairs")),
        })));
        queries.Slides.AddRange(json.At("slides").Items().Select(s => new Slides
        {
            Bodies = Placements(s["bodies"]), Displacements = Float3s(s["displacements"]), View = View(s.At("view")),
            Up = s.At("up") == null ? (Double3?)null : Vector(s["up"]), MaxSlopeDegrees = (float?)s.Maybe("max_slope_degrees"),
            StepHeight = s.Float("step_height"), Skin = (float?)s.Maybe("skin"),
        }));
        return queries;
    }

    // One request serves every step, so that whatever Clear left in it would show.
    static readonly StepRequest step = new StepRequest();

    public static StepRequest Step(JsonValue json)
    {
        step.Clear();
        step.Time = json.Maybe("time");
        step.Detail = Choice(json, "detail", "DETAIL_", Detail.Manifold);
        foreach (uint id in Uints(json.At("remove"))) step.Remove(id);
        step.Put.AddRange(json.At("put").Items().Select(b => new Body(b.Uint("id"), b["shape"], Pose(b.At("pose")))
        {
            Type = Choice(b, "type", "BODY_TYPE_", BodyType.Kinematic), Trigger = b.Flag("trigger"),
            Layers = (uint)(b.Maybe("layers") ?? 1), Mask = (uint)(b.Maybe("mask") ?? uint.MaxValue), Group = b.Uint("group"),
            Detection = Choice(b, "detection", "DETECTION_", Detection.Discrete), Ignore = Uints(b.At("ignore")),
            Margin = b.Float("margin"), Parent = (uint?)b.Maybe("parent"), Rigid = ReadRigidBody(b.At("rigid")), Material = ReadMaterial(b.At("material")),
        }));
        step.Move(Uints(json.At("moved")), Double3s(json.At("poses").At("positions")), Quats(json.At("poses").At("rotations")));
        Fill(step.Queries, json.At("queries"));
        FillSimulated(step, json);
        return step;
    }
}
