from pathlib import Path

from setuptools import find_packages, setup

setup(
    name="spacy-e2e-coref",
    version="0.3.0",
    description="Fast end-to-end coreference resolution for spaCy",
    long_description=Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="MIT",
    python_requires=">=3.11",
    packages=find_packages(include=["spacy_e2e_coref*"]),
    package_data={"spacy_e2e_coref": ["py.typed", "weights/*/*", "language/english/*.yml", "render/viewer.*"]},
    install_requires=[
        "spacy>=3.8.21,<4",
        "thinc>=10.0,<11",
        "torch>=2.13",
        "spacy-transformers>=2.0.3,<3",
        "transformers>=5.27,<6",
        "tokenizers>=0.23",
        "safetensors>=0.8",
        "onnxruntime>=1.32",
        "onnx>=1.24",
        "onnxscript>=0.7",
        "conllu>=6.0",
        "numpy>=2",
        "pydantic>=2",
        "scipy>=1.12",
        "tqdm>=4.66",
        "typer>=0.20",
    ],
    extras_require={
        "plots": ["matplotlib>=3.9"],
        "ray": ["ray[data]>=2.50"],
        "test": ["pytest", "hypothesis", "ruff", "mypy", "build", "setuptools>=77", "psutil"],
    },
    entry_points={
        "spacy_factories": ["e2e_coref = spacy_e2e_coref.registry:make_resolver"],
        "spacy_architectures": [
            "e2e_coref.Pretrained.v1 = spacy_e2e_coref.registry:pretrained_model",
            "e2e_coref.SpanRanker.v1 = spacy_e2e_coref.registry:span_ranker",
            "e2e_coref.Listener.v1 = spacy_e2e_coref.registry:listener",
            "e2e_coref.Lee2017.v1 = spacy_e2e_coref.registry:lee2017",
            "e2e_coref.Ensemble.v1 = spacy_e2e_coref.registry:ensemble",
            "e2e_coref.Rules.v1 = spacy_e2e_coref.registry:rules",
            "e2e_coref.MentionPair.v1 = spacy_e2e_coref.registry:mention_pair",
            "e2e_coref.MentionRanking.v1 = spacy_e2e_coref.registry:mention_ranking",
            "e2e_coref.EntityClustering.v1 = spacy_e2e_coref.registry:entity_clustering",
        ],
        "spacy_readers": [
            "e2e_coref.Corpus.v1 = spacy_e2e_coref.registry:whole_documents",
            "e2e_coref.Tags.v1 = spacy_e2e_coref.registry:tags",
            "e2e_coref.TrainingStream.v1 = spacy_e2e_coref.registry:training_stream",
        ],
        "spacy_callbacks": ["e2e_coref.Resume.v1 = spacy_e2e_coref.registry:resume"],
        "console_scripts": ["e2e-coref = spacy_e2e_coref.cli:main"],
    },
)
