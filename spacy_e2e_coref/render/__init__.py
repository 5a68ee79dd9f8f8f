"""Resolved text, JSON and HTML."""
