"""The names of the controls whose screens lead to one another, and so cannot import one another."""

ROUTE, EDIT, OVERVIEW = "analysis_route", "edit", "overview"
