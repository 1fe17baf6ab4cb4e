"""The adapters, driven by the real LangChain and LlamaIndex."""

import asyncio

import pytest
import zubda
from langchain_core.documents import Document
from llama_index.core import MockEmbedding, VectorStoreIndex
from llama_index.core.llms import MockLLM
from llama_index.core.schema import ImageNode, NodeWithScore, TextNode
from zubda.langchain import ZubdaCompressor
from zubda.llama_index import ZubdaPostprocessor

ANSWER = "The café’s ferry crosses the river twice a day."
QUERY = "How often does the ferry cross the river?"
CHUNKS = [
    "The valley has been farmed for centuries. Its soil is deep and its winters are mild.",
    f"Marta Lind ran the village school for decades. {ANSWER}",
    "Prices rose last year.\n\n| Fare | 2023 | 2024 |\n|---|---|---|\n| Bicycle | 3 | 4 |\n",
]


def documents():
    return [Document(text, id=str(i), metadata={"page": i}) for i, text in enumerate(CHUNKS)]


def test_the_compressor_keeps_the_answer_with_its_metadata():
    given = documents()
    expected = [Document(ANSWER, id="1", metadata={"page": 1})]
    compressor = ZubdaCompressor(words=10)
    assert compressor.compress_documents(given, QUERY) == expected
    assert asyncio.run(compressor.acompress_documents(given, QUERY)) == expected
    assert given == documents()


@pytest.mark.parametrize("budget", [5, 30, 60, 120])
@pytest.mark.parametrize("query", [QUERY, "bicycle fare"])
def test_a_budget_in_the_users_tokens_holds(budget, query):
    kept = ZubdaCompressor(budget=budget, length=len).compress_documents(documents(), query)
    assert 0 < sum(len(each.page_content) for each in kept) <= budget


def test_a_row_keeps_its_header():
    compressor = ZubdaCompressor(options={"sentences": 1})
    (kept,) = compressor.compress_documents(documents(), "bicycle fare in 2024")
    header, row = kept.page_content.splitlines()
    assert "Fare | 2023 | 2024" in header
    assert "Bicycle | 3 | 4" in row


def test_a_title_in_the_metadata_counts():
    text = "It opens at nine and closes at {}."
    given = [
        Document(text.format("five"), metadata={"title": "Museum"}),
        Document(text.format("eight"), metadata={"title": "Library"}),
        Document(text.format("noon"), metadata={"title": 7}),
    ]
    kept = ZubdaCompressor(words=8).compress_documents(given, "When does the library close?")
    assert kept == [given[1]]


def test_nothing_retrieved_is_no_error_but_a_bad_budget_is():
    assert ZubdaCompressor().compress_documents([], QUERY) == []
    assert ZubdaCompressor().compress_documents([Document(" ")], QUERY) == []
    with pytest.raises(ValueError, match="length"):
        ZubdaCompressor(budget=10)


def test_a_guess_is_logged(caplog):
    ZubdaCompressor().compress_documents(documents(), "Was the ferry hijacked by smugglers?")
    assert "guess" in caplog.text


def test_the_postprocessor_works_in_a_query_engine():
    nodes = [TextNode(text=text, id_=str(i), metadata={"page": i}) for i, text in enumerate(CHUNKS)]
    index = VectorStoreIndex(nodes, embed_model=MockEmbedding(embed_dim=2))
    engine = index.as_query_engine(
        llm=MockLLM(), similarity_top_k=3, node_postprocessors=[ZubdaPostprocessor(words=10)]
    )
    (source,) = engine.query(QUERY).source_nodes
    assert (source.text, source.node_id, source.metadata) == (ANSWER, "1", {"page": 1})
    assert source.score == pytest.approx(1)
    assert index.docstore.get_node("1").text == CHUNKS[1]


def test_without_a_query_the_postprocessor_summarizes_and_leaves_pictures():
    picture = NodeWithScore(node=ImageNode(image="aGk="))
    given = [NodeWithScore(node=TextNode(text=CHUNKS[0])), picture]
    text, kept_picture = ZubdaPostprocessor(words=10).postprocess_nodes(given)
    assert text.text == zubda.summarize(CHUNKS[0], words=10).text
    assert kept_picture is picture
    assert given[0].text == CHUNKS[0]
