"""What the study screens ask of the database and the engine."""
