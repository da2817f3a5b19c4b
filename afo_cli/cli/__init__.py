"""The command line owns argv, stdin, the environment and the exit status."""
