"""The span-ranking network and its runtimes. Nothing here imports spaCy."""
