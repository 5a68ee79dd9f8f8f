"""The approaches before end-to-end models, which take their mentions from a tagger, parser and entity recogniser."""
