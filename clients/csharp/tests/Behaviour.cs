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

    static bool Near(Float3 found, float x, float y, float z) =>
        Math.Abs(found.X - x) + Math.Abs(found.Y - y) + Math.Abs(found.Z - z) < 1e-4;

    static Scene Weightless(Client client, string name) =>
        client.CreateScene(name, new SceneOptions { Simulation = new Simulation { Gravity = new Vector3(0, 0, 0) } });

    static Body Loose(uint id) => new Body(id, "ball", new RigidPose(0, 4 * id, 0))
    {
        Type = BodyType.Dynamic, Rigid = new RigidBody { Mass = 2, Inertia = new Vector3(4, 4, 4), AngularDamping = 0 },
    };

    public static void PushesOfEveryKindMixAndClearForgetsThem()
    {
        Client client = Client.Connect();
        client.RegisterShape(Shape.Sphere(0.5f), "ball");
        Scene scene = Weightless(client, "space");
        var step = new StepRequest { Time = 0, ReportVelocities = true, Put = { Loose(1), Loose(2), Loose(3) } };
        scene.Step(step);
        step.Clear();
        step.Time = 0.125;
        step.AddTorque(1, new Vector3(0, 0, 8), ForceKind.Impulse);
        step.AddForce(1, new Vector3(16, 0, 0));
        step.AddForceAtPosition(2, new Vector3(0, 0, 4), new Vector3(1, 8, 0), ForceKind.Impulse);
        step.AddForce(1, new Vector3(0, 0, 6), ForceKind.Impulse);
        step.AddForce(3, new Vector3(32, 0, 0));
        step.SetVelocity(3, angular: new Vector3(1, 0, 0));
        foreach (double time in new[] { 0.125, 0.25 })
        {
            step.Time = time;
            StepResponse done = scene.Step(step);
            Expect(Near(done.Velocities[0], 1, 0, 3) && Near(done.AngularVelocities[0], 0, 0, 2), "body 1's sums");
            Expect(Near(done.Velocities[1], 0, 0, 2) && Near(done.AngularVelocities[1], 0, -1, 0), "body 2 to turn");
            Expect(Near(done.Velocities[2], 2, 0, 0) && Near(done.AngularVelocities[2], 1, 0, 0), "body 3's spin");
            step.Clear();
        }

        step.SetVelocity(1, linear: new Float3(1, 0, 0));
        step.SetVelocity(2, angular: new Float3(1, 0, 0));
        Expect(Throws<HullwireException>(() => scene.Step(step)).Message.Contains("velocities"), "rows that differ to be refused");
        Throws<ArgumentException>(() => step.AddForces(new uint[2], new Float3[1]));
        Throws<ArgumentOutOfRangeException>(() => step.AddForce(1, new Float3(), (ForceKind)5));
    }

    public static void WhatIsReadFromASimulatedSceneCanBePutInAnother()
    {
        Client client = Client.Connect();
        client.RegisterShape(Shape.Sphere(0.5f), "ball");
        Scene first = Weightless(client, "first");
        Body thrown = Loose(1);
        thrown.Rigid.Velocity = new Double3(1, 0, 0);
        thrown.Material = new SurfaceMaterial { Bounciness = 0.5f };
        var rail = new RigidJoint(7, JointType.Slider, 1) { Spring = new Spring(8, 0, 1) };
        first.Step(new StepRequest { Time = 0, Put = { thrown }, PutJoints = { rail }, PutWheels = { new Wheel(9, 1, new Double3()) } });
        first.Step(new StepRequest { Time = 0.25 });

        SceneInfo info = first.GetInfo(includeBodies: true);
        Scene second = client.CreateScene("second", info.Options);
        var all = new StepRequest { Time = info.Time };
        all.Put.AddRange(info.Bodies);
        all.PutJoints.AddRange(info.Joints);
        all.PutWheels.AddRange(info.Wheels);
        second.Step(all);
        foreach (Scene scene in new[] { first, second })
        {
            StepResponse done = scene.Step(new StepRequest { Time = 0.5 });
            // A mass of 2 on a spring of 8 swings at 2 rad/s.
            double expected = 1 - Math.Cos(1) + 0.5 * Math.Sin(1);
            Expect(Math.Abs(done.Joints.Single().Position - expected) < 0.005 && done.Wheels.Single().Id == 9, "the same swing");
        }
        Expect(second.GetInfo(true).Bodies[0].Material.Bounciness == 0.5f, "its material");
        Expect(first.GetInfo().Joints.Count + first.GetInfo().Wheels.Count == 0, "no joint that was not asked for");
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
