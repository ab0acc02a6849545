using System;
using System.Collections.Generic;
using System.Json;
using System.Linq;
using Hullwire;

// Reads a conformance step from each line of input, and prints a line of JSON for each of its
// outcomes. Responses are reused throughout, so that whatever one kept from the last would show.
sealed class Conformance
{
    readonly Client client = Client.Connect();
    readonly Dictionary<string, Scene> scenes = new Dictionary<string, Scene>();
    readonly CollideResponse collided = new CollideResponse();
    readonly StepResponse stepped = new StepResponse();
    readonly Answers answers = new Answers();
    readonly SceneUpdate update = new SceneUpdate();
    Watcher watcher;
    byte[] archive;

    static void Main()
    {
        var runner = new Conformance();
        for (string line; (line = Console.ReadLine()) != null;) runner.Run(JsonValue.Parse(line));
    }

    static void Report(Func<object> call)
    {
        try
        {
            Console.WriteLine(Responses.Json(new { code = "OK", response = call() }));
        }
        catch (HullwireException error)
        {
            Console.WriteLine(Responses.Json(new { code = Responses.Constant(error.Code), message = error.Message }));
        }
    }

    static void Pipeline<TRequest, TResponse>(RequestStream<TRequest, TResponse> stream, IEnumerable<TRequest> requests, Func<TResponse, object> plain)
        where TRequest : class where TResponse : class, new()
    {
        using (stream)
        {
            foreach (TRequest request in requests) stream.Send(request);
            while (stream.Pending > 0) Report(() => plain(stream.Receive()));
        }
    }

    static Queries QueriesOf(JsonValue request) => Requests.Fill(new Queries(), request.At("queries"));
    static object Answered(Answers found) => new { tick = found.Tick, answers = Responses.Of(found) };

    void Run(JsonValue step)
    {
        JsonValue[] all = step.At("stream").Items().Select(item => item["request"]).ToArray();
        switch (step.Text("call"))
        {
            case "StreamCollide": Pipeline(client.StreamCollide(), all.Select(Requests.Collide), r => Responses.Of(r)); break;
            case "StreamStep": Pipeline(scenes[all[0]["scene"]].StreamStep(), all.Select(Requests.Step), r => Responses.Of(r)); break;
            case "StreamQuery": Pipeline(scenes[all[0]["scene"]].StreamQuery(), all.Select(QueriesOf), Answered); break;
            default: Report(() => Call(step["call"], step["request"])); break;
        }
    }

    object Keep(Scene scene)
    {
        if (!scenes.ContainsKey(scene.Name)) scenes[scene.Name] = scene;
        return new { info = Responses.Of(scene.GetInfo()) };
    }

    object Call(string method, JsonValue r)
    {
        switch (method)
        {
            case "GetServerInfo": return Responses.Of(client.GetServerInfo());
            case "RegisterShapes":
                ShapeEntry[] entries = r["entries"].Items().Select(e => new ShapeEntry(e.Text("name"), Requests.Shape(e["shape"]))).ToArray();
                return new { shapes = client.RegisterShapes(entries, r.Flag("replace_names")).Select(i => Responses.Of(i)) };
            case "GetShape": return Responses.Of(client.GetShape(r["shape"]));
            case "ListShapes": return new { shapes = client.ListShapes().Select(i => Responses.Of(i)) };
            case "DeleteShapes": client.DeleteShapes(r["shapes"].Items().Select(s => (string)s).ToArray()); return null;
            case "Collide": return Responses.Of(client.Collide(Requests.Collide(r), collided));
            case "Explain": return Responses.Of(client.Explain(r["shape_a"], Requests.Pose(r.At("pose_a")), r["shape_b"], Requests.Pose(r.At("pose_b"))));
            case "CreateScene": return Keep(client.CreateScene(r["scene"], Requests.Options(r.At("options"))));
            case "GetScene":
                SceneInfo info = client.OpenScene(r["scene"]).GetInfo(r.Flag("include_bodies"));
                return new
                {
                    info = Responses.Of(info), bodies = info.Bodies.Select(b => Responses.Of(b)),
                    joints = info.Joints.Select(j => Responses.Of(j)), wheels = info.Wheels.Select(w => Responses.Of(w)), asleep = info.Asleep,
                };
            case "ListScenes": return new { scenes = client.ListScenes().Select(i => Responses.Of(i)) };
            case "DeleteScene": client.OpenScene(r["scene"]).Delete(); return null;
            case "Step": return Responses.Of(scenes[r["scene"]].Step(Requests.Step(r), stepped));
            case "Query": return Answered(scenes[r["scene"]].Query(QueriesOf(r), answers));
            case "Watch": watcher = scenes[r["scene"]].Watch(r.Flag("include_bodies")); goto case "WatchNext";
            case "WatchNext": return Responses.Of(watcher.Next(update));
            case "ExportScene": archive = scenes[r["scene"]].Export(r.Flag("include_history")); return null;
            case "ImportScene": return Keep(client.ImportScene(archive, r.Text("scene")));
            default: throw new NotSupportedException(method);
        }
    }
}
