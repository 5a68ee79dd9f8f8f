"""Reading, varying and scoring training data."""
