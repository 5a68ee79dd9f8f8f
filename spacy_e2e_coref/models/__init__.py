"""Thinc models, and the way from a Doc into the network."""
