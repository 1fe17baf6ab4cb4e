import os
import sys

import pytest
import zubda
import zubda.spark
from helpers import ENGLISH, batch, corpus, paragraphs, run_recipes, with_indices
from pyspark.sql import SparkSession
from pyspark.sql import functions as sql

KEYS = ("document", "start", "end", "text", "score")


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    """A master, two workers and two executor processes, all on loopback."""
    folder = tmp_path_factory.mktemp("spark")
    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    session = (
        SparkSession.builder.master("local-cluster[2,1,1024]")
        .config("spark.ui.enabled", "false")
        .config("spark.master.rest.enabled", "false")
        .config("spark.local.dir", str(folder))
        .config("spark.sql.warehouse.dir", str(folder))
        .config("spark.sql.shuffle.partitions", "2")
        .config("spark.scheduler.minRegisteredResourcesRatio", "1")
        .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "300s")
        .config("spark.cores.max", "2")
        .getOrCreate()
    )
    yield session
    session.stop()


def assert_same(row, record, texts):
    assert row.error == record.get("error")
    assert (row.summary, row.language) == (record.get("summary"), record.get("language"))
    expected = with_indices(record.get("sentences", []), texts)
    assert [[s[key] for key in KEYS] for s in row.sentences or []] == [
        [s[key] for key in KEYS] for s in expected
    ]


def test_rows_equal_the_batch_commands_on_two_executors(spark):
    texts = [*paragraphs() * 14, " ", "a\0b", ENGLISH * 300]
    frame = spark.createDataFrame(enumerate(texts), "id int, text string").repartition(2)
    rows = sorted(frame.transform(zubda.spark.summarize, sentences=2).collect())
    records = batch([{"text": text} for text in texts], "-n", 2)
    for row, record, text in zip(rows, records, texts, strict=True):
        assert_same(row, record, [text])
    executors = spark.sparkContext.parallelize(range(2), 2).barrier()
    assert len(set(executors.mapPartitions(lambda _: [os.getpgid(0)]).collect())) == 2


def test_groups_equal_the_batch_commands_with_a_shipped_model(spark, tmp_path):
    model = tmp_path / "model.json"
    zubda.train(corpus(), method="auto").save(model)
    texts = paragraphs()
    stories = [texts[story::5] for story in range(5)]
    records = batch([{"documents": story} for story in stories], "--model", model, "-w", 60)
    assert records != batch([{"documents": story} for story in stories], "-w", 60)
    articles = [(i % 5, i, text) for i, text in enumerate(texts)]
    frame = spark.createDataFrame(articles[::-1], "story int, id int, body string")
    summaries = zubda.spark.summarize(
        frame, "body", by="story", order_by="id", model=model, words=60
    )
    model.unlink()
    for row, record, story in zip(sorted(summaries.collect()), records, stories, strict=True):
        assert_same(row, record, story)
        assert [texts[i] for i in row.id] == story


def test_bad_rows_get_an_error_and_fail_no_job(spark):
    rows = [(0, b"Rain fell."), (1, None), (2, b"caf\xe9")]
    text = sql.col("bytes").cast("string")
    titled = sql.struct(text.alias("text"), sql.lit("Storm").alias("title"))
    columns = [zubda.spark.summary(source).error for source in (text, titled, "id")]
    errors = spark.createDataFrame(rows, "id int, bytes binary").select("id", *columns).collect()
    assert [tuple(row) for row in sorted(errors)] == [
        (i, error, error, f"the text must be a string, not {i}")
        for i, error in enumerate([None, "the text is missing (None)", "invalid UTF-8 at offset 3"])
    ]


def test_bad_usage_raises_on_the_driver(spark):
    frame = spark.createDataFrame([("Rain fell.", "en")], "text string, language string")
    with pytest.raises(zubda.UsageError, match="unknown method"):
        zubda.spark.summary("text", method="best")
    with pytest.raises(zubda.UsageError, match='already has a column "language"'):
        zubda.spark.summarize(frame)


def test_the_recipes_in_the_docs(spark):
    rows = [(1, "flood", ENGLISH), (2, "flood", "Rain fell."), (3, "none", None)]
    articles = spark.createDataFrame(rows, "id int, story string, text string")
    names = run_recipes("spark.md", articles=articles)
    assert [row.id for row in names["failed"].collect()] == [3]
    assert sorted(row.id for row in names["stories"].collect()) == [[1, 2], [3]]
    assert names["gists"].where("id = 2").first().gist == "Rain fell."
