"""SQL and numbered migrations. Every query here runs inside a session that its caller opens."""
