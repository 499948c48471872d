"""The transactions that create, enter, run and correct tournaments."""
