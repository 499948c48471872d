"""One interaction: admitting it, routing it and answering it."""
