"""/deblockle learn and /deblockle rules."""
