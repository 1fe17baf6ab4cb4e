"""A node postprocessor for LlamaIndex. Needs zubda[llama-index]."""

from llama_index.core.postprocessor.types import BaseNodePostprocessor
from llama_index.core.schema import MetadataMode, NodeWithScore, QueryBundle

from zubda._chunks import ChunkShortener


class ZubdaPostprocessor(ChunkShortener, BaseNodePostprocessor):
    """Keeps the sentences of the retrieved nodes that bear on the query.

    ZubdaPostprocessor(words=200), or ZubdaPostprocessor(budget=300, length=count_tokens).
    """

    @classmethod
    def class_name(cls) -> str:
        return "ZubdaPostprocessor"

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        """Shortened copies, in the order given. A node with no text, such as a picture, stays."""
        chunks = [(each.node.get_content(MetadataMode.NONE), each.metadata) for each in nodes]
        kept = self._shorten(chunks, query_bundle.query_str if query_bundle else None)
        shortened = []
        for index, each in enumerate(nodes):
            if index in kept:
                node = each.node.model_copy(deep=True)
                node.set_content(kept[index])
                shortened.append(NodeWithScore(node=node, score=each.score))
            elif not chunks[index][0]:
                shortened.append(each)
        return shortened
