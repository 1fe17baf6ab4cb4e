"""A document compressor for LangChain. Needs zubda[langchain]."""

from collections.abc import Sequence

from langchain_core.callbacks import Callbacks
from langchain_core.documents import BaseDocumentCompressor, Document

from zubda._chunks import ChunkShortener


class ZubdaCompressor(ChunkShortener, BaseDocumentCompressor):
    """Keeps the sentences of the retrieved documents that bear on the query.

    ZubdaCompressor(words=200), or ZubdaCompressor(budget=300, length=llm.get_num_tokens).
    """

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks | None = None
    ) -> Sequence[Document]:
        """Shortened copies, in the order given. A document with nothing kept is left out."""
        kept = self._shorten([(each.page_content, each.metadata) for each in documents], query)
        return [
            documents[index].model_copy(
                update={"page_content": text, "metadata": dict(documents[index].metadata)}
            )
            for index, text in kept.items()
        ]
