"""Spark on two executors against `zubda batch`, and then again with an executor killed midway.

spark.py CORPORA [DOCUMENTS]
"""

import os
import signal
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet
from harness import BUILD, ZUBDA, measure, print_table, read_corpus, write_records
from pyspark.sql import SparkSession

sys.path.insert(0, str(BUILD / "python"))

import zubda.spark

CORES = 2
FILES = 8
BATCH_SAMPLE = 20_000
BILLION = 1e9


def start_cluster(folder: Path) -> SparkSession:
    os.environ.update(
        SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable, PYTHONPATH=sys.path[0]
    )
    return (
        SparkSession.builder.master(f"local-cluster[{CORES},1,2048]")
        .config("spark.executor.memory", "2g")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .config("spark.master.rest.enabled", "false")
        .config("spark.local.dir", str(folder))
        .config("spark.sql.execution.arrow.maxRecordsPerBatch", "1000")
        .getOrCreate()
    )


def write_articles(folder: Path, texts: list[str]) -> None:
    """Without a dictionary, which would store the repeated articles once."""
    folder.mkdir()
    for part in range(FILES):
        table = pa.table({"id": range(part, len(texts), FILES), "text": texts[part::FILES]})
        pyarrow.parquet.write_table(table, folder / f"{part}.parquet", use_dictionary=False)


def run_job(spark: SparkSession, folder: Path) -> float:
    start = time.perf_counter()
    articles = spark.read.parquet(str(folder / "articles"))
    summaries = zubda.spark.summarize(articles, sentences=3).drop("text")
    summaries.write.mode("overwrite").parquet(str(folder / "summaries"))
    return time.perf_counter() - start


def descendants(process: int) -> list[int]:
    lists = Path(f"/proc/{process}/task").glob("*/children")
    children = [int(child) for file in lists for child in file.read_text().split()]
    return [each for child in children for each in (child, *descendants(child))]


def cluster_cpu_seconds() -> float:
    """Of the driver, the executors and their Python workers."""
    stats = (Path(f"/proc/{each}/stat").read_text() for each in descendants(os.getpid()))
    ticks = sum(int(field) for stat in stats for field in stat.rpartition(")")[2].split()[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


def own_executors() -> list[int]:
    return [
        process
        for process in descendants(os.getpid())
        if b"CoarseGrainedExecutorBackend" in Path(f"/proc/{process}/cmdline").read_bytes()
    ]


def run_job_and_kill(spark: SparkSession, folder: Path, after: float) -> float:
    victim = own_executors()[0]
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(run_job, spark, folder)
        time.sleep(after)
        if job.done():
            sys.exit("the job ended before an executor could be killed")
        os.kill(victim, signal.SIGKILL)
        return job.result()


def check_rows(folder: Path, texts: list[str]) -> None:
    table = pyarrow.parquet.read_table(folder / "summaries", columns=["id", "summary"]).sort_by(
        "id"
    )
    expected = {text: zubda.summarize(text, sentences=3).text for text in set(texts)}
    if table["id"].to_pylist() != list(range(len(texts))):
        sys.exit("rows were lost or repeated")
    if table["summary"].to_pylist() != [expected[text] for text in texts]:
        sys.exit("a summary is wrong")


def main() -> None:
    news = [row["documents"][0]["text"] for row in read_corpus(Path(sys.argv[1]), "cnn")]
    count = int(sys.argv[2]) if sys.argv[2:] else 200_000
    texts = [news[i % len(news)] for i in range(count)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_articles(folder / "articles", texts)
        sample = texts[:BATCH_SAMPLE]
        records = write_records(folder / "records", ({"text": text} for text in sample))
        with start_cluster(folder) as spark:
            first = run_job(spark, folder)
            before = cluster_cpu_seconds()
            steady = run_job(spark, folder)
            cpu = cluster_cpu_seconds() - before
            batch = measure([ZUBDA, "batch", "--threads", str(CORES), "-n", "3", records])
            load = os.getloadavg()[0]
            killed = run_job_and_kill(spark, folder, steady / 2)
        check_rows(folder, texts)

    rate, batch_rate = count / steady / CORES, len(sample) / batch.wall / CORES
    by_cpu, batch_by_cpu = count / cpu, len(sample) / batch.cpu
    print_table(
        ["articles a second and core", "Spark", "`zubda batch`", "ratio"],
        [
            [clock, f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.2f}"]
            for clock, ours, theirs in (
                ("by the clock", rate, batch_rate),
                ("by CPU time", by_cpu, batch_by_cpu),
            )
        ],
    )
    print(
        f"\n{count} articles: {first:.0f} s at first, then {steady:.0f} s; load average {load:.1f}"
    )
    print(f"With an executor killed: {killed:.0f} s, and every row is there once and right")
    print(f"A billion articles: {BILLION / rate / 3600:.0f} core-hours")


if __name__ == "__main__":
    main()
