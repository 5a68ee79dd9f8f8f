"""Compare predicted clusters with labelled ones."""
