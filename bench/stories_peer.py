"""Groups the documents of a batch record with scikit-learn's TF-IDF, for stories.py.

    stories_peer.py PEER DISTANCE RECORD

The time leaves out the imports, and the peer gives neither labels nor sentences.
"""

import json
import sys
import time
from pathlib import Path

from sklearn.cluster import DBSCAN, AgglomerativeClustering
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances


def main() -> None:
    peer, distance, record = sys.argv[1], float(sys.argv[2]), Path(sys.argv[3])
    start = time.process_time()
    texts = [
        f"{each['title']} {each['text']}" for each in json.loads(record.read_bytes())["documents"]
    ]
    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(texts)
    grouper = (
        DBSCAN(distance, min_samples=1, metric="precomputed")
        if peer == "DBSCAN"
        else AgglomerativeClustering(
            None, metric="precomputed", linkage="average", distance_threshold=distance
        )
    )
    labels = grouper.fit_predict(cosine_distances(vectors)).tolist()
    print(json.dumps({"labels": labels, "seconds": time.process_time() - start}))


if __name__ == "__main__":
    main()
