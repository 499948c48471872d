"""One interaction: admitting it, routing it and answering it, and what messages are made of."""
