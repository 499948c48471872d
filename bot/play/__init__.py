"""What happens: a challenge, a move, a clock running out. Each is one transaction, or a refusal."""
