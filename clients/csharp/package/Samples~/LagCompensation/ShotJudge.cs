using System.Collections.Generic;
using Hullwire;
using UnityEngine;

// On the server: keeps each player's capsule in a scene, and judges shots in its past.
public sealed class ShotJudge : MonoBehaviour
{
    readonly Dictionary<uint, Transform> players = new Dictionary<uint, Transform>();
    readonly StepRequest step = new StepRequest { Detail = Detail.Events };
    readonly StepResponse stepped = new StepResponse();
    Client client;
    Scene scene;
    string capsule;

    void Awake()
    {
        client = Client.Connect();
        capsule = client.RegisterShape(Shape.Capsule(0.5f, 0.5f)).Id;
        scene = client.CreateScene("match-" + System.Guid.NewGuid(),
            new SceneOptions { HistorySeconds = 1, IdleSeconds = 60 });
    }

    // Also for a respawn, which must not be interpolated. `id` is not 0.
    public void Spawn(uint id, Transform player)
    {
        players[id] = player;
        step.Put.RemoveAll(body => body.Id == id);
        step.Put.Add(new Body(id, capsule, new RigidPose(player.position, player.rotation)) { Group = id });
    }

    void FixedUpdate()
    {
        step.Time = Time.fixedTimeAsDouble;
        foreach (var player in players) step.Move(player.Key, player.Value.position, player.Value.rotation);
        try
        {
            scene.Step(step, stepped);
            step.Put.Clear();
        }
        finally
        {
            step.ClearMoves();
        }
    }

    // The player who was hit, if any. A shot from before the history is a miss.
    public uint? Judge(uint shooter, Vector3 muzzle, Vector3 reach, double seenAt)
    {
        var shot = new Queries { Rays = { new Rays(muzzle, reach, View.At(seenAt, ignoreGroup: shooter)) } };
        RayHits hits = scene.Query(shot).Rays[0];
        return hits.Count > 0 ? hits[0].Body : (uint?)null;
    }

    void OnDestroy()
    {
        using (client)
        using (scene) scene?.Delete();
    }
}
