"""Summaries as columns of a Spark DataFrame. It needs the extra zubda[spark]."""

from __future__ import annotations

import io
import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

try:
    import pyarrow as pa
    import pyarrow.json
    from pyspark.sql import Column, DataFrame
    from pyspark.sql import functions as sql
    from pyspark.sql.pandas.types import from_arrow_type
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(f"{missing}: pip install 'zubda[spark]'") from None

from zubda import _core
from zubda._errors import UsageError
from zubda._options import Options, RowOptions, for_reuse

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["summarize", "summary"]

# What summarize() adds to a frame. The title and groups, whose names a frame often has already,
# are in the struct of summary().
_COLUMNS = ("summary", "language", "sentences", "warnings", "error")
_PLAIN_TYPES = {
    "boolean": pa.bool_(),
    "integer": pa.int32(),
    "number": pa.float64(),
    "string": pa.string(),
}
# Of a batch of 10,000 rows, so that the copies in Python stay in the processor's cache.
_ROWS_AT_ONCE = 256


def summary(column: Column | str, /, **options: Unpack[Options]) -> Column:
    """A struct for each row, with the fields of a result record and `error`.

    A bad row has only its `error`, and fails no job. Bad options raise here, on the driver.

    Args:
        column: A string, a struct of `text` and `title`, or an array of either for one summary
            of all.
        options: As for zubda.summarize(). A model, or the file of one, travels to the executors.
    """
    checked = for_reuse(options)
    result_type = _result_type(explain=options.get("explain", False))

    def zubda_summary(sources: pa.Array) -> pa.Array:
        return _summarize_batch(sources, checked, result_type)

    # PySpark's stubs lack arrow_udf.
    function = cast(Any, sql).arrow_udf(zubda_summary, from_arrow_type(result_type))
    result: Column = function(column)
    return result


def summarize(
    frame: DataFrame,
    /,
    column: Column | str = "text",
    *,
    by: str | Sequence[str] = (),
    order_by: str | None = None,
    **options: Unpack[RowOptions],
) -> DataFrame:
    """The frame, and the columns `summary`, `language`, `sentences`, `warnings` and `error`.

    Args:
        by: Gives instead one row for each group of these columns, with a summary of all its texts.
        order_by: The column that orders a group's texts, such as an id or a time. It comes back as
            an array, which each sentence's `document` indexes. By default they are in text order.
    """
    keys = [by] if isinstance(by, str) else list(by)
    if order_by is not None and not keys:
        raise UsageError("order_by orders the texts of a group, so it needs by")
    if keys:
        order = [] if order_by is None else [sql.col(order_by).alias("order")]
        source = (sql.col(column) if isinstance(column, str) else column).alias("source")
        # Sorted, since a shuffle delivers the rows in any order.
        members = sql.sort_array(sql.collect_list(sql.struct(*order, source)))
        frame = frame.groupBy(*keys).agg(members.alias("_members"))
        column = sql.col("_members.source")
        if order_by is not None:
            frame = frame.withColumn(order_by, sql.col("_members.order"))
    if taken := [name for name in frame.columns if name.lower() in _COLUMNS]:
        raise UsageError(
            f'the frame already has a column "{taken[0]}": rename it, or use zubda.spark.summary()'
        )
    results = frame.withColumn("_result", summary(column, **options))
    return results.select("*", *(f"_result.{name}" for name in _COLUMNS)).drop(
        "_result", "_members"
    )


def _arrow_type(schema: dict[str, Any]) -> pa.DataType:
    if "properties" in schema:
        return pa.struct({name: _arrow_type(each) for name, each in schema["properties"].items()})
    if "additionalProperties" in schema:
        return pa.map_(pa.string(), _arrow_type(schema["additionalProperties"]))
    if "items" in schema:
        return pa.list_(_arrow_type(schema["items"]))
    return _PLAIN_TYPES[schema["type"]]


def _result_type(*, explain: bool) -> pa.DataType:
    fields = json.loads(_core.result_schema())["properties"] | {"error": {"type": "string"}}
    if not explain:
        del fields["sentences"]["items"]["properties"]["features"]
    return _arrow_type({"properties": dict.fromkeys(_COLUMNS) | fields})


def _as_bytes(kind: pa.DataType) -> pa.DataType:
    """The core reads UTF-8, and unlike Python takes bytes that are not for one bad row."""
    if pa.types.is_string(kind) or pa.types.is_large_string(kind):
        return pa.large_binary()
    if pa.types.is_list(kind):
        return pa.list_(_as_bytes(kind.value_type))
    if pa.types.is_struct(kind):
        return pa.struct({field.name: _as_bytes(field.type) for field in kind})
    return kind


def _summarize_batch(sources: pa.Array, options: Options, result_type: pa.DataType) -> pa.Array:
    if len(sources) == 0:
        return pa.array([], result_type)
    sources = sources.cast(_as_bytes(sources.type))
    records = b"".join(
        _core.summarize_to_records(sources.slice(start, _ROWS_AT_ONCE).to_pylist(), options)
        for start in range(0, len(sources), _ROWS_AT_ONCE)
    )
    if options.get("explain"):
        # Arrow's JSON reader makes no maps.
        return pa.array(map(json.loads, records.splitlines()), result_type)
    # Arrow builds its columns from the records without a Python object for each value.
    table = pyarrow.json.read_json(
        io.BytesIO(records),
        pyarrow.json.ReadOptions(use_threads=False, block_size=len(records)),
        pyarrow.json.ParseOptions(pa.schema(result_type), unexpected_field_behavior="ignore"),
    )
    return table.to_struct_array().combine_chunks()
