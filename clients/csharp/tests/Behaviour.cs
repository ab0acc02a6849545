using System;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Hullwire;
using UnityEngine;

// What the conformance cases leave out. The first argument names the check to run.
static class Behaviour
{
    static string[] arguments;

    static void Main(string[] words)
    {
        arguments = words;
        typeof(Behaviour).GetMethod(words[0]).Invoke(null, null);
        Console.WriteLine("passed");
    }

    static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception("expected " + what);
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T error) { return error; }
        throw new Exception("expected " + typeof(T).Name);
    }

    static Scene SceneWithABall(Client client)
    {
        client.RegisterShape(Shape.Sphere(0.5f), "ball");
        Scene scene = client.CreateScene("arena");
        scene.Step(new StepRequest { Put = { new Body(1, "ball") } });
        return scene;
    }

    static CollideRequest Balls(double apart) => new CollideRequest("ball", default(RigidPose), "ball", new RigidPose(apart, 0, 0));

    public static void FlagsListTheirPairsAndANullListMeansConsecutiveBodies()
    {
        Client client = Client.Connect();
        client.RegisterShape(Shape.Sphere(0.5f), "ball");
        CollideRequest request = Balls(0.5);
        request.Pairs = (Pair[])null;
        Expect(client.Collide(request).Hits.Length == 1, "one pair");
        request.Pairs = new Pair[0];
        Expect(client.Collide(request).Hits.Length == 0, "no pair");
        request.Pairs = null;
        request.AllPairs = true;
        request.Detail = Detail.Flags;
        Contact row = client.Collide(request).Contacts.Single();
        Expect(row.Bodies.B == 1 && row.PointCount == 0, "bodies alone");
        Throws<InvalidOperationException>(() => row.Distance.ToString());
    }

    public static void TheSampleJudgesShotsInThePast()
    {
        var judge = new ShotJudge();
        Action<string> send = message => typeof(ShotJudge).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(judge, null);
        var target = new Transform();
        send("Awake");
        judge.Spawn(1, new Transform());
        judge.Spawn(2, target);
        for (int tick = 0; tick <= 10; tick++)
        {
            Time.fixedTimeAsDouble = 0.02 * tick;
            target.position = new Vector3(0.2f * tick, 0, 10);
            send("FixedUpdate");
        }
        Expect(judge.Judge(1, new Vector3(), new Vector3(0, 0, 20), 0.01) == 2, "a hit in the past");
        Expect(judge.Judge(1, new Vector3(), new Vector3(0, 0, 20), 0.2) == null, "a miss now");
        send("OnDestroy");
        Expect(Client.Connect().ListScenes().Length == 0, "no scene left");
    }

    public static void PollingNeverWaitsAndLosesNothing()
    {
        Scene scene = SceneWithABall(Client.Connect());
        Watcher watcher = scene.Watch(includeBodies: true);
        StepStream steps = scene.StreamStep();
        var update = new SceneUpdate();
        var stepped = new StepResponse();
        Expect(watcher.TryNext(update) && update.Snapshot, "the snapshot at once");
        Expect(!watcher.TryNext(update) && !steps.TryReceive(stepped), "nothing more yet");
        var step = new StepRequest();
        for (uint tick = 2; tick < 20; tick++)
        {
            step.Clear();
            step.Move(1, new Double3(tick, 0, 0));
            steps.Send(step);
            while (!steps.TryReceive(stepped)) Thread.Sleep(1);
            while (!watcher.TryNext(update)) Thread.Sleep(1);
            Expect(stepped.Tick == tick && update.Positions.ToArray().Single().X == tick, "each step in turn");
        }
    }

    public static void MisuseThrowsInsteadOfCrashing()
    {
        Client client = Client.Connect();
        Scene scene = SceneWithABall(client);
        Throws<ArgumentNullException>(() => client.Collide(null));
        Throws<ArgumentNullException>(() => scene.Step(new StepRequest { Put = { null } }));
        Throws<ArgumentException>(() => client.GetShape("\ud800"));
        Throws<ArgumentException>(() => new StepRequest().Move(new uint[2], new Double3[1]));
        Throws<ArgumentOutOfRangeException>(() => client.ListShapes(TimeSpan.FromSeconds(-1)));
        Contacts contacts = client.Collide(Balls(0.75)).Contacts;
        Throws<ArgumentOutOfRangeException>(() => contacts[0].Point(1));
        StepResponse half = scene.Step(new StepRequest { Queries = { Probes = { new Probes("ghost", default(RigidPose)) } } });
        Expect(half.Tick == 2 && Throws<HullwireException>(() => half.Answers.ToString()).Code == ErrorCode.NotFound, "failed queries to throw");

        Watcher watcher = scene.Watch();
        watcher.Next();
        Task waiting = Task.Run(() => Throws<ObjectDisposedException>(() => watcher.Next()));
        Thread.Sleep(50);
        watcher.Dispose();
        waiting.Wait();
        client.Dispose();
        client.Dispose();
        Throws<ObjectDisposedException>(() => client.ListShapes());
        Expect(scene.Unnumbered().Step(new StepRequest()).Tick == 3, "a scene to outlive its client");
    }

    public static void AnswersSurviveOtherThreadsAndCollections()
    {
        Client client = Client.Connect();
        SceneWithABall(client);
        Parallel.For(1, 400, i =>
        {
            CollideResponse response = client.Collide(Balls(i / 400.0));
            client.StreamCollide().Send(Balls(9));
            if (i % 40 == 0) GC.Collect();
            Expect(Math.Abs(response.Contacts[0].Distance - (i / 400.0 - 1)) < 1e-5, "its own distance");
        });
    }

    public static void ANameKeepsEveryCharacter()
    {
        const string name = "a\0b\0\0球🎱";
        Client client = Client.Connect();
        Expect(client.RegisterShape(Shape.Point(), name).Names.Single() == name, "a shape's whole name");
        Expect(client.CreateScene(name).Name == name, "a scene's whole name");
        Throws<HullwireException>(() => client.GetShape("a"));
    }

    // Its arguments: a relay's address, CA, certificate and key.
    // The test stops the daemon when asked, and starts it again a little later.
    static void Ask(string signal)
    {
        Console.WriteLine(signal);
        Console.ReadLine();
    }

    public static void RestartsAreRiddenOutAndLostTicksReported()
    {
        Client client = Client.Connect(new ClientOptions { ReconnectTimeout = TimeSpan.FromMinutes(1) });
        Scene scene = client.CreateScene("lasting", new SceneOptions { Durable = true });
        scene.Step(new StepRequest());
        Watcher watcher = scene.Watch();
        watcher.Next();

        Ask("SIGTERM");
        Expect(scene.Step(new StepRequest()).Tick == 2, "the next tick");
        Expect(watcher.Next().Snapshot && scene.GetInfo().Epoch == 1, "a snapshot of the same epoch");

        Ask("SIGKILL");
        foreach (Action call in new Action[] { () => scene.Step(new StepRequest()), () => scene.Query(new Queries()), () => scene.GetInfo(), () => watcher.Next() })
            Expect(Throws<HullwireException>(call).Code == ErrorCode.TicksLost, "lost ticks");
        Scene again = client.OpenScene("lasting");
        SceneInfo info = again.GetInfo();
        Expect(info.Epoch > 1 && info.Tick == 1, "the checkpoint of the clean stop");
        Expect(again.Step(new StepRequest()).Tick == 2, "to go on from there");
    }

    public static void TlsAndATokenReachTheDaemon()
    {
        var options = new ClientOptions { Address = arguments[1], CaFile = arguments[2], CertificateFile = arguments[3], KeyFile = arguments[4] };
        Expect(Throws<HullwireException>(() => Client.Connect(options).ListShapes()).Code == ErrorCode.Unauthenticated, "a refusal");
        options.Token = "sesame";
        Expect(SceneWithABall(Client.Connect(options)).GetInfo().Tick == 1, "one step, though its answer was dropped");
    }
}
