"""Two web processes and two workers on PostgreSQL, under mixed load. Exits 1 if a target is missed."""

import argparse
import asyncio
import gc
import os
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from statistics import median

import patrata
from benchmarks.cluster import Cluster, cluster_in
from benchmarks.open_loop import Outcome, send_all
from benchmarks.traffic import TRICKLE, Traffic
from tests.web.office import User, eventually
from tests.web.whatsapp.graph import standing_in
from tests.web.whatsapp.phones import Phone

RATE, P99_MS = 100, 100
STEP, STEP_SECONDS, FALLEN_BEHIND_MS = 25, 15, 1000
ROSTER_PEOPLE, ROSTER_EVERY = 200, 60
# A page that processes share is divided among them.
_SHARE = re.compile(r"^Pss: +(\d+)", re.MULTILINE)


def usage(cluster: Cluster) -> tuple[Counter[str], Counter[str]]:
    """MB in memory and CPU seconds, summed over the server's processes and over the workers'."""
    groups = {cluster.server.pid: "web"} | {worker.pid: "workers" for worker in cluster.workers}
    memory, cpu = Counter[str](), Counter[str](generator=time.process_time())
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = file.read_text().rpartition(")")[2].split()
            if name := groups.get(int(fields[2])):
                memory[name] += int(_SHARE.search(file.with_name("smaps_rollup").read_text())[1]) / 1000
                cpu[name] += (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return memory, cpu


async def watch_memory(cluster: Cluster, seconds: int) -> None:
    for tenth in range(11):
        await asyncio.sleep(seconds / 10 if tenth else 0)
        memory, _ = await asyncio.to_thread(usage, cluster)
        print(
            f"  {tenth * seconds / 10:4.0f} s: web {memory['web']:.0f} MB, workers {memory['workers']:.0f} MB"
        )


async def watch_speed(seconds: int) -> None:
    """A virtual machine's cores change speed with their host's other work, and latency follows them."""
    times = []
    for _ in range(seconds):
        await asyncio.sleep(0.99)
        start = time.thread_time()
        sum(number * number for number in range(20_000))
        times.append((time.thread_time() - start) * 1000)
    print(f"  A fixed loop took {min(times):.2f} ms at best, and {median(times):.2f} ms at the median")


def screen_roster(user: User, organisation: str, text: str) -> float:
    """Gives the seconds from its upload until everyone is screened."""
    roster, start = user.start_roster(organisation), time.monotonic()
    user.post(user.upload(roster, text).url.path, place="rajasthan").raise_for_status()
    while (progress := user.get(f"{roster}progress.json").json())["working"]:
        time.sleep(1)
    assert progress["done"] == len(text.splitlines()) - 1, progress
    return time.monotonic() - start


async def main_run(
    cluster: Cluster, traffic: Traffic, user: User, organisation: str, seconds: int
) -> Outcome:
    async def roster(after: int) -> float:
        await asyncio.sleep(after)
        return await asyncio.to_thread(screen_roster, user, organisation, traffic.roster(ROSTER_PEOPLE))

    requests = traffic.requests(RATE, seconds)
    gc.freeze()
    before, start = usage(cluster)[1], time.monotonic()
    outcome, _, _, *rosters = await asyncio.gather(
        send_all(cluster.port, requests),
        watch_memory(cluster, seconds),
        watch_speed(seconds),
        *map(roster, range(1, seconds, ROSTER_EVERY)),
    )
    spent, took = usage(cluster)[1] - before, time.monotonic() - start
    print(f"  {'':8}{'replies':>8}{'p50 ms':>8}{'p99 ms':>8}{'most':>8}")
    for kind in ("screen", *TRICKLE):
        figures = "".join(f"{outcome.percentile(kind, share):8.0f}" for share in (0.5, 0.99, 1))
        print(f"  {kind:8}{len(outcome.times[kind]):8,}{figures}")
    answered = sum(map(len, outcome.times.values()))
    print(f"  {answered / outcome.seconds:.1f} replies a second. Errors: {dict(outcome.errors) or 0}")
    print(f"  Cores in use: {', '.join(f'{name} {used / took:.2f}' for name, used in spent.items())}")
    print(f"  {len(rosters)} rosters of {ROSTER_PEOPLE} people, the slowest in {max(rosters):.0f} s")
    return outcome


def unanswered(cluster: Cluster, traffic: Traffic) -> int:
    with suppress(AssertionError):
        eventually(lambda: not cluster.query("SELECT 1 FROM whatsapp_conversation WHERE due IS NOT NULL"))
    talkers = [talker for crowd in traffic.crowds for talker in crowd.talkers if talker.said]
    wrong = sum(len(talker.phone.screen) != len(talker.expected(talker.said)) for talker in talkers)
    print(f"  WhatsApp: {wrong} of {len(talkers)} people got too few replies or too many")
    return wrong


def is_held(outcome: Outcome) -> bool:
    return not outcome.errors and outcome.percentile("screen", 0.99) < P99_MS


def step(cluster: Cluster, traffic: Traffic, rate: int) -> Outcome:
    """With the same trickle but no roster."""
    outcome = asyncio.run(send_all(cluster.port, traffic.requests(rate, STEP_SECONDS)))
    p50, p99 = (outcome.percentile("screen", share) for share in (0.5, 0.99))
    print(f"  {rate} a second: p50 {p50:.0f} ms, p99 {p99:.0f} ms, {outcome.errors.total()} errors")
    return outcome


def find_highest_rates(cluster: Cluster, traffic: Traffic, *, is_met: bool) -> None:
    lower = range(RATE - STEP, 0, -STEP)
    held = RATE if is_met else next((rate for rate in lower if is_held(step(cluster, traffic, rate))), 0)
    for rate in count(RATE + STEP, STEP):
        outcome = step(cluster, traffic, rate)
        if is_held(outcome) and held == rate - STEP:
            held = rate
        if outcome.errors or outcome.percentile("screen", 0.99) > FALLEN_BEHIND_MS:
            print(f"Highest rate with p99 under {P99_MS} ms: {held or 'none'}. It falls behind at {rate}.")
            return


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=300, help="the length of the main run, 5 or more")
    parser.add_argument("--no-steps", action="store_true", help="do not look for the highest rate")
    asked = parser.parse_args()
    if asked.seconds < 5:
        parser.error("--seconds must be 5 or more")
    with (
        tempfile.TemporaryDirectory() as folder,
        standing_in() as graph,
        cluster_in(Path(folder), graph.settings()) as cluster,
    ):
        traffic = Traffic(patrata.load("india"), graph)
        cluster.start_server()
        cluster.start_workers()
        user = User(cluster).register()
        organisation = user.start_organisation()
        # These show that the workers have started. No page or bundle is asked for beforehand.
        screen_roster(user, organisation, traffic.roster(4))
        Phone(graph, cluster.url).say("hello")
        trickle = ", ".join(f"{rate} {kind}" for kind, rate in TRICKLE.items())
        print(f"For {asked.seconds} s, each second: {RATE} screen, {trickle}", flush=True)
        outcome = asyncio.run(main_run(cluster, traffic, user, organisation, asked.seconds))
        met = not unanswered(cluster, traffic) and is_held(outcome) and not graph.breaches
        if not asked.no_steps:
            find_highest_rates(cluster, traffic, is_met=is_held(outcome))
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
