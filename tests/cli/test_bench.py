import signal
import subprocess

import pytest

BRIEF = ("bench", "--duration", "0.2", "--batch", "100")


def stored(hullwire):
    return hullwire.json("shapes", "list"), hullwire.json("scenes", "list")


@pytest.mark.parametrize("workload", ["pairs", "steps", "rays"])
def test_it_does_real_work_and_leaves_the_daemon_as_it_was(hullwire, arena, workload):
    hullwire.run("demo", "--rocks", "5", "--frames", "1")
    before = stored(hullwire)
    result = hullwire.json(*BRIEF, "--workload", workload, "--streams", "2", "--in-flight", "2")
    assert stored(hullwire) == before
    assert 10 < result["results"] / result["requests"] < 200
    assert result["seconds"] >= 0.2
    assert result["items_per_second"] == pytest.approx(100 * result["requests"] / result["seconds"])
    latency = list(result["latency_seconds"].values())
    assert latency == sorted(latency)
    assert 0 < latency[0] <= latency[-1] <= result["seconds"]


def test_every_request_of_a_rate_is_answered_or_counted_as_unsent(hullwire):
    result = hullwire.json(*BRIEF, "--rate", "100", "--streams", "3")
    assert result["requests"] + result["unsent"] == 20
    assert "The rate was not kept" in hullwire.text(*BRIEF, "--rate", "1e7")


@pytest.mark.parametrize("workload", ["pairs", "steps", "rays"])
def test_a_batch_of_one_prints_a_table(hullwire, workload):
    output = hullwire.text("bench", "--duration", "0.05", "--batch", "1", "--workload", workload)
    assert "Latency p99.9" in output


def running(hullwire):
    command = [hullwire.program, "bench", "--workload", "steps", "--duration", "600", "--streams=2"]
    command += ["--reconnect-timeout", "0.5"]
    pipe = subprocess.PIPE
    bench = subprocess.Popen(command, env=hullwire.environment, stdout=pipe, stderr=pipe, text=True)
    assert bench.stdout.readline().startswith("Sending")
    return bench


def test_it_cleans_up_when_interrupted_and_spares_another_run(hullwire):
    with running(hullwire) as bench:
        hullwire.run(*BRIEF)
        assert len(hullwire.json("shapes", "list")["shapes"]) == 64
        bench.send_signal(signal.SIGTERM)
        assert bench.communicate(timeout=60) == ("", "hullwire: interrupted\n")
    assert stored(hullwire) == ({"shapes": []}, {"scenes": []})


def test_losing_the_daemon_names_what_is_left(hullwire, daemon):
    with running(hullwire) as bench:
        daemon.kill()
        _, errors = bench.communicate(timeout=60)
    assert bench.returncode == 3
    assert "lost the connection" in errors
    assert "the shapes named bench-" in errors
