"""The features, one folder each: all that goes beyond one game between two players."""
