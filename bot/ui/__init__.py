"""Commands, controls, messages and pictures. The only place that talks to Discord."""
