"""Faults under load behind the proxy. The checker judges every scene at the end of each trial."""

import random
import signal
import time

import pytest
from crashes import crash_while_stepping
from daemon import running
from raw_calls import failure
from scene import Scene
from trial import running_trial

LEASE_SECONDS = 3
# For trials in which no lease is meant to run out, however busy the machine.
STEADY = ("--lease-seconds", "30")


def lost_nothing(trial):
    return all(match.epochs() == {1} and not match.is_gone for match in trial.load.matches)


def test_adding_and_replacing_replicas_loses_nothing(cluster, single):
    with running_trial(cluster, single, *STEADY, replicas=1, durable=6, fleeting=6) as trial:
        for old in range(3):
            new = trial.add_replica()
            trial.load.wait_until(lambda new=new: trial.figure(new, "scene_loads_total") > 0)
            trial.load.await_steps()
            cluster.replicas[old].process.terminate()
            assert cluster.replicas[old].process.wait(60) == 0
            trial.load.await_steps()
    assert lost_nothing(trial)


def test_a_killed_replicas_durable_scenes_go_on_and_its_others_are_gone(cluster, single):
    with running_trial(cluster, single, replicas=3, durable=8, fleeting=4) as trial:
        victim = trial.busiest()
        held = trial.figure(victim, "leases")
        victim.kill()
    matches = trial.load.matches
    assert sum(match.is_gone or len(match.epochs()) > 1 for match in matches) >= held > 0
    survivor = next(replica for replica in cluster.replicas if replica is not victim)
    names = {info.name for info in survivor.call("SceneService/ListScenes").scenes}
    assert names == {match.name for match in matches if not match.is_gone}


@pytest.mark.parametrize("seed", range(3))
def test_a_replica_paused_past_its_lease_accepts_no_step_of_a_scene_it_lost(cluster, single, seed):
    with running_trial(cluster, single, replicas=2, durable=6) as trial:
        load, victim = trial.load, trial.busiest()
        time.sleep(random.Random(seed).random())
        victim.process.send_signal(signal.SIGSTOP)
        load.await_steps()
        taken = [match for match in load.matches if max(match.epochs()) > 1]
        assert taken
        # These wait in its socket, with the epoch and ticks that it still believes in.
        stale = [load.propose_stale(match, victim) for match in taken]
        victim.process.send_signal(signal.SIGCONT)
        for outcomes in stale:
            assert {outcome.code().name for outcome in outcomes} <= {
                "UNAVAILABLE",
                "FAILED_PRECONDITION",
            }
        load.wait_until(lambda: trial.figure(victim, "leases_lost_total") >= len(taken))
        load.wait_until(lambda: trial.figure(victim, "scene_loads_total") >= len(taken))


@pytest.mark.parametrize("fault", ["stop", "crash", "pause"])
def test_scenes_wait_out_the_database_and_lose_nothing(cluster, single, postgres, fault):
    with running_trial(cluster, single, replicas=2, durable=4, fleeting=2) as trial:
        postgres.pause() if fault == "pause" else postgres.stop(crash=fault == "crash")
        away = time.monotonic()
        time.sleep(LEASE_SECONDS + 2)
        for replica in cluster.replicas:
            assert failure(Scene, replica, "new")[0] == "UNAVAILABLE"
        assert not any(match.steps_since(away + LEASE_SECONDS) for match in trial.load.matches)
        postgres.resume() if fault == "pause" else postgres.start()
    assert lost_nothing(trial)


def test_two_replicas_that_both_get_a_scenes_calls_take_turns_by_tenure(cluster, single):
    with running_trial(cluster, single, *STEADY, replicas=2, durable=1, fleeting=1) as trial:
        start = time.monotonic()
        for match in trial.load.matches:
            for replica in cluster.replicas:
                trial.load.add_writer(match, replica.address, streams=True, pause=0.04)

        def releases():
            return [trial.figure(replica, "scene_releases_total") for replica in cluster.replicas]

        trial.load.wait_until(lambda: min(releases()) >= 5)
        # A tenure is one second, and each scene's first may have been over at the start.
        assert sum(releases()) <= 2 * (time.monotonic() - start + 2)
    assert lost_nothing(trial)


def test_200_crashes_on_sqlite(binary, single, tmp_path):
    def start(*flags):
        return running(binary, *flags, data_dir=str(tmp_path))

    crash_while_stepping(single, start, crashes=200)


def test_crashes_on_postgresql(binary, single, postgres):
    store = postgres.new_database()

    def start(*flags):
        return running(binary, "--store", store, "--lease-seconds", "1", *flags)

    crash_while_stepping(single, start, crashes=20)
