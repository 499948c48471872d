"""What a host meets: the `deblockle` commands, the doctor, the demo and the log."""
