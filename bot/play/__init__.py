"""What people do: challenge, move, resign. Each is one transaction, or a refusal."""
